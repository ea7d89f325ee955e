#include "model/live/TrainingThread.h"

#include "model/runs/Messages.h"
#include "model/training/Training.h"

namespace disenib {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds longestSilence(0.7); // slowed or heavy training still moves the plots

} // namespace

// What the GUI thread tells the training thread. Neither holds the mutex while it works.
struct TrainingThread::Controls {
    std::mutex mutex;
    std::condition_variable edited;
    int target = 0;
    double pace = 0;
    std::vector<Change> changes;
};

void TrainingThread::start(const Run& run, const DatasetPtr& data, Device device, int target) {
    abandon();
    m_controls = std::make_shared<Controls>();
    m_controls->target = target;
    m_controls->pace = m_pace;
    m_latest = std::make_shared<const Run>(run);
    // The run is moved on, so that this job does not keep thinned snapshots alive.
    m_jobs.submit([this, first = std::make_shared<Run>(run), data, device, controls = m_controls](
                      const JobQueue::Job& job) { return train(job, std::move(*first), *data, device, *controls); },
                  [this](const QString& problem) { finish(problem); });
}

JobQueue::Reply TrainingThread::train(const JobQueue::Job& job, Run run, const Dataset& data, Device device,
                                      Controls& controls) {
    Training training(m_engine, std::move(run), data, device);
    Report report;
    auto lastReport = Clock::now();
    auto lastStep = lastReport;
    Seconds recordTime{}; // long for large images, which are therefore recorded less often
    const auto reply = [&](bool isLast, const QString& problem = {}) -> JobQueue::Reply {
        if (report.run && training.run().step() > report.run->step()) {
            report.secondsPerStep =
                Seconds(Clock::now() - lastReport).count() / (training.run().step() - report.run->step());
        }
        lastReport = Clock::now();
        report.run = std::make_shared<const Run>(training.run());
        return [this, report, isLast, problem] {
            accept(report);
            if (isLast) {
                finish(problem);
            } else {
                emit recorded(report.run);
            }
        };
    };

    try {
        job.publish(reply(false));
        while (true) {
            job.progress(0); // throws once the run is abandoned
            std::unique_lock lock(controls.mutex);
            const double pace = controls.pace;
            const auto isDone = [&] {
                return training.step() >= std::min(controls.target, training.run().plan.lastStep());
            };
            if (pace > 0 && training.step() >= training.run().forkStep) {
                controls.edited.wait_until(lock, lastStep + Seconds(1 / pace),
                                           [&] { return isDone() || controls.pace != pace; });
            }
            const bool done = isDone();
            const std::vector<Change> changes = std::exchange(controls.changes, {});
            lock.unlock();

            lastStep = Clock::now();
            for (const Change& change : changes) {
                training.change(change.key, change.value);
                ++report.changesSeen;
            }
            if (done) {
                training.record();
                return reply(true);
            }
            training.advance();
            if (const auto now = Clock::now(); now - lastReport > std::max(longestSilence, 20 * recordTime)) {
                training.record();
                recordTime = Clock::now() - now;
            }
            if (training.run().state != report.run->state || !changes.empty()) {
                job.publish(reply(false));
            }
        }
    } catch (const Diverged& error) {
        return reply(true, shown(error));
    }
}

void TrainingThread::accept(const Report& report) {
    m_latest = report.run;
    m_changesSeen = report.changesSeen;
    if (report.secondsPerStep > 0) {
        m_secondsPerStep = std::lerp(m_secondsPerStep, report.secondsPerStep, m_secondsPerStep > 0 ? 0.15 : 1);
    }
}

void TrainingThread::finish(const QString& problem) {
    auto run = std::make_shared<Run>(*m_latest);
    for (const Change& late : std::span(m_changes).subspan(m_changesSeen)) {
        run->plan.change({run->changeStep(), late.key, late.value});
    }
    abandon();
    emit stopped(run, problem);
}

void TrainingThread::steer(const std::function<void(Controls&)>& edit) {
    if (m_controls) {
        const std::scoped_lock lock(m_controls->mutex);
        edit(*m_controls);
        m_controls->edited.notify_one();
    }
}

void TrainingThread::setTarget(int step) {
    steer([&](Controls& controls) { controls.target = step; });
}

void TrainingThread::setPace(double stepsPerSecond) {
    m_pace = stepsPerSecond;
    m_secondsPerStep = 0;
    steer([&](Controls& controls) { controls.pace = stepsPerSecond; });
}

void TrainingThread::change(const std::string& key, double value) {
    m_changes.push_back({0, key, value});
    steer([&](Controls& controls) { controls.changes.push_back(m_changes.back()); });
}

void TrainingThread::abandon() {
    m_jobs.cancel();
    setTarget(0); // ends the wait of a slowed run
    m_controls.reset();
    m_latest.reset();
    m_changes.clear();
    m_changesSeen = 0;
}

} // namespace disenib
