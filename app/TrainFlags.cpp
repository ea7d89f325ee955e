#include "app/TrainFlags.h"

#include "app/DataFlags.h"
#include "app/Printing.h"
#include "model/run/ActiveNetworks.h"
#include "model/storage/Messages.h"

// The flags of `train`, and the run that they ask for.
namespace disenib {
namespace {

QString trainUsage() {
    return QCoreApplication::translate("Train",
                                       "Usage: disenib train --out RUN [options]\n"
                                       "       disenib train --resume RUN [options]\n\n"
                                       "Trains DisenIB or a baseline, and saves the run. Ctrl-C saves and stops.");
}

QList<QCommandLineOption> trainOptions() {
    return {
        {"out", QCoreApplication::translate("Train", "The run file to write."), "RUN"},
        {"resume", QCoreApplication::translate("Train", "Continue this run, in place unless --out is given."), "RUN"},
        {"stop-after", QCoreApplication::translate("Train", "Save and stop after step N of the schedule."), "N"},
        {"evaluate", QCoreApplication::translate("Train", "Measure the full figures and store them in the run.")},
        {"force", QCoreApplication::translate("Train", "Overwrite an existing --out.")},
        jsonOption(),
    };
}

QString settingsHelp() {
    QString help = QCoreApplication::translate(
        "Train", "Settings, with the classroom defaults of DisenIB on MNIST; other data, methods and presets change "
                 "some. Those marked * can also be set with --resume:");
    const Settings defaults = presetSettings("classroom");
    for (const Setting& setting : settingsTable()) {
        const Text line = setting.choices.empty() ? translatable("Train", "%1: default %2, from %3 to %4")
                                                  : translatable("Train", "%1: default %2, one of %5");
        help += "\n  " + shown(line.arg(setting.key + (setting.section == Section::Live ? "*" : ""))
                                   .arg(setting.text(setting.get(defaults)))
                                   .arg(setting.minimum)
                                   .arg(setting.maximum)
                                   .arg(listOf(setting.choices, &Setting::Choice::name)));
        help += "\n      " + shown(setting.help);
    }
    return help;
}

Device deviceNamedBy(const Flags& flags) {
    return flags.choiceOf("device", {"cpu", "cuda"}) == 0 ? Device::Cpu : Device::Cuda;
}

Change assignment(const QString& key, const QString& text) {
    const Setting& setting = findSetting(key.toStdString());
    return {0, setting.key, setting.parse(text.trimmed().toStdString())};
}

} // namespace

QList<QCommandLineOption> newRunOptions() {
    const QList<QCommandLineOption> own{
        {"data",
         QCoreApplication::translate("Train", "A file or folder, or mnist (the default), mnist-sample, "
                                              "coloured-mnist, fashion-mnist, shapes or adult."),
         "DATA"},
        {"preset", QCoreApplication::translate("Train", "classroom (the default), best or paper."), "NAME",
         "classroom"},
        {"method",
         QCoreApplication::translate("Train", "disenib (the default), vib, nib, squared-vib, squared-nib or plain."),
         "NAME", "disenib"},
        {"seed", QCoreApplication::translate("Train", "Short for --set seed=N."), "N"},
        {"steps",
         QCoreApplication::translate("Train", "Length of the schedule. With --resume, a larger N trains more."), "N"},
        {"threads", QCoreApplication::translate("Train", "Short for --set threads=N."), "N"},
        {"device", QCoreApplication::translate("Train", "cpu (the default) or cuda."), "NAME", "cpu"},
        {"config", QCoreApplication::translate("Train", "Settings as JSON, as \"inspect --json\" prints them."),
         "FILE"},
        {"set", QCoreApplication::translate("Train", "Change one setting. May be repeated."), "KEY=VALUE"},
    };
    return own + dataChoiceOptions();
}

TrainFlags::TrainFlags(const QStringList& arguments)
    : Flags(arguments, trainUsage(), trainOptions() + newRunOptions(), Operands::None, settingsHelp()) {
    if (outPath().isEmpty()) {
        throw UsageError(
            translatable("Train", "Name the run to write with --out RUN, or continue one with --resume RUN."));
    }
    if (isSet("resume") && (isSet("preset") || isSet("config") || isSet("method"))) {
        throw UsageError(
            translatable("Train", "A resumed run keeps its settings: leave out --preset, --method and --config."));
    }
    if (isSet("resume")) {
        refuseDataFlagsForRun(*this);
    }
    if (isSet("config")) {
        m_configFile = readConfigFile(value("config"));
    }
    if (isSet("method")) {
        overrideMethod();
    }
    std::ignore = deviceNamedBy(*this); // throws for an unknown name
}

// --method wins over the config file's method, and then takes its own β and noise from the preset.
void TrainFlags::overrideMethod() {
    if (m_configFile.contains("method") && m_configFile.value("method") != value("method")) {
        for (const char* key : {"beta", "t_sigma", "nib_penalty"}) {
            m_configFile.remove(key);
        }
    }
    m_configFile["method"] = value("method");
}

Device TrainFlags::device(const Engine& engine) const {
    const Device named = deviceNamedBy(*this);
    if (named == Device::Cuda) {
        if (const std::optional<Text> reason = engine.whyNoCuda()) {
            throw Error(translatable("Train", "%1 Use --device cpu.").arg(shown(*reason)));
        }
    }
    return named;
}

std::vector<std::string> TrainFlags::unusedSettings(const Run& run) const {
    std::vector<std::string> keys;
    for (const Change& given : assignments()) {
        if (!run.has(findSetting(given.key).needs)) {
            keys.push_back(given.key);
        }
    }
    return keys;
}

QString TrainFlags::outPath() const {
    return value(isSet("out") ? "out" : "resume");
}

int TrainFlags::stopAfter() const {
    if (!isSet("stop-after")) {
        return std::numeric_limits<int>::max();
    }
    bool isNumber = false;
    const int step = value("stop-after").toInt(&isNumber);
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

Settings TrainFlags::preset(const Dataset* data) const {
    std::string name = value("preset").toStdString();
    if (!isSet("preset") && m_configFile.contains("preset")) {
        name = m_configFile["preset"].toString().toStdString();
    }
    const std::string method = m_configFile["method"].toString("disenib").toStdString();
    if (data == nullptr) {
        return presetSettings(name, method);
    }
    return presetSettings(name, data->info, data->train.inputShape(), method);
}

Config TrainFlags::config(const Dataset* data) const {
    QJsonObject file = m_configFile;
    file.remove("preset");
    Config config = configFromJson(file, preset(data));
    config.dataOptions = withDataFlags(config.dataOptions, *this);
    Settings settings = config.plan.initial();
    std::vector<Change> changes = config.plan.changes();
    for (const Change& given : assignments()) {
        findSetting(given.key).set(settings, given.value);
        std::erase_if(changes, [&](const Change& change) { return change.key == given.key; });
    }
    if (data != nullptr) {
        refuseIdleDataFlags(*this, *data);
        const Settings asked = std::exchange(settings, fittedTo(settings, data->info));
        for (const Change& given : assignments()) {
            const Setting& setting = findSetting(given.key);
            if (setting.get(settings) != setting.get(asked)) {
                throw UsageError(translatable("Train", "%1=%2 does not apply to this kind of data. Leave it out.")
                                     .arg(given.key)
                                     .arg(setting.text(given.value)));
            }
        }
    }
    config.plan = Plan(settings, changes);
    if (isSet("data")) {
        config.data = value("data");
    } else if (config.data.isEmpty()) {
        config.data = defaultData;
    }
    return config;
}

void TrainFlags::applyChanges(Run& run) const {
    for (Change change : assignments()) {
        change.step = run.changeStep();
        if (!isSet("steps")) { // with more steps to come, any change has an effect
            if (const std::optional<Text> reason = whyWithoutEffect(run, change)) {
                printMessage(*reason);
            }
        }
        run.plan.change(change);
    }
}

} // namespace disenib
