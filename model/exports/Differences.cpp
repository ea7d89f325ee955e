#include "model/exports/Differences.h"

#include "model/core/Ways.h"
#include "model/presets/Presets.h"
#include "model/storage/Config.h"
#include "model/storage/DataJson.h"
#include "model/storage/Messages.h"
#include "model/storage/TextFormats.h"

#include <QFileInfo>
#include <QJsonDocument>

// Compares the settings and the data of runs, in words and as a command.
namespace disenib {
namespace {

// The nearest preset's name, and its settings for this method.
std::pair<std::string, Settings> presetOf(const Run& run, const std::string& method) {
    const Shape input = run.gallery.inputShape();
    const std::string name = nearestPreset(run.plan.initial(), run.data, input);
    return {name, presetSettings(name, run.data, input, method)};
}

// Its name, and the options other than the wrong labels.
QString describeData(const DataInfo& data) {
    DataOptions options = data.options;
    options.labelNoise = 0;
    const QString name = QFileInfo(QString::fromStdString(data.location)).fileName();
    return options == DataOptions() ? name : name + ' ' + QJsonDocument(toJson(options)).toJson(QJsonDocument::Compact);
}

// With its β, if the other has none to hold that against.
QString describeMethod(const Settings& settings, const Settings& other) {
    const bool namesBeta = settings.has(Needs::Beta) && !other.has(Needs::Beta);
    return shown(creditOf(settings)) + (namesBeta ? ", β = " + QLocale().toString(settings.beta) : QString());
}

QString describeValue(const Setting& setting, const Settings& settings) {
    if (setting.key == "train_images" && settings.trainImages == 0) {
        return shown(translatable("Differences", "all"));
    }
    return QString::fromStdString(setting.text(setting.get(settings)));
}

QString describeChanges(const Plan& plan) {
    QStringList parts;
    for (const Change& change : plan.changes()) {
        const Setting& setting = findSetting(change.key);
        parts << shown(translatable("Comparison", "%1 %2 from step %3")
                           .arg(shown(setting.label))
                           .arg(setting.text(change.value))
                           .arg(change.step));
    }
    return parts.empty() ? shown(translatable("Differences", "no change")) : parts.join(", ");
}

} // namespace

QStringList differencesBetween(const Run& from, const Run& to) {
    QStringList parts;
    const auto compare = [&parts](const Text& name, const QString& before, const QString& after) {
        if (before != after) {
            parts << shown(translatable("Differences", "%1: %2 → %3").arg(shown(name)).arg(before).arg(after));
        }
    };
    const Settings& a = from.plan.initial();
    const Settings& b = to.plan.initial();
    compare(translatable("Differences", "Method"), describeMethod(a, b), describeMethod(b, a));
    compare(translatable("Differences", "Data"), describeData(from.data), describeData(to.data));
    compare(translatable("Differences", "Random labels"), QLocale().toString(100 * from.data.options.labelNoise) + '%',
            QLocale().toString(100 * to.data.options.labelNoise) + '%');
    const bool hasThirdTerm = wayOf(a) != Way::NotAtAll && wayOf(b) != Way::NotAtAll;
    for (const Setting& setting : settingsTable()) {
        const bool isSaidByMethod = setting.key == "way" || (setting.key == "independence_weight" && !hasThirdTerm) ||
                                    (setting.key == "t_sigma" && a.tNoise() != b.tNoise() && a.method != b.method);
        if (from.has(setting.needs) && to.has(setting.needs) && setting.key != "threads" && !isSaidByMethod) {
            compare(setting.label, describeValue(setting, a), describeValue(setting, b));
        }
    }
    compare(translatable("Differences", "During training"), describeChanges(from.plan), describeChanges(to.plan));
    return parts;
}

QStringList differencesFromPreset(const Run& run) {
    Run usual{.plan = Plan(presetOf(run, "disenib").second), .data = run.data};
    usual.data.options.labelNoise = 0;
    return differencesBetween(usual, run);
}

QString commandThatRepeats(const Run& run, int step, const QString& name) {
    const Settings& settings = run.plan.initial();
    const auto [presetName, preset] = presetOf(run, settings.method);
    QStringList words{"disenib",         "train",  "--out",
                      name + ".disenib", "--data", QString::fromStdString(run.data.location)};
    const auto addUnless = [&words](bool isUsual, const QString& flag, const std::string& value) {
        if (!isUsual) {
            words << flag << QString::fromStdString(value);
        }
    };
    DataOptions options = run.data.options;
    addUnless(options.labelNoise == 0, "--label-noise", numberText(options.labelNoise));
    options.labelNoise = 0;
    addUnless(presetName == presetTable().front().name, "--preset", presetName);
    addUnless(settings.method == methodTable().front().name, "--method", settings.method);
    for (const Setting& setting : settingsTable()) {
        const bool isUsual = setting.get(settings) == setting.get(preset) || !run.has(setting.needs);
        addUnless(isUsual || setting.key == "threads", "--set",
                  setting.key + '=' + setting.text(setting.get(settings)));
    }
    addUnless(step >= run.plan.lastStep(), "--stop-after", std::to_string(step));

    // The rest has no flags that are as short.
    QJsonObject config;
    if (options != DataOptions()) {
        config["data"] = QString::fromStdString(run.data.location);
        config["data_options"] = toJson(options);
    }
    if (!run.plan.changes().empty()) {
        config["changes"] = toJson(configOf(run))["changes"];
    }
    if (config.empty()) {
        return shellLine(words);
    }
    const QString json = QJsonDocument(config).toJson(QJsonDocument::Compact);
    return shellLine({"printf", "%s", json}) + " > " + name + ".json && " +
           shellLine(words << "--config" << name + ".json");
}

} // namespace disenib
