#pragma once

#include "model/core/Progress.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <deque>
#include <mutex>

// The one way in which the window does work in the background.

namespace disenib {

// Runs jobs in the background, one at a time and in order, so its jobs may share state without a lock. All queues take
// their threads from one pool. A queue lives on the GUI thread, which waits for a job only to destroy the queue.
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
    // What passes between the two threads. Replies do not go through the future, which would keep all of them alive.
    struct Handover {
        Work work;
        Reply interimReply;
        Reply lastReply;
    };

    // One serves all queues, since it is held only for a swap. It is older than the pool's threads, as ThreadSanitizer
    // needs.
    static inline std::mutex handoverMutex;

    // Swaps a member of m_handover under the mutex. Either thread may call it.
    template <typename Function> Function exchange(Function& member, Function next = {}) {
        const std::scoped_lock lock(handoverMutex);
        return std::exchange(member, std::move(next));
    }
    void startNext();
    void runJob(QPromise<void>& promise); // on a thread of the pool
    void deliverInterimReply();
    void finishJob();
    static void deliver(const Reply& reply, const OnError& onError);

    std::shared_ptr<QThreadPool> m_pool;
    Phase m_phase = Phase::Idle;
    std::deque<WaitingJob> m_waiting;
    OnError m_onError; // of the running job
    Handover m_handover;
    QFutureWatcher<void> m_watcher;
};

} // namespace disenib
