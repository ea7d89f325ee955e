#include "app/SweepFolder.h"

#include "app/Printing.h"
#include "app/ProgressBar.h"
#include "app/TrainFlags.h"
#include "model/storage/Messages.h"
#include "model/storage/Output.h"
#include "model/storage/RunFile.h"
#include "model/storage/TextFormats.h"
#include "model/training/NewRun.h"

#include <QFileInfo>

// The files of a sweep's runs, and what has become of each.
namespace disenib {

SweepFolder::SweepFolder(std::vector<SweepJob> jobs, Dataset data) : m_jobs(std::move(jobs)), m_data(std::move(data)) {
    for (const SweepJob& job : m_jobs) {
        try {
            addJob(job);
        } catch (const Error& error) {
            fail(job, shown(error));
        }
    }
}

Plan SweepFolder::planOf(const SweepJob& job) const {
    return TrainFlags(job.arguments).config(&m_data).plan;
}

Run SweepFolder::readMatchingRun(const SweepJob& job) const {
    Run run = readRun(job.path);
    const Plan wanted = planOf(job);
    Settings settings = wanted.initial();
    settings.threads = run.plan.initial().threads; // they do not change the weights
    if (run.plan != Plan(settings, wanted.changes()) || run.data.fingerprint != m_data.info.fingerprint) {
        throw Error(
            translatable("Sweep", "\"%1\" has other settings or data. Move it, or use another --out.").arg(job.path));
    }
    return run;
}

void SweepFolder::addJob(const SweepJob& job) {
    if (QFileInfo::exists(job.path)) {
        const Run run = readMatchingRun(job);
        if (run.isFinished() && run.metrics) {
            m_summaries[job.name] = summaryOf(run, job.name);
            ++m_skipped;
            return;
        }
    }
    m_unfinished.push_back({.job = job});
}

void SweepFolder::printCommands() const {
    QStringList lines; // all are made first, so that none is printed if one cannot be
    for (const UnfinishedRun& unfinished : m_unfinished) {
        const SweepJob& job = unfinished.job;
        QStringList words{QCoreApplication::applicationFilePath()};
        if (QFileInfo(job.path).isFile()) {
            words << "train"
                  << "--evaluate"
                  << "--resume" << job.path;
            words << "--data" << QString::fromStdString(m_data.info.location);
            words << "--device" << TrainFlags(job.arguments).value("device");
        } else {
            words << job.arguments;
        }
        lines << shellLine(words);
    }
    for (const QString& line : lines) {
        printOutput(line);
    }
}

Run SweepFolder::start(const Engine& engine, UnfinishedRun& unfinished) const {
    const SweepJob& job = unfinished.job;
    requireWritable(job.path);
    unfinished.lock = lockOutput(job.path);
    unfinished.nextSave.setRemainingTime(saveInterval);
    return QFileInfo::exists(job.path) ? readRun(job.path) : newRun(engine, planOf(job), m_data);
}

void SweepFolder::record(UnfinishedRun& unfinished, const Run& run, bool isStopping, const ProgressBar& bar) {
    const SweepJob& job = unfinished.job;
    if (run.isFinished() || isStopping || unfinished.nextSave.hasExpired()) {
        writeRun(job.path, run);
        unfinished.nextSave.setRemainingTime(saveInterval);
    }
    if (run.metrics) {
        unfinished.lock.reset();
        m_summaries[job.name] = summaryOf(run, job.name);
        bar.clear();
        printMessage(translatable("Sweep", "%1 is done.").arg(job.name));
    }
}

void SweepFolder::fail(const SweepJob& job, const QString& reason) {
    m_failures[job.name] = reason;
    printMessage(translatable("Sweep", "%1 failed: %2").arg(job.name).arg(reason));
}

void SweepFolder::train(const Engine& engine, Sweep sweep, const std::atomic<bool>& stop) {
    ProgressBar bar;
    for (const UnfinishedRun& unfinished : m_unfinished) {
        sweep.settings.push_back(planOf(unfinished.job).initial());
    }
    sweep.start = [&](int index) { return start(engine, m_unfinished[index]); };
    sweep.recorded = [&](int index, const Run& run) { record(m_unfinished[index], run, stop, bar); };
    sweep.failed = [&](int index, const std::exception& failure) {
        bar.clear();
        fail(m_unfinished[index].job, shown(failure));
    };
    const Progress progress = [&](double fraction) {
        if (stop) {
            throw Cancelled();
        }
        bar.show(fraction);
    };
    try {
        sweep.train(engine, m_data, progress);
    } catch (const Cancelled&) {
        bar.clear();
        printMessage(translatable("Sweep", "Stopped. The same command continues the sweep."));
    }
    for (UnfinishedRun& unfinished : m_unfinished) {
        unfinished.lock.reset();
    }
}

QJsonObject SweepFolder::writeSummary(const QString& path) const {
    std::vector<RunSummary> summaries;
    for (const SweepJob& job : m_jobs) {
        if (m_summaries.contains(job.name)) {
            summaries.push_back(m_summaries.at(job.name));
        }
    }
    writeBytes(path, QJsonDocument(sweepSummary(summaries, m_failures)).toJson(QJsonDocument::Compact));
    return {{"summary", path},
            {"runs", static_cast<qint64>(summaries.size())},
            {"skipped", m_skipped},
            {"failed", m_failures.size()},
            {"finished", summaries.size() == m_jobs.size()}};
}

} // namespace disenib
