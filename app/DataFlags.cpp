#include "app/DataFlags.h"

#include "app/ProgressBar.h"
#include "model/data/Datasets.h"
#include "model/runs/Messages.h"

#include <QRegularExpression>

namespace disenib {

QList<QCommandLineOption> dataChoiceOptions() {
    return {
        {"label-column",
         QCoreApplication::translate("Data",
                                     "The target y: a column's name or number from 1, first, last, or an npz key."),
         "COLUMN"},
        {"attribute",
         QCoreApplication::translate("Data",
                                     "A column that is no input, but is carried along and measured. May be repeated."),
         "COLUMN"},
        {"ignore", QCoreApplication::translate("Data", "A column to leave out. May be repeated."), "COLUMN"},
        {"input",
         QCoreApplication::translate("Data",
                                     "A column or array to take as an input, where it would not be. May be repeated."),
         "COLUMN"},
        {"category", QCoreApplication::translate("Data", "Read this column as categories. May be repeated."), "COLUMN"},
        {"number", QCoreApplication::translate("Data", "Read this column as numbers. May be repeated."), "COLUMN"},
        {"group",
         QCoreApplication::translate("Data", "Rows with one value in this column stay on one side of every split. none "
                                             "turns off the search for such a column."),
         "COLUMN"},
        {"missing",
         QCoreApplication::translate("Data", "The cells that mean missing, in place of NA, ? and their kin."),
         "WORD,WORD"},
        {"kind", QCoreApplication::translate("Data", "images or vectors, in place of what was detected."), "KIND"},
        {"target-kind", QCoreApplication::translate("Data", "classes or number, in place of what was detected."),
         "KIND"},
        {"transpose",
         QCoreApplication::translate("Data", "Swap the images' rows and columns. EMNIST gets this by itself.")},
        {"no-transpose", QCoreApplication::translate("Data", "Do not, even for EMNIST.")},
        {"invert", QCoreApplication::translate(
                       "Data", "Swap light and dark, also in all that is shown. Dark ink on white needs no flag.")},
        {"no-invert",
         QCoreApplication::translate("Data", "Let the networks read the pixels as they are, even on a light ground.")},
        {"size",
         QCoreApplication::translate(
             "Data", "Scale the images to N or WIDTHxHEIGHT. It also shapes flat rows of that many pixels."),
         "SIZE"},
        {"colour-agreement",
         QCoreApplication::translate(
             "Data",
             "For coloured-mnist: the share of training digits that get their class's own colour. The default is 0."),
         "P"},
        {"subset", QCoreApplication::translate("Data", "Use about N samples, drawn from each class in proportion."),
         "N"},
    };
}

DataOptions withDataFlags(DataOptions options, const Flags& flags) {
    QStringList named;
    for (const auto& [flag, role] : {std::pair{"label-column", Role::Target},
                                     {"attribute", Role::Attribute},
                                     {"ignore", Role::Ignored},
                                     {"input", Role::Input},
                                     {"group", Role::Group}}) {
        for (const QString& column : flags.values(flag)) {
            if (named.contains(column)) {
                throw UsageError(translatable("Data", "The column \"%1\" is given two roles.").arg(column));
            }
            options.assign(column.toStdString(), role);
        }
        named << flags.values(flag);
    }
    for (const QString& column : flags.values("category") + flags.values("number")) {
        if (flags.values("category").contains(column) && flags.values("number").contains(column)) {
            throw UsageError(translatable("Data", "The column \"%1\" is given two types.").arg(column));
        }
        options.setType(column.toStdString(), flags.values("number").contains(column));
    }
    if (flags.isSet("missing")) {
        options.missing.emplace();
        for (const QString& word : flags.value("missing").split(',', Qt::SkipEmptyParts)) {
            options.missing->push_back(word.trimmed().toStdString());
        }
    }
    options.kind = flags.isSet("kind") ? InputKind(1 + flags.choiceOf("kind", {"images", "vectors"})) : options.kind;
    options.targetKind = flags.isSet("target-kind")
                             ? TargetKind(1 + flags.choiceOf("target-kind", {"classes", "number"}))
                             : options.targetKind;
    options.transpose = flags.switchOf("transpose") ? flags.switchOf("transpose") : options.transpose;
    options.invert = flags.switchOf("invert") ? flags.switchOf("invert") : options.invert;
    if (flags.isSet("size")) {
        const QRegularExpressionMatch size =
            QRegularExpression("^([1-9][0-9]{0,5})(?:[xX×]([0-9]{1,6}))?$").match(flags.value("size"));
        if (!size.hasMatch()) {
            throw UsageError(
                translatable("Data", "--size needs a size such as 64 or 48x32, not \"%1\".").arg(flags.value("size")));
        }
        options.width = size.captured(1).toInt();
        options.height = size.captured(size.lastCapturedIndex()).toInt();
    }
    if (flags.isSet("subset")) {
        options.subset = flags.value("subset").toInt() > 0 ? flags.value("subset").toInt() : -1;
    }
    if (flags.isSet("colour-agreement")) {
        bool isNumber = false;
        const double share = flags.value("colour-agreement").toDouble(&isNumber);
        options.colourAgreement = isNumber ? share : NAN;
    }
    options.check();
    return options;
}

Dataset loadShowingProgress(const QString& location, const DataOptions& options, const std::atomic<bool>* stop,
                            const ReadRequest& request) {
    ProgressBar bar;
    return loadDataset(
        location, options,
        [&](double fraction) {
            if (stop != nullptr && *stop) {
                throw Cancelled();
            }
            bar.show(fraction, QCoreApplication::translate("Data", "loading"));
        },
        request);
}

void printReport(const DataReport& report) {
    for (const Text& note : report.notes) {
        printMessage(shown(note));
    }
    if (!report.skipped.empty()) {
        printMessage(shown(translatable("Data", "Files skipped: %1, such as \"%2\". \"disenib inspect\" lists them.")
                               .arg(static_cast<double>(report.skipped.size()))
                               .arg(report.skipped.front())));
    }
}

} // namespace disenib
