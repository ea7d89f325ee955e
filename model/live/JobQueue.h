#pragma once

#include "model/system/Progress.h"

#include <QThreadPool>

#include <deque>

// The one way in which the window does work in the background.

namespace disenib {

// Runs jobs in the background, one at a time and in order, so its jobs may share state without a lock. All queues take
// their threads from one pool. A queue lives on the GUI thread, and does not wait for its job even when it is
// destroyed. So the work must own all that it reads, but for the engine, and may use `this` only in its replies.
// Only the program's last queue waits, for all jobs, so that none outlives the engine.
class JobQueue : public QObject {
    Q_OBJECT

public:
    using Reply = std::function<void()>; // runs on the GUI thread
    // For the job's own thread.
    struct Job {
        Progress progress;                  // throws Cancelled once the job is
        std::function<void(Reply)> publish; // a result on the way. A later one replaces one that has not run yet.
    };
    using Work = std::function<Reply(const Job&)>;
    using OnError = std::function<void(const QString&)>;

    JobQueue();
    ~JobQueue() override;

    // What the work or a reply throws goes to `onError`, or without one to failed().
    void submit(Work work, OnError onError = {});
    // Drops the jobs that have not started, so that one is in flight and one pending.
    void submitLatest(Work work, OnError onError = {});
    // No reply of an earlier job runs after this returns.
    void cancel();

    [[nodiscard]] bool isBusy() const { return m_phase == Phase::Running || !m_waiting.empty(); }
    [[nodiscard]] std::optional<double> progress() const; // of the job in flight

signals:
    void changed(); // isBusy() or progress()
    void failed(const QString& message);

private:
    enum class Phase : std::uint8_t {
        Idle,
        Running,
        Cancelling, // the cancelled job has not ended yet, so the next one has to wait
    };
    struct WaitingJob {
        Work work;
        OnError onError;
    };
    struct Handover;

    void startNext();
    static void runNextJob();                 // on a thread of the pool
    void customEvent(QEvent* event) override; // the job has news
    void finishJob(const Reply& reply);
    static void deliver(const Reply& reply, const OnError& onError);

    std::shared_ptr<QThreadPool> m_pool;
    Phase m_phase = Phase::Idle;
    std::deque<WaitingJob> m_waiting;
    OnError m_onError;                    // of the running job
    std::shared_ptr<Handover> m_handover; // of the running job
    int m_stepsDone = 0;                  // of its progress
};

} // namespace disenib
