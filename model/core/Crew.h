#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <thread>

namespace disenib {

// Those that this process may run on.
int usableCores();

// A piece of work that runs once, on the first thread that asks for its result. Others that ask wait for it.
template <typename Work> auto later(Work work) {
    return std::async(std::launch::deferred, std::move(work)).share();
}

// Threads that work through a list of tasks together with the caller. Idle ones sleep: OpenMP's would spin, and take
// the window's share of the cores.
class Crew {
public:
    // `size` counts the caller. Each other member calls `prepare` once.
    explicit Crew(int size, const std::function<void()>& prepare = {});

    // Starts task(0) to task(count - 1) in order, and returns when all are done. Rethrows the first failure.
    void forEach(int count, const std::function<void(int)>& task);

    // The same for results of later(). List each after those that it needs.
    template <typename... Results> void finish(const std::shared_future<Results>&... results) {
        const std::vector<std::function<void()>> tasks{[&results] { results.get(); }...};
        forEach(sizeof...(results), [&](int index) { tasks[index](); });
    }

private:
    void takeTasks(std::unique_lock<std::mutex>& lock);

    std::mutex m_mutex; // guards all but the threads
    std::condition_variable_any m_changed;
    const std::function<void(int)>* m_task = nullptr;
    int m_count = 0;
    int m_started = 0;
    int m_finished = 0;
    std::exception_ptr m_failure;
    std::vector<std::jthread> m_threads; // last, so that they end first
};

} // namespace disenib
