#include "model/storage/Config.h"

#include "model/storage/DataJson.h"
#include "model/storage/migration/Migration.h"

// A config as JSON.
namespace disenib {
namespace {

double requireNumber(const QString& key, const QJsonValue& value) {
    if (!value.isDouble()) {
        throw UsageError(translatable("Config", "%1 must be a number, with no quotes around it.").arg(key));
    }
    return value.toDouble();
}

// A choice is written by its name, and any other setting as a number.
QJsonValue settingToJson(const Setting& setting, double value) {
    if (setting.choices.empty()) {
        return value;
    }
    return QString::fromStdString(setting.text(value));
}

double settingFromJson(const Setting& setting, const QJsonValue& json) {
    if (!setting.choices.empty()) {
        return setting.parse(json.toString().toStdString());
    }
    if (setting.isSwitch() && json.isBool()) {
        return json.toBool() ? 1 : 0;
    }
    return requireNumber(QString::fromStdString(setting.key), json);
}

UnknownSettings unknownSettingsFromJson(const QJsonObject& json) {
    UnknownSettings settings;
    for (const QString& key : json.keys()) {
        settings[key.toStdString()] = requireNumber(key, json[key]);
    }
    return settings;
}

void addChanges(Plan& plan, const QJsonArray& changes) {
    for (const QJsonValue change : changes) {
        const int step = change["step"].toInt(-1);
        const int earliestStep = plan.changes().empty() ? 0 : plan.changes().back().step;
        if (step < earliestStep) {
            throw UsageError(translatable("Config", "Each change needs a whole step, and they must be in step order."));
        }
        const QString key = change["key"].toString();
        const double value = settingFromJson(findSetting(key.toStdString()), change["value"]);
        plan.change({step, key.toStdString(), value});
    }
}

} // namespace

Config configOf(const Run& run) {
    return {run.plan, QString::fromStdString(run.data.location), run.data.options, run.unknownSettings};
}

QJsonObject toJson(const Config& config) {
    const Settings& settings = config.plan.initial();
    QJsonArray changes;
    for (const Change& change : config.plan.changes()) {
        changes << QJsonObject{{"step", change.step},
                               {"key", change.key.c_str()},
                               {"value", settingToJson(findSetting(change.key), change.value)}};
    }
    QJsonObject json{{"method", settings.method.c_str()},
                     {"data", config.data},
                     {"data_options", toJson(config.dataOptions)},
                     {"changes", changes}};
    for (const Setting& setting : settingsTable()) {
        json[setting.key.c_str()] = settingToJson(setting, setting.get(settings));
    }
    QJsonObject retired;
    for (const auto& [key, value] : config.unknownSettings) {
        retired[key.c_str()] = value;
    }
    if (!retired.empty()) {
        json["retired"] = retired;
    }
    return json;
}

Config configFromJson(const QJsonObject& json, Settings base) {
    if (json.contains("way") && json.contains("class_map")) {
        throw UsageError(translatable("Config", "way and class_map say the same thing. Keep one of them."));
    }
    Config config;
    for (const QString& key : json.keys()) {
        const QJsonValue value = json[key];
        if (key == "method") {
            base.method = findMethod(value.toString().toStdString()).name;
        } else if (key == "data" || key == "changes") {
            const bool hasRightType = key == "data" ? value.isString() : value.isArray();
            if (!hasRightType) {
                throw UsageError(translatable("Config", "data must be text, and changes a list."));
            }
        } else if (key == "retired") {
            config.unknownSettings = unknownSettingsFromJson(value.toObject());
        } else if (key != "data_options") {
            const Setting& setting = findSetting(key.toStdString());
            setting.set(base, settingFromJson(setting, value));
        }
    }
    // A setting that neither `json` nor `base` gives is 0, which may be out of its range.
    for (const Setting& setting : settingsTable()) {
        setting.check(setting.get(base));
    }
    config.plan = Plan(base);
    config.data = json["data"].toString();
    if (json.contains("data_options")) {
        config.dataOptions = optionsFromJson(json["data_options"]);
    }
    addChanges(config.plan, json["changes"].toArray());
    return config;
}

QJsonObject readConfigFile(const QString& path) {
    constexpr qint64 maxBytes = 1'000'000;
    const QJsonObject json = readJsonFile(path, maxBytes);
    const bool isInspection = json["config"].isObject();
    return migratedConfig(isInspection ? json["config"].toObject() : json);
}

} // namespace disenib
