#include "app/Commands.h"
#include "app/DataFlags.h"
#include "app/Printing.h"
#include "app/StopSignals.h"
#include "app/SweepFolder.h"
#include "app/TrainFlags.h"
#include "model/live/OutputRule.h"
#include "model/storage/Output.h"

#include <QDir>

// The command `sweep`, which trains and measures every combination of some settings.
namespace disenib {
namespace {

QList<QCommandLineOption> sweepOptions() {
    const QList<QCommandLineOption> own{
        {"out", QCoreApplication::translate("Sweep", "The folder for the runs and summary.json."), "FOLDER"},
        {"vary", QCoreApplication::translate("Sweep", "The values of a setting, or of method. May be repeated."),
         "KEY=V1,V2"},
        {"seeds", QCoreApplication::translate("Sweep", "Runs of each combination, from --seed on. The default is 1."),
         "N", "1"},
        {"jobs", QCoreApplication::translate("Sweep", "Runs at a time. The default is one a core, and at most 4."), "N",
         QString::number(Sweep::defaultRunsAtOnce())},
        {"print-commands",
         QCoreApplication::translate("Sweep", "Train nothing. Print a shell line for each unfinished run.")},
        jsonOption()};
    return own + newRunOptions();
}

} // namespace

void sweepCommand(const Engine& engine, const QStringList& arguments) {
    const Flags flags(arguments,
                      QCoreApplication::translate(
                          "Sweep", "Usage: disenib sweep --vary KEY=V1,V2 --out FOLDER [options]\n\n"
                                   "Trains and measures every combination. Started again, it skips what is finished."),
                      sweepOptions(), Flags::Operands::None);
    if (flags.value("out").isEmpty()) {
        throw UsageError(translatable("Sweep", "Name the folder to write with --out FOLDER."));
    }
    const bool onlyPrints = flags.isSet("print-commands");
    if (flags.isSet("jobs") && onlyPrints) {
        throw UsageError(translatable("Sweep", "Give --jobs or --print-commands, not both."));
    }
    const int runsAtOnce = flags.countOf("jobs", maxSummaries);
    const std::vector<SweepJob> jobs = planSweep(flags);
    const TrainFlags first(jobs.front().arguments);
    // Printed commands may be for other machines, so their device is not checked here.
    const Device device = onlyPrints ? Device::Cpu : first.device(engine);
    const Config config = first.config(); // all runs have the same data
    const Dataset data = loadShowingProgress(config.data, config.dataOptions);
    if (!isPublic(data.info)) {
        printReport(data.report);
    }
    const QString summary = QDir(flags.value("out")).filePath("summary.json");
    QDir().mkpath(flags.value("out"));
    checkOutput(summary, OutputKind::Export, flags.values("config"));
    const std::shared_ptr<void> lock = onlyPrints ? nullptr : lockOutput(summary);

    SweepFolder sweep(jobs, data);
    if (onlyPrints) {
        sweep.printCommands();
    } else {
        sweep.train(engine, {.runsAtOnce = runsAtOnce, .device = device}, stopOnSignals());
        printResult(sweep.writeSummary(summary), flags);
    }
    if (sweep.hasFailures()) {
        throw Exit(1);
    }
}

} // namespace disenib
