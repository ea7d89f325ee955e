#include "model/storage/Json.h"

#include "model/core/Text.h"

#include <QFile>
#include <QJsonDocument>
#include <QTextStream>

// JSON in general: files, text, and lists of plain values.
namespace disenib {
namespace {

// The file's text as UTF-8. It may be stored as UTF-16, or with a byte order mark.
QByteArray readLimitedText(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(translatable("Config", "Cannot open \"%1\": %2.").arg(path).arg(file.errorString()));
    }
    QByteArray bytes;
    if (file.size() <= maxBytes) {
        bytes = file.read(maxBytes + 1); // a pipe has no size, so only reading finds its end
    }
    if (file.size() > maxBytes || bytes.size() > maxBytes) {
        throw Error(translatable("Config", "\"%1\" is too large: the limit is %2 bytes.")
                        .arg(path)
                        .arg(static_cast<double>(maxBytes)));
    }
    return QTextStream(bytes).readAll().toUtf8();
}

} // namespace

QJsonObject readJsonFile(const QString& path, qint64 maxBytes) {
    const QByteArray text = readLimitedText(path, maxBytes);
    QJsonParseError problem;
    const QJsonDocument json = QJsonDocument::fromJson(text, &problem);
    if (problem.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(problem.offset).count('\n') + 1;
        throw Error(translatable("Config", "\"%1\" is not valid JSON: %2, near line %3.")
                        .arg(path)
                        .arg(problem.errorString())
                        .arg(static_cast<double>(line)));
    }
    if (!json.isObject()) {
        throw Error(translatable("Config", "\"%1\" must hold one JSON object.").arg(path));
    }
    return json.object();
}

QString jsonText(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject objectFromText(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

QJsonValue numberOrNull(double number) {
    return std::isnan(number) ? QJsonValue() : QJsonValue(number);
}

QJsonArray toJson(const std::vector<std::string>& texts) {
    QJsonArray json;
    for (const std::string& text : texts) {
        json << QString::fromStdString(text);
    }
    return json;
}

QJsonArray toJson(const std::vector<float>& numbers) {
    return numbersToJson(numbers);
}

std::vector<std::string> textsFromJson(const QJsonValue& json) {
    std::vector<std::string> texts;
    for (const QJsonValue text : json.toArray()) {
        texts.push_back(text.toString().toStdString());
    }
    return texts;
}

} // namespace disenib
