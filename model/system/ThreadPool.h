#pragma once

#include "model/system/Progress.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <thread>
#include <vector>

// Runs tasks that depend on each other, or the parts of a long job, on several threads.
namespace disenib {

// Threads that work through a list of tasks together with the caller. It is not Qt's, because the learning core builds
// without Qt, and because a training step's tasks are shorter than the time that a sleeping thread takes to wake.
class ThreadPool {
public:
    using Variables = std::vector<const void*>; // their addresses
    struct Task {
        Variables reads;
        Variables writes;
        std::function<void()> work;
    };

    // `size` counts the caller. Each other thread calls `prepare` once.
    explicit ThreadPool(int size, const std::function<void()>& prepare = {});

    // The result is that of running the tasks in their order: each waits for the earlier ones that write what it uses,
    // or that read what it writes. It returns when all are done, and rethrows the first failure.
    void run(const std::vector<Task>& tasks);
    void forEach(int count, const std::function<void(int)>& work);

private:
    enum class Phase : std::uint8_t { Waiting, Running, Done };

    // The life of each thread but the caller.
    void serve(const std::stop_token& closing);

    // These are called with the mutex held. Those that take the lock release it while they work or wait.
    void workOrWait(std::unique_lock<std::mutex>& lock, const std::stop_token& closing);
    [[nodiscard]] bool isReady(std::size_t index) const;
    void runTask(std::size_t index, std::unique_lock<std::mutex>& lock);
    void waitForChange(std::unique_lock<std::mutex>& lock, const std::stop_token& closing);
    void announceChange();

    std::mutex m_mutex; // guards all but the threads
    std::condition_variable_any m_changed;
    std::atomic<unsigned> m_changes = 0;
    const std::vector<Task>* m_tasks = nullptr;
    std::vector<std::vector<std::size_t>> m_awaited; // for each task, the places of those that it waits for
    std::vector<Phase> m_phases;
    std::exception_ptr m_failure;
    std::vector<std::jthread> m_threads; // last, so that they end first
};

// Runs independent parts of one long job on as many cores as there are, starting them in their order. Each counts the
// same towards `progress`, which is called by one thread at a time. The first failure is rethrown.
void sideBySide(const std::vector<std::function<void(const Progress&)>>& parts, const Progress& progress);

} // namespace disenib
