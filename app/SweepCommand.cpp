#include "app/DataFlags.h"
#include "app/ProgressBar.h"
#include "app/SweepPlan.h"
#include "app/TrainFlags.h"
#include "model/runs/Messages.h"
#include "model/runs/Output.h"
#include "model/runs/RunFile.h"
#include "model/runs/RunSummary.h"
#include "model/training/Sweep.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>

namespace disenib {
namespace {

QList<QCommandLineOption> sweepOptions() {
    return QList<QCommandLineOption>{
               {"out", QCoreApplication::translate("Sweep", "The folder for the runs and summary.json."), "FOLDER"},
               {"vary", QCoreApplication::translate("Sweep", "The values of a setting, or of method. May be repeated."),
                "KEY=V1,V2"},
               {"seeds",
                QCoreApplication::translate("Sweep", "Runs of each combination, from --seed on. The default is 1."),
                "N", "1"},
               {"jobs",
                QCoreApplication::translate("Sweep", "Runs at a time. The default is one a core, and at most 4."), "N",
                QString::number(Sweep::defaultRunsAtOnce())},
               {"print-commands",
                QCoreApplication::translate("Sweep", "Train nothing. Print a shell line for each unfinished run.")},
               jsonOption()} +
           newRunOptions();
}

// The files of a sweep's runs, and what has become of each.
class SweepFolder {
public:
    SweepFolder(std::vector<SweepJob> jobs, Dataset data) : m_jobs(std::move(jobs)), m_data(std::move(data)) {
        std::ranges::copy_if(m_jobs, std::back_inserter(m_waiting),
                             [this](const SweepJob& job) { return isWaiting(job); });
        m_skipped = std::ssize(m_summaries);
    }

    void printCommands() const {
        QStringList lines;
        for (const SweepJob& job : m_waiting) {
            const QStringList resume{"train",    "--evaluate",
                                     "--resume", job.path,
                                     "--data",   QString::fromStdString(m_data.info.location),
                                     "--device", TrainFlags(job.arguments).value("device")};
            lines << shellLine(QStringList(QCoreApplication::applicationFilePath()) +
                               (QFileInfo(job.path).isFile() ? resume : job.arguments));
        }
        std::ranges::for_each(lines, printOutput);
    }

    void train(const Engine& engine, Sweep sweep, const std::atomic<bool>& stop) {
        ProgressBar bar;
        std::vector<QDeadlineTimer> nextSave(m_waiting.size());
        std::vector<std::shared_ptr<void>> locks(m_waiting.size());
        for (const SweepJob& job : m_waiting) {
            sweep.settings.push_back(planOf(job).initial());
        }
        sweep.start = [&](int index) {
            const SweepJob& job = m_waiting[index];
            requireWritable(job.path);
            locks[index] = lockOutput(job.path);
            nextSave[index].setRemainingTime(saveInterval);
            return QFileInfo::exists(job.path) ? readRun(job.path) : newRun(engine, planOf(job), m_data);
        };
        sweep.recorded = [&](int index, const Run& run) {
            const SweepJob& job = m_waiting[index];
            if (run.isFinished() || stop || nextSave[index].hasExpired()) {
                writeRun(job.path, run);
                nextSave[index].setRemainingTime(saveInterval);
            }
            if (run.metrics) {
                locks[index].reset();
                m_summaries[job.name] = summaryOf(run, job.name);
                bar.clear();
                printMessage(shown(translatable("Sweep", "%1 is done.").arg(job.name)));
            }
        };
        sweep.failed = [&](int index, const std::exception& failure) {
            bar.clear();
            fail(m_waiting[index], shown(failure));
        };
        try {
            sweep.train(engine, m_data, [&](double fraction) { stop ? throw Cancelled() : bar.show(fraction); });
        } catch (const Cancelled&) {
            bar.clear();
            printMessage(shown(translatable("Sweep", "Stopped. The same command continues the sweep.")));
        }
    }

    QJsonObject writeSummary(const QString& path) const {
        std::vector<RunSummary> summaries;
        for (const SweepJob& job : m_jobs) {
            if (m_summaries.contains(job.name)) {
                summaries.push_back(m_summaries.at(job.name));
            }
        }
        writeAtomically(path, [&](const Sink& write) {
            write(QJsonDocument(sweepSummary(summaries, m_failures)).toJson(QJsonDocument::Compact));
        });
        return {{"summary", path},
                {"runs", std::ssize(summaries) + 0LL},
                {"skipped", m_skipped},
                {"failed", m_failures.size()},
                {"finished", summaries.size() == m_jobs.size()}};
    }

    [[nodiscard]] bool hasFailures() const { return !m_failures.empty(); }

private:
    [[nodiscard]] Plan planOf(const SweepJob& job) const { return TrainFlags(job.arguments).config(&m_data).plan; }

    // False if the job is finished, or its file is another run's.
    bool isWaiting(const SweepJob& job) {
        if (!QFileInfo::exists(job.path)) {
            return true;
        }
        try {
            const Run run = readRun(job.path);
            const Plan wanted = planOf(job);
            Settings settings = wanted.initial();
            settings.threads = run.plan.initial().threads;
            if (run.plan != Plan(settings, wanted.changes()) || run.data.fingerprint != m_data.info.fingerprint) {
                throw Error(translatable("Sweep", "\"%1\" has other settings or data. Move it, or use another --out.")
                                .arg(job.path));
            }
            if (!run.isFinished() || !run.metrics) {
                return true;
            }
            m_summaries[job.name] = summaryOf(run, job.name);
        } catch (const Error& error) {
            fail(job, shown(error));
        }
        return false;
    }

    void fail(const SweepJob& job, const QString& reason) {
        m_failures[job.name] = reason;
        printMessage(shown(translatable("Sweep", "%1 failed: %2").arg(job.name).arg(reason)));
    }

    std::vector<SweepJob> m_jobs;
    Dataset m_data;
    std::vector<SweepJob> m_waiting;
    std::map<QString, RunSummary> m_summaries;
    QJsonObject m_failures;
    qint64 m_skipped = 0;
};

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
    if (flags.isSet("jobs") && flags.isSet("print-commands")) {
        throw UsageError(translatable("Sweep", "Give --jobs or --print-commands, not both."));
    }
    const int jobCount = flags.countOf("jobs", 1000);
    const std::vector<SweepJob> jobs = planSweep(flags);
    const TrainFlags first(jobs.front().arguments);
    // Printed commands may be for other machines.
    const Device device = flags.isSet("print-commands") ? Device::Cpu : first.device(engine);
    const Dataset data = loadShowingProgress(first.config().data, first.config().dataOptions);
    if (!isPublic(data.info)) {
        printReport(data.report);
    }
    const QString summary = QDir(flags.value("out")).filePath("summary.json");
    QDir().mkpath(flags.value("out"));
    requireWritable(summary);
    const std::shared_ptr<void> lock = flags.isSet("print-commands") ? nullptr : lockOutput(summary);

    SweepFolder sweep(jobs, data);
    if (flags.isSet("print-commands")) {
        sweep.printCommands();
    } else {
        sweep.train(engine, {.runsAtOnce = jobCount, .device = device}, stopOnSignals());
        printResult(sweep.writeSummary(summary), flags);
    }
    if (sweep.hasFailures()) {
        throw Exit(1);
    }
}

} // namespace disenib
