#include "app/DataFlags.h"

#include "app/Printing.h"
#include "app/ProgressBar.h"
#include "model/storage/Messages.h"
#include "model/storage/RunFile.h"

#include <QRegularExpression>

// The flags that say where data is and how it is read, and loading it with a progress bar.
namespace disenib {
namespace {

void applyRoleFlags(DataOptions& options, const Flags& flags) {
    const std::vector<std::pair<QString, Role>> roleFlags{{"label-column", Role::Target},
                                                          {"attribute", Role::Attribute},
                                                          {"ignore", Role::Ignored},
                                                          {"input", Role::Input},
                                                          {"group", Role::Group}};
    QStringList named;
    for (const auto& [flag, role] : roleFlags) {
        for (const QString& column : flags.values(flag)) {
            if (named.contains(column)) {
                throw UsageError(translatable("Data", "The column \"%1\" is given two roles.").arg(column));
            }
            options.assign(column.toStdString(), role);
        }
        named << flags.values(flag);
    }
}

void applyTypeFlags(DataOptions& options, const Flags& flags) {
    const QStringList categories = flags.values("category");
    const QStringList numbers = flags.values("number");
    for (const QString& column : categories + numbers) {
        if (categories.contains(column) && numbers.contains(column)) {
            throw UsageError(translatable("Data", "The column \"%1\" is given two types.").arg(column));
        }
        options.setType(column.toStdString(), numbers.contains(column));
    }
    if (flags.isSet("missing")) {
        std::vector<std::string> words;
        for (const QString& word : flags.value("missing").split(',', Qt::SkipEmptyParts)) {
            words.push_back(word.trimmed().toStdString());
        }
        options.missing = words;
    }
}

void applyKindFlags(DataOptions& options, const Flags& flags) {
    if (flags.isSet("kind")) {
        const bool isImages = flags.choiceOf("kind", {"images", "vectors"}) == 0;
        options.kind = isImages ? InputKind::Images : InputKind::Vectors;
    }
    if (flags.isSet("target-kind")) {
        const bool isClasses = flags.choiceOf("target-kind", {"classes", "number"}) == 0;
        options.targetKind = isClasses ? TargetKind::Classes : TargetKind::Number;
    }
}

void applyImageFlags(DataOptions& options, const Flags& flags) {
    if (const std::optional<bool> transpose = flags.switchOf("transpose")) {
        options.transpose = transpose;
    }
    if (const std::optional<bool> invert = flags.switchOf("invert")) {
        options.invert = invert;
    }
    if (flags.isSet("label-pattern")) {
        options.labelPattern = flags.value("label-pattern").toStdString();
    }
    if (flags.isSet("size")) {
        const QRegularExpression oneOrTwoSides("^([1-9][0-9]{0,5})(?:[xX×]([0-9]{1,6}))?$");
        const QRegularExpressionMatch size = oneOrTwoSides.match(flags.value("size"));
        if (!size.hasMatch()) {
            throw UsageError(
                translatable("Data", "--size needs a size such as 64 or 48x32, not \"%1\".").arg(flags.value("size")));
        }
        options.width = size.captured(1).toInt();
        options.height = size.captured(size.lastCapturedIndex()).toInt();
    }
}

// A value that cannot be read becomes one that DataOptions::check() refuses by name.
void applyAmountFlags(DataOptions& options, const Flags& flags) {
    if (flags.isSet("subset")) {
        const int count = flags.value("subset").toInt();
        options.subset = count > 0 ? count : -1;
    }
    for (const auto& [flag, member] : {std::pair{"colour-agreement", &DataOptions::colourAgreement},
                                       std::pair{"label-noise", &DataOptions::labelNoise}}) {
        if (flags.isSet(flag)) {
            bool isNumber = false;
            const double share = flags.value(flag).toDouble(&isNumber);
            options.*member = isNumber ? share : NAN;
        }
    }
}

QString loadingNote() {
    return QCoreApplication::translate("Data", "loading");
}

Dataset loadRunDataFrom(const Run& run, const QString& location) {
    ProgressBar bar;
    return loadDataOf(run, location, [&](double fraction) { bar.show(fraction, loadingNote()); });
}

} // namespace

QList<QCommandLineOption> dataChoiceOptions() {
    return {
        {"label-column",
         QCoreApplication::translate("Data",
                                     "The target y: a column's name or number from 1, first, last, or an npz key."),
         "COLUMN"},
        {"label-pattern",
         QCoreApplication::translate("Data",
                                     "Is searched for in each picture's file name. Its group named label is the "
                                     "class, and any other named group is an attribute."),
         "REGEX"},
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
        {"label-noise",
         QCoreApplication::translate("Data", "Draw this share of the labels again, from all classes, in both splits."),
         "P"},
        {"subset", QCoreApplication::translate("Data", "Use about N samples, drawn from each class in proportion."),
         "N"},
    };
}

QCommandLineOption runDataOption() {
    return {"data", QCoreApplication::translate("Command", "Where the run's data is, if it has moved."), "DATA"};
}

DataOptions withDataFlags(DataOptions options, const Flags& flags) {
    applyRoleFlags(options, flags);
    applyTypeFlags(options, flags);
    applyKindFlags(options, flags);
    applyImageFlags(options, flags);
    applyAmountFlags(options, flags);
    options.check();
    return options;
}

void refuseDataFlagsForRun(const Flags& flags) {
    for (const QCommandLineOption& option : dataChoiceOptions()) {
        flags.refuse(option.names(), translatable("Data", "A run remembers how its data is read: leave out --%1."));
    }
}

void refuseIdleDataFlags(const Flags& flags, const Dataset& data) {
    if (data.info.location != colouredData) {
        flags.refuse({"colour-agreement"}, translatable("Data", "--%1 applies only to coloured-mnist."));
    }
    if (data.report.format != "folders") {
        flags.refuse({"label-pattern"}, translatable("Data", "--%1 applies only to a folder of pictures."));
    }
    if (!data.info.hasImages()) {
        flags.refuse({"transpose", "no-transpose", "invert", "no-invert", "size"},
                     translatable("Data", "--%1 applies only to images, and this data was read as vectors."));
    }
}

Dataset loadShowingProgress(const QString& location, const DataOptions& options, const std::atomic<bool>* stop,
                            const ReadRequest& request) {
    ProgressBar bar;
    const Progress progress = [&](double fraction) {
        if (stop != nullptr && *stop) {
            throw Cancelled();
        }
        bar.show(fraction, loadingNote());
    };
    return loadDataset(location, options, progress, request);
}

Dataset loadRunData(const Run& run, const Flags& flags) {
    if (flags.isSet("data")) {
        return loadRunDataFrom(run, flags.value("data"));
    }
    try {
        return loadRunDataFrom(run, QString::fromStdString(run.data.location));
    } catch (const Error& cause) {
        throw Error(translatable("Command", "%1 Say where this run's data is now with --data.").arg(shown(cause)));
    }
}

bool namesRun(const QString& operand) {
    return !isDataName(operand) && looksLikeRun(operand);
}

void printReport(const DataReport& report) {
    for (const Text& note : report.notes) {
        printMessage(note);
    }
    if (!report.skipped.empty()) {
        printMessage(translatable("Data", "Files skipped: %1, such as \"%2\". \"disenib inspect\" lists them.")
                         .arg(static_cast<double>(report.skipped.size()))
                         .arg(report.skipped.front()));
    }
}

} // namespace disenib
