#pragma once

#include "model/core/Progress.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <deque>

namespace disenib {

// Runs jobs in order on one background thread. It lives on the GUI thread, which waits for a job only to destroy it.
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

    [[nodiscard]] bool isBusy() const { return m_current != nullptr; }
    [[nodiscard]] std::optional<double> progress() const; // of the job in flight

signals:
    void changed(); // isBusy() or progress()
    void failed(const QString& message);

private:
    struct Entry;
    void startNext();
    void deliver(const std::shared_ptr<Entry>& entry, bool isLast);

    std::deque<std::shared_ptr<Entry>> m_waiting;
    std::shared_ptr<Entry> m_current;
    QFutureWatcher<void> m_watcher;
    QThreadPool m_thread; // last, so that it waits for the job before anything else goes
};

} // namespace disenib
