#include "app/Commands.h"
#include "app/DataFlags.h"
#include "app/Printing.h"
#include "app/ProgressBar.h"
#include "app/StopSignals.h"
#include "app/TrainFlags.h"
#include "model/live/Opening.h"
#include "model/live/OutputRule.h"
#include "model/storage/Messages.h"
#include "model/storage/Output.h"
#include "model/storage/RunFile.h"
#include "model/system/Platform.h"
#include "model/training/Cost.h"
#include "model/training/NewRun.h"
#include "model/training/Training.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <thread>

// The command `train`, which trains a new run or continues one.
namespace disenib {
namespace {

QString progressNote(int step, const Metrics& latest) {
    if (std::isnan(latest.accuracy)) {
        return QCoreApplication::translate("Train", "step %1, R² %2").arg(step).arg(latest.r2, 0, 'f', 3);
    }
    return QCoreApplication::translate("Train", "step %1, accuracy %2").arg(step).arg(latest.accuracy, 0, 'f', 3);
}

struct RunAndData {
    Run run;
    Dataset data;
};

// `data` is where the run's data is, or was.
void checkOutPath(const TrainFlags& flags, const QString& data) {
    checkOutput(flags.outPath(), OutputKind::Run, QStringList(data) + flags.values("data") + flags.values("config"));
    const QFileInfo out(flags.outPath());
    const bool resumesInPlace = flags.isSet("resume") && out == QFileInfo(flags.value("resume"));
    if (out.isFile() && !resumesInPlace && !flags.isSet("force")) {
        throw Error(translatable("Train", "\"%1\" exists. Add --force to overwrite it, or continue it with --resume.")
                        .arg(flags.outPath()));
    }
}

RunAndData prepareNewRun(const Engine& engine, const TrainFlags& flags, const Config& config,
                         const std::atomic<bool>& stopRequested) {
    checkOutPath(flags, config.data);
    const Dataset data = loadShowingProgress(config.data, config.dataOptions, &stopRequested);
    if (!isDataName(config.data) || config.data == adultData) { // the other built-in data leaves nothing to guess
        printReport(data.report);
    }
    if (const std::optional<Text> note = unknownSettingsNote(config.unknownSettings)) {
        printMessage(*note);
    }
    Run run = newRun(engine, flags.config(&data).plan, data);
    return {std::move(run), data};
}

RunAndData prepareResumedRun(const Engine& engine, const TrainFlags& flags) {
    Run run = openRun(engine, flags.value("resume"));
    checkOutPath(flags, QString::fromStdString(run.data.location));
    flags.applyChanges(run);
    const Dataset data = loadRunData(run, flags);
    if (const std::optional<Text> warning = exactnessWarning(engine, run, flags.device(engine))) {
        printMessage(*warning);
    }
    return {std::move(run), data};
}

RunAndData prepareRun(const Engine& engine, const TrainFlags& flags, const std::atomic<bool>& stopRequested) {
    const Config config = flags.config(); // first, so that wrong usage is reported before any file
    if (flags.isSet("resume")) {
        return prepareResumedRun(engine, flags);
    }
    return prepareNewRun(engine, flags, config, stopRequested);
}

// Says so if the run needs much memory or time. Throws Error if it would not fit in memory.
void announceCost(const Engine& engine, const Run& run, const Dataset& data, Device device) {
    constexpr double gigabyte = 1e9;
    const double memory = footprintOf(run).memory;
    if (memory > 2 * gigabyte) {
        requireMemoryAndFileSpace(run);
        printMessage(translatable("Train", "This run needs about %1 GB of memory.").arg(std::round(memory / gigabyte)));
    }
    if (deservesEstimate(run)) {
        printMessage(translatable("Train", "The %1 steps left of this schedule take about %2 here.")
                         .arg(run.plan.lastStep() - run.step())
                         .arg(clockTime(estimatedSeconds(engine, run, data, device))));
    }
}

// A failure is only reported, because the disk may have room again by the end.
void saveMidway(const QString& path, const Run& run, const ProgressBar& bar) {
    try {
        writeRun(path, run);
    } catch (const Error& error) {
        bar.clear();
        printMessage(translatable("Train", "%1 Training goes on, and will try again.").arg(shown(error)));
    }
}

void trainUntil(Training& training, int lastStep, const QString& path, const std::atomic<bool>& stopRequested) {
    ProgressBar bar;
    QDeadlineTimer nextSave(saveInterval);
    const int firstStep = training.step();
    while (training.step() < lastStep && !stopRequested) {
        training.advance();
        const Run& run = training.run();
        const double fraction = static_cast<double>(training.step() - firstStep) / (lastStep - firstStep);
        bar.show(fraction, progressNote(training.step(), run.history.back()));
        if (nextSave.hasExpired()) {
            saveMidway(path, run, bar);
            nextSave.setRemainingTime(saveInterval);
        }
    }
    training.record();
}

// A core that training leaves idle does what the evaluation needs of the data alone.
std::jthread prepareOnSpareCore(const Engine& engine, const Run& run, const Dataset& data) {
    if (usableCores() <= run.plan.initial().threads) {
        return {};
    }
    return std::jthread([&engine, run, data](const std::stop_token& stop) {
        try {
            engine.prepareToEvaluate(run, data, [&stop](double /*done*/) {
                if (stop.stop_requested()) {
                    throw Cancelled();
                }
            });
        } catch (...) { // NOLINT(bugprone-empty-catch): the evaluation tries again, and reports a failure
        }
    });
}

void printOutcome(const Run& run, double seconds, const TrainFlags& flags) {
    Metrics figures; // an unfinished run gets no warnings
    if (run.isFinished()) {
        figures = run.metrics.value_or(run.liveMetricsAt(run.step()));
    } else {
        printMessage(translatable("Train", "Saved \"%1\" at step %2 of %3. --resume continues it.")
                         .arg(flags.outPath())
                         .arg(run.step())
                         .arg(run.plan.lastStep()));
    }
    QJsonObject result{{"steps", run.step()}, {"seconds", seconds}, {"finished", run.isFinished()}};
    reportWarnings(result, figures, run, flags);
    printResult(result, flags);
}

} // namespace

void trainCommand(const Engine& engine, const QStringList& arguments) {
    const TrainFlags flags(arguments);
    const int stopAfter = flags.stopAfter();
    const QString path = flags.outPath();
    const Device device = flags.device(engine);
    const std::atomic<bool>& stopRequested = stopOnSignals();
    const std::shared_ptr<void> lock = lockOutput(path);
    auto [run, data] = prepareRun(engine, flags, stopRequested);
    for (const std::string& key : flags.unusedSettings(run)) {
        printMessage(translatable("Train", "%1 has no effect on the method %2 with this data.")
                         .arg(key)
                         .arg(run.plan.initial().method));
    }
    announceCost(engine, run, data, device);

    const std::jthread preparing = flags.isSet("evaluate") ? prepareOnSpareCore(engine, run, data) : std::jthread();
    QElapsedTimer clock;
    clock.start();
    Training training(engine, std::move(run), data, device); // moved, so that thinned snapshots are freed
    try {
        trainUntil(training, std::min(stopAfter, training.run().plan.lastStep()), path, stopRequested);
    } catch (const Diverged& error) {
        writeRun(path, training.run());
        throw Error(translatable("Train", "%1 They are saved in \"%2\".").arg(shown(error)).arg(path));
    }
    const double seconds = static_cast<double>(clock.elapsed()) / 1000;
    run = training.run();
    writeRun(path, run);

    if (flags.isSet("evaluate") && !stopRequested) {
        exitOnSignals(); // the run is saved by now
        ProgressBar bar;
        run.metrics = engine.evaluate(run, data, bar.progress(), {});
        writeRun(path, run);
    }
    printOutcome(run, seconds, flags);
}

} // namespace disenib
