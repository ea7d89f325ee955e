#include "app/Commands.h"

#include "app/DataFlags.h"
#include "app/ProgressBar.h"
#include "model/measuring/Warnings.h"
#include "model/runs/Messages.h"
#include "model/system/Platform.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>
#include <csignal>

namespace disenib {
namespace {

QString plainText(const QJsonValue& value) {
    if (value.isNull()) {
        return "null";
    }
    if (value.isArray()) {
        return QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact));
    }
    return value.isDouble() && value.toDouble() != std::floor(value.toDouble()) ? QString::number(value.toDouble())
           : value.isDouble()                                                   ? QString::number(value.toInteger())
                                                                                : value.toVariant().toString();
}

void printLines(const QJsonObject& object, const QString& indent) {
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry->isObject()) {
            printOutput(indent + entry.key());
            printLines(entry->toObject(), indent + "  ");
        } else {
            printOutput((indent + entry.key()).leftJustified(25) + ' ' + plainText(entry.value()));
        }
    }
}

} // namespace

Flags::Flags(const QStringList& arguments, const QString& usage, const QList<QCommandLineOption>& options,
             Operands operands, const QString& epilogue) {
    addOptions(options);
    addOption({{"h", "help"}, QCoreApplication::translate("Command", "Show this help.")});
    if (!parse(arguments)) {
        throw UsageError(
            translatable("Command", "%1 See \"disenib %2 --help\".").arg(errorText()).arg(arguments.first()));
    }
    if (isSet("help")) {
        printOutput((usage + "\n\n" + helpText().section('\n', 2) + '\n' + epilogue).trimmed());
        throw Exit(0);
    }
    for (const QString& name : optionNames()) {
        const bool isList =
            QStringList{"set", "vary", "attribute", "ignore", "input", "category", "number", "code", "mirror", "twin"}
                .contains(name);
        if (!isList && optionNames().count(name) > 1 && values(name).size() > 1) {
            throw UsageError(translatable("Command", "--%1 takes one value, and is given twice.").arg(name));
        }
    }
    const int count = operands == Operands::None ? 0 : 1;
    if (positionalArguments().size() > count && operands != Operands::Several) {
        throw UsageError(translatable("Command", "Unexpected argument \"%1\". See \"disenib %2 --help\".")
                             .arg(positionalArguments().at(count))
                             .arg(arguments.first()));
    }
    if (positionalArguments().size() < count) {
        throw UsageError(
            translatable("Command", "An argument is missing. See \"disenib %1 --help\".").arg(arguments.first()));
    }
}

int Flags::choiceOf(const QString& flag, const QStringList& names) const {
    const auto index = static_cast<int>(isSet(flag) ? names.indexOf(value(flag)) : 0);
    if (index < 0) {
        throw UsageError(translatable("Command", "--%1 takes one of %2, not \"%3\".")
                             .arg(flag)
                             .arg(names.join(", "))
                             .arg(value(flag)));
    }
    return index;
}

int Flags::countOf(const QString& flag, int most) const {
    const int count = value(flag).toInt();
    if (count < 1 || count > most) {
        throw UsageError(translatable("Command", "--%1 needs a whole number from 1 to %2, not \"%3\".")
                             .arg(flag)
                             .arg(most)
                             .arg(value(flag)));
    }
    return count;
}

std::optional<bool> Flags::switchOf(const QString& flag) const {
    if (isSet(flag) && isSet("no-" + flag)) {
        throw UsageError(translatable("Command", "Give --%1 or --no-%1, not both.").arg(flag));
    }
    return isSet(flag) || isSet("no-" + flag) ? std::optional(isSet(flag)) : std::nullopt;
}

int Flags::seed() const {
    return static_cast<int>(findSetting("seed").parse(value("seed").toStdString()));
}

const std::atomic<bool>& stopOnSignals() {
    static std::atomic<bool> stop = false;
    for (const int signal : stopSignals()) {
        std::signal(signal, [](int) { stop = true; });
    }
    return stop;
}

QCommandLineOption jsonOption() {
    return {"json", QCoreApplication::translate("Command", "Print the result as one JSON document.")};
}

QCommandLineOption runDataOption() {
    return {"data", QCoreApplication::translate("Command", "Where the run's data is, if it has moved."), "DATA"};
}

Dataset loadRunData(const Run& run, const Flags& flags) {
    const auto load = [&](const QString& location) {
        ProgressBar bar;
        return loadDataOf(run, location,
                          [&](double fraction) { bar.show(fraction, QCoreApplication::translate("Data", "loading")); });
    };
    if (flags.isSet("data")) {
        return load(flags.value("data"));
    }
    try {
        return load(QString::fromStdString(run.data.location));
    } catch (const Error& cause) {
        throw Error(translatable("Command", "%1 Say where this run's data is now with --data.").arg(shown(cause)));
    }
}

void addWarnings(QJsonObject& result, const Metrics& metrics, const Flags& flags) {
    QJsonArray warnings;
    for (const Text& warning : warningsOf(metrics)) {
        warnings << shown(warning);
        printMessage(shown(warning));
    }
    if (flags.isSet("json")) {
        result["warnings"] = warnings;
    }
}

void printResult(const QJsonObject& result, const Flags& flags) {
    if (flags.isSet("json")) {
        printOutput(QString::fromUtf8(QJsonDocument(result).toJson()).trimmed());
    } else {
        printLines(result, {});
    }
}

void printTable(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& cells : rows) {
        std::ranges::transform(cells, widths, widths.begin(),
                               [](const QString& cell, qsizetype width) { return std::max(cell.size(), width); });
    }
    for (QStringList cells : rows) {
        std::ranges::transform(cells, widths, cells.begin(),
                               [](const QString& cell, qsizetype width) { return cell.leftJustified(width); });
        printOutput(cells.join("  ").trimmed());
    }
}

void printOutput(const QString& text) {
    QTextStream(stdout) << text << Qt::endl;
}

void printMessage(const QString& text) {
    QTextStream(stderr) << "disenib: " << text << Qt::endl;
}

} // namespace disenib
