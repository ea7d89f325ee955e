#include "model/live/TrainingThread.h"

#include "model/storage/Messages.h"
#include "model/training/Training.h"

#include <condition_variable>

// The training thread's loop, and the GUI thread's side of steering it.

namespace disenib {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds longestSilence(0.7);        // slowed or heavy training still moves the plots
constexpr int trainingTimePerRecordTime = 20; // large images take long to record, and are recorded less often

} // namespace

// What the GUI thread tells the training thread. Neither holds the mutex while it works.
struct TrainingThread::Controls {
    std::mutex mutex;
    std::condition_variable edited;
    int target = 0;
    double pace = 0;
    std::vector<Change> changes;
};

// One stretch of training, from start() to its target. It lives on the training thread.
class TrainingThread::Worker {
public:
    Worker(TrainingThread& owner, std::shared_ptr<Training> training, Controls& controls)
        : m_owner(owner), m_controls(controls), m_training(std::move(training)) {}

    JobQueue::Reply train(const JobQueue::Job& job) {
        try {
            job.publish(interimReply());
            while (true) {
                job.progress(0); // throws once the run is abandoned
                const Orders orders = awaitOrders();
                for (const Change& change : orders.changes) {
                    m_training->change(change.key, change.value);
                    ++m_report.changesSeen;
                }
                if (orders.stops) {
                    m_training->record();
                    return lastReply({});
                }
                m_training->advance();
                recordIfSilent();
                if (m_training->run().state != m_report.run->state || !orders.changes.empty()) {
                    job.publish(interimReply());
                }
            }
        } catch (const Diverged& error) {
            return lastReply(shown(error));
        }
    }

private:
    struct Orders {
        bool stops = false;
        std::vector<Change> changes;
    };

    // Call it with the mutex of the controls held.
    [[nodiscard]] bool isAtTarget() const {
        return m_training->step() >= std::min(m_controls.target, m_training->run().plan.lastStep());
    }

    // Waits until a slowed run's next step is due. The replay up to a fork is never slowed.
    Orders awaitOrders() {
        std::unique_lock lock(m_controls.mutex);
        const double pace = m_controls.pace;
        if (pace > 0 && m_training->step() >= m_training->run().forkStep) {
            const auto isInterrupted = [&] { return isAtTarget() || m_controls.pace != pace; };
            m_controls.edited.wait_until(lock, m_lastStepTime + Seconds(1 / pace), isInterrupted);
        }
        m_lastStepTime = Clock::now();
        return {.stops = isAtTarget(), .changes = std::exchange(m_controls.changes, {})};
    }

    void recordIfSilent() {
        const Clock::time_point now = Clock::now();
        if (now - m_lastReportTime > std::max(longestSilence, trainingTimePerRecordTime * m_recordDuration)) {
            m_training->record();
            m_recordDuration = Clock::now() - now;
        }
    }

    void updateReport() {
        const int newSteps = m_report.run ? m_training->run().step() - m_report.run->step() : 0;
        if (newSteps > 0) {
            m_report.secondsPerStep = Seconds(Clock::now() - m_lastReportTime).count() / newSteps;
        }
        m_lastReportTime = Clock::now();
        m_report.run = std::make_shared<const Run>(m_training->run());
    }

    JobQueue::Reply interimReply() {
        updateReport();
        return [&owner = m_owner, report = m_report] {
            owner.accept(report);
            emit owner.recorded(report.run);
        };
    }

    JobQueue::Reply lastReply(const QString& problem) {
        updateReport();
        return [&owner = m_owner, report = m_report, problem, training = m_training] {
            owner.accept(report);
            owner.finish(problem, problem.isEmpty() && !report.run->isFinished() ? training : nullptr);
        };
    }

    TrainingThread& m_owner; // only the replies may change it
    Controls& m_controls;
    std::shared_ptr<Training> m_training;
    Report m_report;
    Clock::time_point m_lastReportTime = Clock::now();
    Clock::time_point m_lastStepTime = m_lastReportTime;
    Seconds m_recordDuration{};
};

void TrainingThread::start(const Run& run, const DatasetPtr& data, Device device, int target) {
    const bool mayGoOn = m_paused && data == m_data && device == m_device && m_paused->adopt(run);
    const std::shared_ptr<Training> paused = mayGoOn ? m_paused : nullptr;
    abandon();
    m_data = data;
    m_device = device;
    m_controls = std::make_shared<Controls>();
    m_controls->target = target;
    m_controls->pace = m_pace;
    m_latest = std::make_shared<const Run>(run);
    // The job moves the run out of `first`, so that it does not keep thinned snapshots alive.
    const auto first = std::make_shared<Run>(paused ? Run() : run);
    const auto train = [&owner = *this, &engine = m_engine, first, data, device, paused,
                        controls = m_controls](const JobQueue::Job& job) {
        const auto training = paused ? paused : std::make_shared<Training>(engine, std::move(*first), *data, device);
        return Worker(owner, training, *controls).train(job);
    };
    m_jobs.submit(train, [this](const QString& problem) { finish(problem, nullptr); });
}

void TrainingThread::accept(const Report& report) {
    m_latest = report.run;
    m_changesSeen = report.changesSeen;
    if (report.secondsPerStep > 0) {
        constexpr double weightOfLatest = 0.15; // in a moving average, which keeps the time left from jumping
        const bool isFirst = m_secondsPerStep == 0;
        m_secondsPerStep =
            isFirst ? report.secondsPerStep : std::lerp(m_secondsPerStep, report.secondsPerStep, weightOfLatest);
    }
}

void TrainingThread::finish(const QString& problem, const std::shared_ptr<Training>& paused) {
    auto run = std::make_shared<Run>(*m_latest);
    for (const Change& late : std::span(m_changes).subspan(m_changesSeen)) {
        run->plan.change({run->changeStep(), late.key, late.value});
    }
    const DatasetPtr data = m_data;
    abandon();
    m_paused = paused;
    m_data = data;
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
    m_paused.reset();
    m_data.reset();
    m_latest.reset();
    m_changes.clear();
    m_changesSeen = 0;
}

} // namespace disenib
