#include "model/runs/Config.h"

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

// Only what was chosen.
QJsonObject optionsToJson(const DataOptions& options) {
    QJsonObject json;
    const auto put = [&](const char* key, bool isChosen, const QJsonValue& value) {
        json.insert(key, isChosen ? value : QJsonValue::Undefined);
    };
    put("label_column", !options.labelColumn.empty(), QString::fromStdString(options.labelColumn));
    put("transpose", options.transpose.has_value(), options.transpose.value_or(false));
    put("invert", options.invert, true);
    put("width", options.width > 0, options.width);
    put("height", options.height > 0, options.height);
    put("subset", options.subset > 0, options.subset);
    return json;
}

DataOptions optionsFromJson(const QJsonValue& json) {
    DataOptions options{json["label_column"].toString().toStdString(),
                        json["transpose"].isBool() ? std::optional(json["transpose"].toBool()) : std::nullopt,
                        json["invert"].toBool(),
                        json["width"].toInt(),
                        json["height"].toInt(),
                        json["subset"].toInt()};
    options.check();
    QJsonObject given = json.toObject();
    if (given.value("invert") == false) {
        given.remove("invert");
    }
    if (!json.isObject() || optionsToJson(options) != given) {
        throw UsageError(translatable("Config",
                                      "data_options can hold label_column (text), transpose and invert (true or "
                                      "false), and width, height and subset (whole numbers above 0)."));
    }
    return options;
}

} // namespace

Config configOf(const Run& run) {
    return {run.plan, QString::fromStdString(run.data.location), run.data.options};
}

QJsonArray toJson(const std::vector<std::string>& texts) {
    QJsonArray json;
    std::ranges::transform(texts, std::back_inserter(json), QString::fromStdString);
    return json;
}

QJsonObject toJson(const Config& config) {
    QJsonArray changes;
    for (const Change& change : config.plan.changes()) {
        changes.append(QJsonObject{{"step", change.step}, {"key", change.key.c_str()}, {"value", change.value}});
    }
    QJsonObject json{{"method", config.plan.initial().method.c_str()},
                     {"data", config.data},
                     {"data_options", optionsToJson(config.dataOptions)},
                     {"changes", changes}};
    for (const Setting& setting : settingsTable()) {
        const double value = setting.get(config.plan.initial());
        json[setting.key.c_str()] = setting.choices.empty() ? QJsonValue(value) : setting.text(value).c_str();
    }
    return json;
}

QJsonObject toJson(const Metrics& metrics) {
    QJsonObject json;
    for (const Metric& metric : metricTable()) {
        json[metric.key.c_str()] = std::isnan(metrics.*metric.member) ? QJsonValue() : metrics.*metric.member;
    }
    QJsonObject factors;
    for (const AttributeScore& score : metrics.attributes) {
        factors[QString::fromStdString(score.name)] = QJsonObject{{"t", score.fromT}, {"s", score.fromS}};
    }
    if (!factors.empty()) {
        json["factor_r2"] = factors;
    }
    return json;
}

Metrics metricsFromJson(const QJsonObject& json, const std::vector<std::string>& attributeNames) {
    Metrics metrics;
    for (const Metric& metric : metricTable()) {
        metrics.*metric.member = json[metric.key.c_str()].toDouble(NAN);
    }
    for (const std::string& name : attributeNames) {
        if (const QJsonValue score = json["factor_r2"][QString::fromStdString(name)]; score.isObject()) {
            metrics.attributes.push_back({name, score["t"].toDouble(), score["s"].toDouble()});
        }
    }
    return metrics;
}

Config configFromJson(const QJsonObject& json, Settings base) {
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QString key = entry.key();
        if (key == "method") {
            base.method = findMethod(entry->toString().toStdString()).name;
        } else if (key == "data" || key == "changes") {
            if (entry->type() != (key == "data" ? QJsonValue::String : QJsonValue::Array)) {
                throw UsageError(translatable("Config", "data must be text, and changes a list."));
            }
        } else if (key != "data_options") {
            const Setting& setting = findSetting(key.toStdString());
            setting.set(base, !setting.choices.empty()                ? setting.parse(entry->toString().toStdString())
                              : setting.isSwitch() && entry->isBool() ? (entry->toBool() ? 1 : 0)
                                                                      : number(key, entry.value()));
        }
    }
    Config config{Plan(base), json["data"].toString(),
                  json.contains("data_options") ? optionsFromJson(json["data_options"]) : DataOptions()};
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
    return json["config"].toObject(json);
}

} // namespace disenib
