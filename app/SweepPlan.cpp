#include "app/SweepPlan.h"

#include "app/TrainFlags.h"
#include "model/data/Datasets.h"
#include "model/storage/RunFile.h"
#include "model/storage/RunSummary.h"

#include <QDir>
#include <QRegularExpression>

// Turns the flags of `sweep` into one `train` command for each run.
namespace disenib {
namespace {

// One value for each key that --vary names.
using Variant = QList<std::pair<QString, QString>>;

// The arguments that every run gets, with the flags as they were given.
QStringList sharedArguments(const Flags& flags) {
    QStringList arguments{"train", "--evaluate"};
    for (const QCommandLineOption& option : newRunOptions()) {
        const QString name = option.names().constFirst();
        if (!flags.isSet(name)) {
            continue;
        }
        if (option.valueName().isEmpty()) {
            arguments << "--" + name;
        }
        for (const QString& value : flags.values(name)) {
            const bool isPath = name == "config" || (name == "data" && !isDataName(value));
            arguments << "--" + name << (isPath ? QFileInfo(value).absoluteFilePath() : value);
        }
    }
    // Runs side by side do better with a core each. The weights are the same.
    if (!flags.isSet("threads") && flags.value("jobs") != "1") {
        arguments << "--threads"
                  << "1";
    }
    return arguments;
}

QList<Variant> withEachValue(const QList<Variant>& variants, const QString& key, const QStringList& values) {
    QList<Variant> combined;
    for (const Variant& variant : variants) {
        for (const QString& value : values) {
            combined << variant + Variant{{key, value.trimmed()}};
        }
    }
    return combined;
}

QList<Variant> variantsOf(const Flags& flags, int seeds) {
    QList<Variant> variants{Variant()};
    QStringList keys{"seed"};
    for (const QString& list : flags.values("vary")) {
        const QString key = list.section('=', 0, 0).trimmed();
        const QStringList values = list.section('=', 1).split(',');
        if (!list.contains('=') || keys.contains(key)) {
            throw UsageError(
                translatable("Sweep", "--vary needs KEY=V1,V2, once for each key, not \"%1\". --seeds varies the seed.")
                    .arg(list));
        }
        keys << key;
        if (variants.size() * values.size() * seeds > maxSummaries) {
            throw UsageError(translatable("Sweep", "A sweep may have up to %1 runs.").arg(maxSummaries));
        }
        variants = withEachValue(variants, key, values);
    }
    return variants;
}

// A setting with a flag of its own takes that flag's place, since the flag would win over --set.
QStringList withValue(QStringList arguments, const QString& key, const QString& value) {
    const bool hasOwnFlag = QStringList{"method", "steps", "threads", "seed"}.contains(key);
    if (hasOwnFlag) {
        const qsizetype place = arguments.indexOf("--" + key);
        if (place >= 0) {
            arguments.remove(place, 2);
        }
        arguments << "--" + key << value;
    } else {
        arguments << "--set" << key + '=' + value;
    }
    return arguments;
}

QStringList withVariant(QStringList arguments, const Variant& variant) {
    for (const auto& [key, value] : variant) {
        arguments = withValue(arguments, key, value);
    }
    return arguments;
}

// The settings that `train` would take from these arguments. It throws as `train` would.
Settings settingsFrom(const QStringList& arguments) {
    return TrainFlags(arguments + QStringList{"--out", "run"}).config().plan.initial();
}

Variant withoutUnusedSettings(const Variant& variant, const Settings& settings) {
    Variant used;
    for (const auto& [key, value] : variant) {
        if (key == "method" || settings.has(findSetting(key.toStdString()).needs)) {
            used.append({key, value});
        }
    }
    return used;
}

// As in "method-vib_beta-0.1_". A value is in its shortest form, so that 0.10 and 0.1 name one run.
QString namePrefix(const Variant& variant, const Settings& settings) {
    QString prefix;
    for (const auto& [key, value] : variant) {
        QString text = value;
        if (key != "method") {
            const Setting& setting = findSetting(key.toStdString());
            text = QString::fromStdString(setting.text(setting.get(settings)));
        }
        prefix += key + '-' + text + '_';
    }
    return prefix;
}

} // namespace

std::vector<SweepJob> planSweep(const Flags& flags) {
    const int seeds = flags.countOf("seeds", maxSummaries);
    const QDir folder(QFileInfo(flags.value("out")).absoluteFilePath());
    const QStringList shared = sharedArguments(flags);
    std::vector<SweepJob> jobs;
    for (const Variant& variant : variantsOf(flags, seeds)) {
        const Settings settings = settingsFrom(withVariant(shared, variant));
        const Variant used = withoutUnusedSettings(variant, settings);
        for (qint64 offset = 0; offset < seeds; ++offset) {
            const QString seed = QString::number(settings.seed + offset);
            const QString name = namePrefix(used, settings) + "seed-" + seed;
            if (std::ranges::count(jobs, name, &SweepJob::name) > 0) {
                continue;
            }
            const QString path = folder.filePath(name + runSuffix);
            QStringList arguments = withValue(withVariant(shared, used), "seed", seed);
            arguments << "--out" << path;
            jobs.push_back({name, path, arguments});
        }
    }
    return jobs;
}

} // namespace disenib
