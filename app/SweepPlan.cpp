#include "app/SweepPlan.h"

#include "app/TrainFlags.h"
#include "model/data/Datasets.h"
#include "model/runs/RunFile.h"
#include "model/runs/RunSummary.h"

#include <QDir>
#include <QRegularExpression>

namespace disenib {
namespace {

using Variant = QList<std::pair<QString, QString>>; // keys and values

// The flags that every run gets, as they were given.
QStringList sharedArguments(const Flags& flags) {
    QStringList arguments;
    for (const QCommandLineOption& option : newRunOptions()) {
        const QString name = option.names().constFirst();
        if (flags.isSet(name) && option.valueName().isEmpty()) {
            arguments << "--" + name;
        }
        for (const QString& value : flags.isSet(name) ? flags.values(name) : QStringList()) {
            const bool isPath = name == "config" || (name == "data" && !isDataName(value));
            arguments << "--" + name << (isPath ? QFileInfo(value).absoluteFilePath() : value);
        }
    }
    return arguments;
}

QList<Variant> variantsOf(const Flags& flags, int seeds) {
    QList<Variant> variants{{}};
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
        for (const Variant& variant : std::exchange(variants, {})) {
            for (const QString& value : values) {
                variants << variant + Variant{{key, value.trimmed()}};
            }
        }
    }
    return variants;
}

// A setting with a flag of its own takes that flag's place, since the flag would win over --set.
QStringList withValue(QStringList arguments, const QString& key, const QString& value) {
    if (!QStringList{"method", "steps", "threads", "seed"}.contains(key)) {
        return arguments << "--set" << key + '=' + value;
    }
    if (const qsizetype place = arguments.indexOf("--" + key); place >= 0) {
        arguments.remove(place, 2);
    }
    return arguments << "--" + key << value;
}

} // namespace

std::vector<SweepJob> planSweep(const Flags& flags) {
    const int seeds = flags.countOf("seeds", maxSummaries);
    const QDir folder(QFileInfo(flags.value("out")).absoluteFilePath());
    // Runs side by side do better with a core each. The weights are the same.
    const QStringList shared =
        QStringList{"train", "--evaluate"} + sharedArguments(flags) +
        (flags.isSet("threads") || flags.value("jobs") == "1" ? QStringList() : QStringList{"--threads", "1"});
    std::vector<SweepJob> jobs;
    for (const Variant& variant : variantsOf(flags, seeds)) {
        QStringList arguments = shared;
        for (const auto& [key, value] : variant) {
            arguments = withValue(arguments, key, value);
        }
        const Settings settings = TrainFlags(arguments + QStringList{"--out", "run"}).config().plan.initial();
        arguments = shared;
        QString stem;
        for (const auto& [key, value] : variant) {
            const Setting* setting = key == "method" ? nullptr : &findSetting(key.toStdString());
            if (setting == nullptr || settings.has(setting->needs)) {
                arguments = withValue(arguments, key, value);
                stem += key + '-' + (setting == nullptr ? value : setting->text(setting->get(settings)).c_str()) + '_';
            }
        }
        for (qint64 offset = 0; offset < seeds; ++offset) {
            const QString seed = QString::number(settings.seed + offset);
            const QString name = stem + "seed-" + seed;
            const QString path = folder.filePath(name + runSuffix);
            if (std::ranges::count(jobs, name, &SweepJob::name) == 0) {
                jobs.push_back({name, path, withValue(arguments, "seed", seed) << "--out" << path});
            }
        }
    }
    return jobs;
}

QString shellLine(const QStringList& words) {
    static const QRegularExpression plain("^[A-Za-z0-9_./=,+-]+$");
    QStringList quoted;
    for (QString word : words) {
        if (word.contains('\n') || word.contains('\r')) {
            throw UsageError(
                translatable("Sweep", "\"%1\" holds a line break, so its command cannot be one line.").arg(word));
        }
        quoted << (plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', "'\\''") + '\'');
    }
    return quoted.join(' ');
}

} // namespace disenib
