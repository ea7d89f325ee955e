#include "app/Printing.h"

#include "model/run/Warnings.h"
#include "model/storage/Messages.h"

#include <QJsonArray>
#include <QTextStream>

// What the commands print.
namespace disenib {
namespace {

QString plainText(const QJsonValue& value) {
    if (value.isNull()) {
        return "null";
    }
    if (value.isArray()) {
        return QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact));
    }
    if (value.isDouble()) {
        const bool isWhole = value.toDouble() == std::floor(value.toDouble());
        return isWhole ? QString::number(value.toInteger()) : QString::number(value.toDouble());
    }
    return value.toVariant().toString();
}

void printKeysAndValues(const QJsonObject& object, const QString& indent) {
    constexpr int keyWidth = 25;
    for (const QString& key : object.keys()) {
        const QJsonValue value = object[key];
        if (value.isObject()) {
            printOutput(indent + key);
            printKeysAndValues(value.toObject(), indent + "  ");
        } else {
            printOutput((indent + key).leftJustified(keyWidth) + ' ' + plainText(value));
        }
    }
}

} // namespace

void printOutput(const QString& text) {
    const QByteArray line = text.toUtf8() + '\n';
    const std::size_t written = std::fwrite(line.constData(), 1, line.size(), stdout);
    const bool hasFailed = std::fflush(stdout) != 0 || written != static_cast<std::size_t>(line.size());
    if (hasFailed && errno != EPIPE) { // a reader such as head may stop early
        throw Error(translatable("Output", "Cannot print the result: %1.").arg(qt_error_string(errno)));
    }
}

void printJson(const QJsonDocument& json) {
    printOutput(QString::fromUtf8(json.toJson()).trimmed());
}

void printTable(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& cells : rows) {
        for (qsizetype column = 0; column < widths.size(); ++column) {
            widths[column] = std::max(widths[column], cells[column].size());
        }
    }
    for (const QStringList& cells : rows) {
        QStringList padded;
        for (qsizetype column = 0; column < widths.size(); ++column) {
            padded << cells[column].leftJustified(widths[column]);
        }
        printOutput(padded.join("  ").trimmed());
    }
}

void printResult(const QJsonObject& result, const Flags& flags) {
    if (flags.isSet("json")) {
        printJson(QJsonDocument(result));
    } else {
        printKeysAndValues(result, {});
    }
}

void printMessage(const QString& text) {
    QTextStream(stderr) << "disenib: " << text << Qt::endl;
}

void printMessage(const Text& text) {
    printMessage(shown(text));
}

void reportWarnings(QJsonObject& result, const Metrics& metrics, const Run& run, const Flags& flags) {
    std::vector<Text> texts = warningsOf(metrics, run);
    const std::optional<Text> weakness = whyAtLeast(metrics, &Metrics::noiselessLeak);
    if (weakness && result.contains("noiseless_leak")) {
        texts.push_back(*weakness);
    }
    QJsonArray warnings;
    for (const Text& warning : texts) {
        warnings << shown(warning);
        printMessage(warning);
    }
    if (flags.isSet("json")) {
        result["warnings"] = warnings;
    }
}

} // namespace disenib
