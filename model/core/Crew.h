#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <thread>

namespace disenib {

// Those that this process may run on.
int usableCores();

// Call it before sleeping: waking a core can take longer than a task, above all in a virtual machine. For a moment it
// polls, and gives way to any other thread. OpenMP's spinning would take the window's share of the cores.
void lingerUntil(const std::function<bool()>& isOver);

// A piece of work that runs once, on the first thread that asks for its result. Others that ask wait for it.
template <typename Result> class Later {
public:
    template <std::invocable Work>
    explicit Later(Work work) : m_result(std::async(std::launch::deferred, std::move(work))) {}

    void wait() const {
        if (m_isTaken.test_and_set()) {
            lingerUntil([this] { return m_result.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
        }
        m_result.get();
    }
    [[nodiscard]] decltype(auto) get() const {
        wait();
        return m_result.get();
    }

private:
    std::shared_future<Result> m_result;
    mutable std::atomic_flag m_isTaken;
};

template <typename Work> auto later(Work work) {
    return Later<std::invoke_result_t<Work>>(std::move(work));
}

// Threads that work through a list of tasks together with the caller.
class Crew {
public:
    // `size` counts the caller. Each other member calls `prepare` once.
    explicit Crew(int size, const std::function<void()>& prepare = {});

    // Starts task(0) to task(count - 1) in order, and returns when all are done. Rethrows the first failure.
    void forEach(int count, const std::function<void(int)>& task);

    // The same for results of later(). List each after those that it needs.
    template <typename... Results> void finish(const Later<Results>&... results) {
        const std::vector<std::function<void()>> tasks{[&results] { results.wait(); }...};
        forEach(sizeof...(results), [&](int index) { tasks[index](); });
    }

private:
    void takeTasks(std::unique_lock<std::mutex>& lock);

    std::mutex m_mutex; // guards all but the threads; lingering reads the counts without it
    std::condition_variable_any m_changed;
    const std::function<void(int)>* m_task = nullptr;
    std::atomic<int> m_count = 0;
    std::atomic<int> m_started = 0;
    std::atomic<int> m_finished = 0;
    std::exception_ptr m_failure;
    std::vector<std::jthread> m_threads; // last, so that they end first
};

} // namespace disenib
