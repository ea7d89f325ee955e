#include "model/runs/Config.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace disenib {
namespace {

constexpr qint64 maxConfigBytes = 1'000'000;
constexpr const char* onlyMethod = "disenib";

double number(const QString& key, const QJsonValue& value) {
    if (!value.isDouble()) {
        throw UsageError(translatable("Config", "%1 must be a number, with no quotes around it.").arg(key));
    }
    return value.toDouble();
}

} // namespace

QJsonObject toJson(const Config& config) {
    QJsonArray changes;
    for (const Change& change : config.plan.changes()) {
        changes.append(QJsonObject{{"step", change.step}, {"key", change.key.c_str()}, {"value", change.value}});
    }
    QJsonObject json{{"method", onlyMethod}, {"data", config.data}, {"changes", changes}};
    for (const Setting& setting : settingsTable()) {
        json[setting.key.c_str()] = setting.get(config.plan.initial());
    }
    return json;
}

QJsonObject toJson(const Figures& figures) {
    QJsonObject json;
    for (const Field<Figures>& field : figureFields) {
        json[field.key] = figures.*field.member;
    }
    return json;
}

Config configFromJson(const QJsonObject& json, Settings base) {
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QString key = entry.key();
        if (key == "method") {
            requireKnownMethod(entry->toString());
        } else if (key == "data" || key == "changes") {
            if (entry->type() != (key == "data" ? QJsonValue::String : QJsonValue::Array)) {
                throw UsageError(translatable("Config", "data must be text, and changes a list."));
            }
        } else {
            const Setting& setting = findSetting(key.toStdString());
            setting.set(base, number(key, entry.value()));
        }
    }
    Config config{Plan(base), json["data"].toString()};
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

Config readConfigFile(const QString& path, const Settings& base) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(translatable("Config", "Cannot open \"%1\": %2.").arg(path).arg(file.errorString()));
    }
    const QByteArray bytes = file.read(maxConfigBytes + 1);
    if (bytes.size() > maxConfigBytes) {
        throw Error(translatable("Config", "\"%1\" is too large for settings: the limit is %2 bytes.")
                        .arg(path)
                        .arg(maxConfigBytes));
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
        throw Error(translatable("Config", "\"%1\" must hold one JSON object of settings.").arg(path));
    }
    return configFromJson(json["config"].toObject(json.object()), base);
}

void requireKnownMethod(const QString& method) {
    if (method != onlyMethod) {
        throw UsageError(translatable("Config", "There is no method \"%1\". The methods are: disenib.").arg(method));
    }
}

} // namespace disenib
