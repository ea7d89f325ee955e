#include "model/storage/MetricsJson.h"

#include "model/storage/Json.h"

// A run's figures as JSON.
namespace disenib {
namespace {

// Attributes that are numbers and those that are classes are scored differently, so each kind has a key.
const char* attributeScoresKey(bool isNumber) {
    return isNumber ? "factor_r2" : "attribute_accuracy";
}

QJsonObject scoreToJson(const AttributeScore& score) {
    QJsonObject json{{"t", score.fromT}, {"s", score.fromS}};
    if (score.fromInput) {
        json["input"] = *score.fromInput;
    }
    return json;
}

AttributeScore scoreFromJson(const QJsonValue& json, const Field& attribute) {
    AttributeScore score{attribute.name, json["t"].toDouble(), json["s"].toDouble(), attribute.isNumber()};
    if (json["input"].isDouble()) {
        score.fromInput = json["input"].toDouble();
    }
    return score;
}

} // namespace

QJsonObject toJson(const Metrics& metrics) {
    QJsonObject json;
    for (const Metric& metric : metricTable()) {
        json[metric.key.c_str()] = numberOrNull(metrics.*metric.member);
    }
    if (metrics.isIncomplete) {
        json["incomplete"] = true;
    }
    for (const AttributeScore& score : metrics.attributes) {
        const char* key = attributeScoresKey(score.isNumber);
        QJsonObject scores = json.value(key).toObject();
        scores[QString::fromStdString(score.name)] = scoreToJson(score);
        json[key] = scores;
    }
    return json;
}

Metrics metricsFromJson(const QJsonObject& json, const std::vector<Field>& attributes) {
    Metrics metrics{.isIncomplete = json["incomplete"].toBool()};
    for (const Metric& metric : metricTable()) {
        metrics.*metric.member = json[metric.key.c_str()].toDouble(NAN);
    }
    for (const Field& attribute : attributes) {
        const QJsonValue score = json[attributeScoresKey(attribute.isNumber())][QString::fromStdString(attribute.name)];
        if (score.isObject()) {
            metrics.attributes.push_back(scoreFromJson(score, attribute));
        }
    }
    return metrics;
}

} // namespace disenib
