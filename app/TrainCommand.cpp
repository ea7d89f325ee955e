#include "app/DataFlags.h"
#include "app/ProgressBar.h"
#include "app/TrainFlags.h"
#include "model/data/Datasets.h"
#include "model/live/Opening.h"
#include "model/runs/Messages.h"
#include "model/runs/Output.h"
#include "model/runs/RunFile.h"
#include "model/system/Platform.h"
#include "model/training/Training.h"

#include <QFileInfo>

#include <csignal>

namespace disenib {
namespace {

std::pair<Run, Dataset> prepare(const Engine& engine, const TrainFlags& flags, const std::atomic<bool>& stopRequested) {
    const bool resuming = flags.isSet("resume");
    const Config config = flags.config();
    const QFileInfo out(flags.outPath());
    const bool inPlace = resuming && out == QFileInfo(flags.value("resume"));
    if (out.isFile() && !inPlace && !flags.isSet("force")) {
        throw Error(translatable("Train", "\"%1\" exists. Add --force to overwrite it, or continue it with --resume.")
                        .arg(flags.outPath()));
    }
    requireWritable(flags.outPath());
    if (!resuming) {
        const Dataset data = loadShowingProgress(config.data, config.dataOptions, &stopRequested);
        if (!isDataName(config.data) || config.data == adultData) {
            printReport(data.report);
        }
        if (const std::optional<Text> note = unknownSettingsNote(config.unknownSettings)) {
            printMessage(shown(*note));
        }
        return {newRun(engine, flags.config(&data).plan, data), data};
    }
    Run run = openRun(engine, flags.value("resume"));
    flags.applyChanges(run);
    const Dataset data = loadRunData(run, flags);
    if (const std::optional<Text> warning = exactnessWarning(engine, run, flags.device(engine))) {
        printMessage(shown(*warning));
    }
    return {std::move(run), data};
}

void trainUntil(Training& training, int lastStep, const QString& path, const std::atomic<bool>& stopRequested) {
    ProgressBar bar;
    QElapsedTimer sinceSave;
    sinceSave.start();
    const int firstStep = training.step();
    while (training.step() < lastStep && !stopRequested) {
        training.advance();
        bar.show(
            static_cast<double>(training.step() - firstStep) / (lastStep - firstStep),
            (training.run().data.hasClasses() ? QCoreApplication::translate("Train", "step %1, accuracy %2")
                                              : QCoreApplication::translate("Train", "step %1, R² %2"))
                .arg(training.step())
                .arg(std::fmin(training.run().history.back().accuracy, training.run().history.back().r2), 0, 'f', 3));
        if (sinceSave.hasExpired(std::chrono::milliseconds(saveInterval).count())) {
            try {
                writeRun(path, training.run());
            } catch (const Error& error) { // the disk may have room again by the end
                bar.clear();
                printMessage(
                    shown(translatable("Train", "%1 Training goes on, and will try again.").arg(shown(error))));
            }
            sinceSave.restart();
        }
    }
    training.record();
}

} // namespace

void trainCommand(const Engine& engine, const QStringList& arguments) {
    const TrainFlags flags(arguments);
    const int stopAfter = flags.stopAfter();
    const QString path = flags.outPath();
    const Device device = flags.device(engine);
    const std::atomic<bool>& stopRequested = stopOnSignals();
    const std::shared_ptr<void> lock = lockOutput(path);
    auto [run, data] = prepare(engine, flags, stopRequested);
    for (const std::string& key : flags.unusedSettings(run)) {
        printMessage(shown(translatable("Train", "%1 has no effect on the method %2 with this data.")
                               .arg(key)
                               .arg(run.plan.initial().method)));
    }
    if (const double memory = footprintOf(run).memory; memory > 2e9) {
        requireRoom(run);
        printMessage(
            shown(translatable("Train", "This run needs about %1 GB of memory.").arg(std::round(memory / 1e9))));
    }
    if (deservesEstimate(run)) {
        printMessage(shown(translatable("Train", "The %1 steps left of this schedule take about %2 here.")
                               .arg(run.plan.lastStep() - run.step())
                               .arg(clockTime(estimatedSeconds(engine, run, data, device)))));
    }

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
        for (const int signal : stopSignals()) { // the run is safe by now
            std::signal(signal, SIG_DFL);
        }
        ProgressBar bar;
        run.metrics = engine.evaluate(run, data, [&](double fraction) { bar.show(fraction); }, {});
        writeRun(path, run);
    }
    if (!run.isFinished()) {
        printMessage(shown(translatable("Train", "Saved \"%1\" at step %2 of %3. --resume continues it.")
                               .arg(path)
                               .arg(run.step())
                               .arg(run.plan.lastStep())));
    }
    QJsonObject result{{"steps", run.step()}, {"seconds", seconds}, {"finished", run.isFinished()}};
    addWarnings(result, run.isFinished() ? run.metrics.value_or(run.liveMetricsAt(run.step())) : Metrics(), flags);
    printResult(result, flags);
}

} // namespace disenib
