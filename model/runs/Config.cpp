#include "model/runs/Config.h"

#include "model/runs/migration/Migration.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace disenib {
namespace {

constexpr qint64 maxConfigBytes = 1'000'000;

double number(const QString& key, const QJsonValue& value) {
    if (!value.isDouble()) {
        throw UsageError(translatable("Config", "%1 must be a number, with no quotes around it.").arg(key));
    }
    return value.toDouble();
}

} // namespace

Config configOf(const Run& run) {
    return {run.plan, QString::fromStdString(run.data.location), run.data.options, run.unknownSettings};
}

QJsonObject toJson(const Config& config) {
    QJsonArray changes;
    for (const Change& change : config.plan.changes()) {
        changes.append(QJsonObject{{"step", change.step}, {"key", change.key.c_str()}, {"value", change.value}});
    }
    QJsonObject json{{"method", config.plan.initial().method.c_str()},
                     {"data", config.data},
                     {"data_options", toJson(config.dataOptions)},
                     {"changes", changes}};
    for (const Setting& setting : settingsTable()) {
        const double value = setting.get(config.plan.initial());
        json[setting.key.c_str()] = setting.choices.empty() ? QJsonValue(value) : setting.text(value).c_str();
    }
    QJsonObject retired;
    std::ranges::for_each(config.unknownSettings,
                          [&](const auto& entry) { retired[entry.first.c_str()] = entry.second; });
    json.insert("retired", retired.empty() ? QJsonValue(QJsonValue::Undefined) : retired);
    return json;
}

QJsonObject toJson(const Metrics& metrics) {
    QJsonObject json;
    for (const Metric& metric : metricTable()) {
        json[metric.key.c_str()] = std::isnan(metrics.*metric.member) ? QJsonValue() : metrics.*metric.member;
    }
    if (metrics.isIncomplete) {
        json["incomplete"] = true;
    }
    for (const AttributeScore& score : metrics.attributes) {
        const char* key = score.isNumber ? "factor_r2" : "attribute_accuracy";
        QJsonObject scores = json[key].toObject();
        scores[QString::fromStdString(score.name)] =
            QJsonObject{{"t", score.fromT},
                        {"s", score.fromS},
                        {"input", score.fromInput ? QJsonValue(*score.fromInput) : QJsonValue::Undefined}};
        json[key] = scores;
    }
    return json;
}

Metrics metricsFromJson(const QJsonObject& json, const std::vector<Field>& attributes) {
    Metrics metrics{.isIncomplete = json["incomplete"].toBool()};
    for (const Metric& metric : metricTable()) {
        metrics.*metric.member = json[metric.key.c_str()].toDouble(NAN);
    }
    for (const Field& field : attributes) {
        if (const QJsonValue score =
                json[field.isNumber() ? "factor_r2" : "attribute_accuracy"][QString::fromStdString(field.name)];
            score.isObject()) {
            metrics.attributes.push_back(
                {field.name, score["t"].toDouble(), score["s"].toDouble(), field.isNumber(),
                 score["input"].isDouble() ? std::optional(score["input"].toDouble()) : std::nullopt});
        }
    }
    return metrics;
}

Config configFromJson(const QJsonObject& json, Settings base) {
    UnknownSettings unknown;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QString key = entry.key();
        if (key == "method") {
            base.method = findMethod(entry->toString().toStdString()).name;
        } else if (key == "data" || key == "changes") {
            if (entry->type() != (key == "data" ? QJsonValue::String : QJsonValue::Array)) {
                throw UsageError(translatable("Config", "data must be text, and changes a list."));
            }
        } else if (key == "retired") {
            for (const QString& name : entry->toObject().keys()) {
                unknown[name.toStdString()] = number(name, entry->toObject().value(name));
            }
        } else if (key != "data_options") {
            const Setting& setting = findSetting(key.toStdString());
            setting.set(base, !setting.choices.empty()                ? setting.parse(entry->toString().toStdString())
                              : setting.isSwitch() && entry->isBool() ? (entry->toBool() ? 1 : 0)
                                                                      : number(key, entry.value()));
        }
    }
    for (const Setting& setting : settingsTable()) {
        setting.check(setting.get(base)); // one that neither gives may be out of range
    }
    Config config{Plan(base), json["data"].toString(),
                  json.contains("data_options") ? optionsFromJson(json["data_options"]) : DataOptions(), unknown};
    for (const QJsonValue change : json["changes"].toArray()) {
        const int step = change["step"].toInt(-1);
        if (step < 0 || (!config.plan.changes().empty() && step < config.plan.changes().back().step)) {
            throw UsageError(translatable("Config", "Each change needs a whole step, and they must be in step order."));
        }
        const QString key = change["key"].toString();
        config.plan.change({step, key.toStdString(), number(key, change["value"])});
    }
    return config;
}

QJsonObject readJsonFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(translatable("Config", "Cannot open \"%1\": %2.").arg(path).arg(file.errorString()));
    }
    const QByteArray bytes = file.size() > maxBytes ? QByteArray() : file.read(maxBytes + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > maxBytes) {
        throw Error(translatable("Config", "\"%1\" is too large: the limit is %2 bytes.")
                        .arg(path)
                        .arg(static_cast<double>(maxBytes)));
    }
    const QByteArray text = QTextStream(bytes).readAll().toUtf8();
    QJsonParseError problem;
    const QJsonDocument json = QJsonDocument::fromJson(text, &problem);
    if (problem.error != QJsonParseError::NoError) {
        throw Error(translatable("Config", "\"%1\" is not valid JSON: %2, near line %3.")
                        .arg(path)
                        .arg(problem.errorString())
                        .arg(static_cast<double>(text.left(problem.offset).count('\n') + 1)));
    }
    if (!json.isObject()) {
        throw Error(translatable("Config", "\"%1\" must hold one JSON object.").arg(path));
    }
    return json.object();
}

QJsonObject readConfigFile(const QString& path) {
    const QJsonObject json = readJsonFile(path, maxConfigBytes);
    return migratedConfig(json["config"].toObject(json));
}

} // namespace disenib
