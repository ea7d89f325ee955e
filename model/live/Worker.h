#pragma once

#include "model/core/Progress.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace disenib {

// One long-lived thread that runs numbered jobs in order. The GUI thread owns the object, and waits for
// the thread only when it destroys it.
class Worker : public QObject {
    Q_OBJECT

public:
    // A job's view of its worker. Use it on the worker's thread.
    struct Job {
        Worker* worker;
        std::uint64_t number;
        std::stop_token stop;

        // Runs `action` on the GUI thread, unless the job is cancelled or replies again before then.
        void reply(std::function<void()> action) const;
        // Throws Cancelled once the job is. `report` runs on the GUI thread.
        [[nodiscard]] Progress progress(std::function<void(double)> report = {}) const;
    };
    using Task = std::function<void(const Job&)>;
    using OnError = std::function<void(const QString&)>; // on the GUI thread

    Worker();
    ~Worker() override;

    void submit(Task task, OnError onError);
    // Drops the jobs that have not started, so that one is in flight and one pending.
    void submitLatest(Task task, OnError onError);
    // No reply of an earlier job runs after this returns.
    void cancel();

signals:
    void replied(); // from the worker's thread

private:
    struct Entry {
        Job job;
        Task task;
        OnError onError;
    };
    void work(const std::stop_token& closing);
    void deliver();

    std::uint64_t m_nextNumber = 0; // GUI thread
    std::stop_source m_cancel;      // GUI thread
    std::mutex m_mutex;             // guards the two containers
    std::condition_variable_any m_wake;
    std::deque<Entry> m_queue;
    std::map<std::uint64_t, std::function<void()>> m_replies;
    std::jthread m_thread; // last, so that it ends first
};

} // namespace disenib
