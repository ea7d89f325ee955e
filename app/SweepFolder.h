#pragma once

#include "app/SweepPlan.h"
#include "model/storage/RunSummary.h"
#include "model/training/Sweep.h"

#include <QDeadlineTimer>
#include <atomic>

// The files of a sweep's runs, and what has become of each.
namespace disenib {

class ProgressBar;

class SweepFolder {
public:
    // Reads the runs that exist. A finished one is skipped, and one with other settings or data has failed.
    SweepFolder(std::vector<SweepJob> jobs, Dataset data);

    // One shell line for each unfinished run.
    void printCommands() const;
    // Trains the unfinished runs, until all are done or `stop` is set.
    void train(const Engine& engine, Sweep sweep, const std::atomic<bool>& stop);
    // Returns what the command prints.
    [[nodiscard]] QJsonObject writeSummary(const QString& path) const;

    [[nodiscard]] bool hasFailures() const { return !m_failures.empty(); }

private:
    struct UnfinishedRun {
        SweepJob job;
        QDeadlineTimer nextSave;
        std::shared_ptr<void> lock;
    };

    [[nodiscard]] Plan planOf(const SweepJob& job) const;
    [[nodiscard]] Run readMatchingRun(const SweepJob& job) const;
    void addJob(const SweepJob& job);

    // Sweep calls these from its threads, one at a time.
    Run start(const Engine& engine, UnfinishedRun& unfinished) const;
    void record(UnfinishedRun& unfinished, const Run& run, bool isStopping, const ProgressBar& bar);
    void fail(const SweepJob& job, const QString& reason);

    std::vector<SweepJob> m_jobs;
    Dataset m_data;
    std::vector<UnfinishedRun> m_unfinished;
    std::map<QString, RunSummary> m_summaries; // of the finished runs, by name
    QJsonObject m_failures;                    // a message for each name
    qint64 m_skipped = 0;
};

} // namespace disenib
