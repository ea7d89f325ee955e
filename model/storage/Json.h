#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <string>
#include <vector>

// JSON in general: files, text, and lists of plain values.
namespace disenib {

// The file's one object. Throws Error, with the line of a fault.
QJsonObject readJsonFile(const QString& path, qint64 maxBytes);

QString jsonText(const QJsonObject& json);       // on one line
QJsonObject objectFromText(const QString& text); // empty if the text is no JSON object

QJsonValue numberOrNull(double number); // null for NaN

QJsonArray toJson(const std::vector<std::string>& texts);
QJsonArray toJson(const std::vector<float>& numbers);

template <typename Number> QJsonArray numbersToJson(const std::vector<Number>& numbers) {
    QJsonArray json;
    for (const Number number : numbers) {
        json << static_cast<double>(number);
    }
    return json;
}

std::vector<std::string> textsFromJson(const QJsonValue& json);

// An item that is no number becomes 0.
template <typename Real> std::vector<Real> numbersFromJson(const QJsonValue& json) {
    std::vector<Real> numbers;
    for (const QJsonValue item : json.toArray()) {
        numbers.push_back(static_cast<Real>(item.toDouble()));
    }
    return numbers;
}

// An item that no int can hold becomes `fallback`.
template <typename Integer> std::vector<Integer> integersFromJson(const QJsonValue& json, int fallback = 0) {
    std::vector<Integer> integers;
    for (const QJsonValue item : json.toArray()) {
        integers.push_back(item.toInt(fallback));
    }
    return integers;
}

// The enumerator at the place that `json` has among `names`, or the first one for an unknown name.
template <typename Enum> Enum enumFromJson(const QJsonValue& json, const QStringList& names) {
    const qsizetype place = names.indexOf(json.toString());
    return static_cast<Enum>(place < 0 ? 0 : place);
}

} // namespace disenib
