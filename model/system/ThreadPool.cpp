#include "model/system/ThreadPool.h"

#include <algorithm>
#include <utility>

namespace disenib {

ThreadPool::ThreadPool(int size, const std::function<void()>& prepare) {
    for (int thread = 1; thread < size; ++thread) {
        m_threads.emplace_back([this, prepare](const std::stop_token& closing) {
            if (prepare) {
                prepare();
            }
            for (std::unique_lock lock(m_mutex); !closing.stop_requested();) {
                advance(lock, closing);
            }
        });
    }
}

void ThreadPool::run(const std::vector<Task>& tasks) {
    std::unique_lock lock(m_mutex);
    m_tasks = &tasks;
    m_phases.assign(tasks.size(), Phase::Waiting);
    ++m_changes;
    m_changed.notify_all();
    while (std::ranges::count(m_phases, Phase::Done) < std::ssize(tasks)) {
        advance(lock, {});
    }
    if (m_failure) {
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    }
}

void ThreadPool::forEach(int count, const std::function<void(int)>& work) {
    std::vector<Task> tasks(count);
    for (int index = 0; index < count; ++index) {
        tasks[index].work = [&work, index] { work(index); };
    }
    run(tasks);
}

void ThreadPool::advance(std::unique_lock<std::mutex>& lock, const std::stop_token& closing) {
    const auto isDone = [this](std::size_t index) { return m_phases[index] == Phase::Done; };
    for (std::size_t index = 0; index < m_phases.size(); ++index) {
        if (m_phases[index] != Phase::Waiting || !std::ranges::all_of((*m_tasks)[index].after, isDone)) {
            continue;
        }
        m_phases[index] = Phase::Running;
        std::exception_ptr failure = m_failure;
        lock.unlock();
        try {
            if (!failure) {
                (*m_tasks)[index].work();
            }
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        m_failure = m_failure ? m_failure : failure;
        m_phases[index] = Phase::Done;
        ++m_changes;
        m_changed.notify_all();
        return;
    }
    // It yields for a moment before it sleeps. OpenMP's spinning would take the window's share of the cores.
    const auto hasChanged = [this, seen = m_changes.load()] { return m_changes != seen; };
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(2);
    lock.unlock();
    while (!hasChanged() && std::chrono::steady_clock::now() < end) {
        std::this_thread::yield();
    }
    lock.lock();
    m_changed.wait(lock, closing, hasChanged);
}

} // namespace disenib
