#include "app/TrainFlags.h"

#include "app/DataFlags.h"
#include "model/core/Presets.h"
#include "model/data/Datasets.h"
#include "model/runs/Messages.h"

namespace disenib {
namespace {

QString trainUsage() {
    return QCoreApplication::translate("Train", "Usage: disenib train --out RUN [options]\n"
                                                "       disenib train --resume RUN [options]\n\n"
                                                "Trains DisenIB and saves the run. Ctrl-C saves and stops.");
}

QList<QCommandLineOption> trainOptions() {
    return {
        {"out", QCoreApplication::translate("Train", "The run file to write."), "RUN"},
        {"resume", QCoreApplication::translate("Train", "Continue this run, in place unless --out is given."), "RUN"},
        {"data",
         QCoreApplication::translate(
             "Train", "A file or folder, or mnist-sample (the default), mnist, fashion-mnist or shapes."),
         "DATA"},
        {"preset", QCoreApplication::translate("Train", "classroom (the default)."), "NAME", "classroom"},
        {"method", QCoreApplication::translate("Train", "disenib (the default)."), "NAME", "disenib"},
        {"seed", QCoreApplication::translate("Train", "Short for --set seed=N."), "N"},
        {"steps",
         QCoreApplication::translate("Train", "Length of the schedule. With --resume, a larger N trains more."), "N"},
        {"threads", QCoreApplication::translate("Train", "Short for --set threads=N."), "N"},
        {"device", QCoreApplication::translate("Train", "cpu (the default). This build has no CUDA."), "NAME", "cpu"},
        {"config", QCoreApplication::translate("Train", "Settings as JSON, as \"inspect --json\" prints them."),
         "FILE"},
        {"set", QCoreApplication::translate("Train", "Change one setting. May be repeated."), "KEY=VALUE"},
        {"stop-after", QCoreApplication::translate("Train", "Save and stop after step N of the schedule."), "N"},
        {"evaluate", QCoreApplication::translate("Train", "Measure the full figures and store them in the run.")},
        {"force", QCoreApplication::translate("Train", "Overwrite an existing --out.")},
        jsonOption(),
    };
}

QString settingsHelp() {
    QString help = QCoreApplication::translate("Train", "Settings, with their defaults for MNIST; other data changes "
                                                        "some. Those marked * can also be set with --resume:");
    for (const Setting& setting : settingsTable()) {
        help += "\n  " + shown(translatable("Train", "%1: default %2, from %3 to %4")
                                   .arg(setting.key + (setting.applies == Applies::Live ? "*" : ""))
                                   .arg(setting.get({}))
                                   .arg(setting.minimum)
                                   .arg(setting.maximum));
        help += "\n      " + shown(setting.help);
    }
    return help;
}

Change assignment(const QString& key, const QString& text) {
    const Setting& setting = findSetting(key.toStdString());
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber) {
        throw UsageError(translatable("Train", "%1 needs a number such as 2 or 0.5, not \"%2\".").arg(key).arg(text));
    }
    setting.check(value);
    return {0, setting.key, value};
}

} // namespace

TrainFlags::TrainFlags(const QStringList& arguments)
    : Flags(arguments, trainUsage(), trainOptions() + dataChoiceOptions(), Operands::None, settingsHelp()) {
    if (outPath().isEmpty()) {
        throw UsageError(
            translatable("Train", "Name the run to write with --out RUN, or continue one with --resume RUN."));
    }
    if (isSet("resume") && (isSet("preset") || isSet("config") || isSet("method"))) {
        throw UsageError(
            translatable("Train", "A resumed run keeps its settings: leave out --preset, --method and --config."));
    }
    if (isSet("resume") && withDataFlags({}, *this) != DataOptions()) {
        throw UsageError(translatable(
            "Train", "A resumed run remembers how its data is read: leave out the flags that change that."));
    }
    if (isSet("config")) {
        m_configFile = readConfigFile(value("config"));
    }
    requireKnownMethod(value("method"));
    if (value("device") == "cuda") {
        throw Error(translatable("Train", "This build cannot train with CUDA. Use --device cpu."));
    }
    if (value("device") != "cpu") {
        throw UsageError(translatable("Train", "--device must be cpu or cuda, not \"%1\".").arg(value("device")));
    }
}

QString TrainFlags::outPath() const {
    return value(isSet("out") ? "out" : "resume");
}

int TrainFlags::stopAfter() const {
    bool isNumber = true;
    const int step = isSet("stop-after") ? value("stop-after").toInt(&isNumber) : std::numeric_limits<int>::max();
    if (!isNumber || step < 0) {
        throw UsageError(translatable("Train", "--stop-after needs a step, not \"%1\".").arg(value("stop-after")));
    }
    return step;
}

std::vector<Change> TrainFlags::assignments() const {
    std::vector<Change> all;
    for (const QString& pair : values("set")) {
        if (!pair.contains('=')) {
            throw UsageError(translatable("Train", "--set needs KEY=VALUE, not \"%1\".").arg(pair));
        }
        all.push_back(assignment(pair.section('=', 0, 0).trimmed(), pair.section('=', 1)));
    }
    for (const char* key : {"seed", "steps", "threads"}) {
        if (isSet(key)) {
            all.push_back(assignment(key, value(key)));
        }
    }
    return all;
}

Config TrainFlags::config(const Dataset* data) const {
    const std::string preset = value("preset").toStdString();
    Config config =
        configFromJson(m_configFile, data == nullptr ? presetSettings(preset)
                                                     : presetSettings(preset, data->info, data->train.imageShape()));
    config.dataOptions = withDataFlags(config.dataOptions, *this);
    Settings settings = config.plan.initial();
    std::vector<Change> changes = config.plan.changes();
    for (const Change& given : assignments()) {
        findSetting(given.key).set(settings, given.value);
        std::erase_if(changes, [&](const Change& change) { return change.key == given.key; });
    }
    config.plan = Plan(settings, changes);
    if (isSet("data") || config.data.isEmpty()) {
        config.data = isSet("data") ? value("data") : builtInData;
    }
    return config;
}

void TrainFlags::applyChanges(Run& run) const {
    for (const Change& given : assignments()) {
        run.plan.change({run.changeStep(), given.key, given.value});
    }
}

} // namespace disenib
