#include "app/DataFlags.h"
#include "app/ProgressBar.h"
#include "app/SweepPlan.h"
#include "app/TrainFlags.h"
#include "model/core/Crew.h"
#include "model/runs/Messages.h"
#include "model/runs/Output.h"
#include "model/runs/RunFile.h"
#include "model/runs/Trials.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <deque>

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
                QString::number(std::min(usableCores(), 4))},
               {"print-commands",
                QCoreApplication::translate("Sweep", "Train nothing. Print a shell line for each unfinished run.")},
               jsonOption()} +
           newRunOptions();
}

// The runs of a sweep, and what has become of each.
class Sweep {
public:
    Sweep(std::vector<SweepJob> jobs, Dataset data) : m_jobs(std::move(jobs)), m_data(std::move(data)) {
        for (const SweepJob& job : m_jobs) {
            if (const QStringList arguments = workLeft(job); !arguments.empty()) {
                m_waiting.push_back({&job, arguments});
            }
        }
        m_skipped = std::ssize(m_trials);
    }

    void printCommands() const {
        QStringList lines;
        for (const auto& [job, arguments] : m_waiting) {
            lines << shellLine(QStringList(QCoreApplication::applicationFilePath()) + arguments);
        }
        std::ranges::for_each(lines, printOutput);
    }

    void run(int jobCount, const std::atomic<bool>& stop) {
        ProgressBar bar;
        std::list<std::pair<const SweepJob*, QProcess>> running;
        const auto total = static_cast<double>(m_waiting.size());
        bool stopping = false;
        while (!running.empty() || (!m_waiting.empty() && !stop)) {
            for (; std::ssize(running) < jobCount && !m_waiting.empty() && !stop; m_waiting.pop_front()) {
                auto& [job, process] = running.emplace_back();
                job = m_waiting.front().first;
                process.start(QCoreApplication::applicationFilePath(), m_waiting.front().second);
            }
            if (stop && !std::exchange(stopping, true)) {
                std::ranges::for_each(running, [](auto& entry) { entry.second.terminate(); }); // each saves
            }
            bar.show(1 - static_cast<double>(m_waiting.size() + running.size()) / total);
            for (auto entry = running.begin(); entry != running.end();) {
                entry->second.waitForFinished(50);
                if (entry->second.state() != QProcess::NotRunning) {
                    ++entry;
                    continue;
                }
                bar.clear();
                collect(*entry->first, entry->second, stop);
                entry = running.erase(entry);
            }
        }
    }

    QJsonObject writeSummary(const QString& path) const {
        std::vector<Trial> trials;
        for (const SweepJob& job : m_jobs) {
            if (m_trials.contains(job.name)) {
                trials.push_back(m_trials.at(job.name));
            }
        }
        writeAtomically(path, [&](const Sink& write) {
            write(QJsonDocument(summaryOf(trials, m_failures)).toJson(QJsonDocument::Compact));
        });
        return {{"summary", path},
                {"runs", std::ssize(trials) + 0LL},
                {"skipped", m_skipped},
                {"failed", m_failures.size()},
                {"finished", trials.size() == m_jobs.size()}};
    }

    [[nodiscard]] bool hasFailures() const { return !m_failures.empty(); }

private:
    // The arguments that finish the job. None if it is finished, or cannot be.
    QStringList workLeft(const SweepJob& job) {
        if (!QFileInfo::exists(job.path)) {
            return job.arguments;
        }
        try {
            const Run run = readRun(job.path);
            const Plan wanted = TrainFlags(job.arguments).config(&m_data).plan;
            Settings settings = wanted.initial();
            settings.threads = run.plan.initial().threads;
            if (run.plan != Plan(settings, wanted.changes()) || run.data.fingerprint != m_data.info.fingerprint) {
                throw Error(translatable("Sweep", "\"%1\" has other settings or data. Move it, or use another --out.")
                                .arg(job.path));
            }
            if (!run.isFinished() || !run.figures) {
                return {"train",    "--evaluate",
                        "--resume", job.path,
                        "--data",   QString::fromStdString(m_data.info.location),
                        "--device", TrainFlags(job.arguments).value("device")};
            }
            m_trials[job.name] = trialOf(run, job.name);
        } catch (const Error& error) {
            fail(job, shown(error));
        }
        return {};
    }

    void collect(const SweepJob& job, QProcess& process, bool stopped) {
        if (workLeft(job).empty()) {
            if (m_trials.contains(job.name)) {
                printMessage(shown(translatable("Sweep", "%1 is done.").arg(job.name)));
            }
        } else if (!stopped) {
            const QString last =
                QString::fromLocal8Bit(process.readAllStandardError()).trimmed().section("disenib: ", -1);
            fail(job, process.error() == QProcess::FailedToStart || process.exitStatus() == QProcess::CrashExit
                          ? process.errorString()
                          : last);
        }
    }

    void fail(const SweepJob& job, const QString& reason) {
        m_failures[job.name] = reason;
        printMessage(shown(translatable("Sweep", "%1 failed: %2").arg(job.name).arg(reason)));
    }

    std::vector<SweepJob> m_jobs;
    Dataset m_data;
    std::deque<std::pair<const SweepJob*, QStringList>> m_waiting;
    std::map<QString, Trial> m_trials;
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
    if (!flags.isSet("print-commands")) { // the commands may be for other machines
        std::ignore = first.device(engine);
    }
    const Dataset data = loadShowingProgress(first.config().data, first.config().dataOptions);
    const QString summary = QDir(flags.value("out")).filePath("summary.json");
    QDir().mkpath(flags.value("out"));
    requireWritable(summary);

    Sweep sweep(jobs, data);
    if (flags.isSet("print-commands")) {
        sweep.printCommands();
    } else {
        sweep.run(jobCount, stopOnSignals());
        printResult(sweep.writeSummary(summary), flags);
    }
    if (sweep.hasFailures()) {
        throw AlreadyReported();
    }
}

} // namespace disenib
