#include "model/system/ThreadPool.h"

#include "model/system/Platform.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <utility>

// Hands out the tasks that are ready, and waits for the others.
namespace disenib {
namespace {

bool shareAny(const ThreadPool::Variables& some, const ThreadPool::Variables& others) {
    return std::ranges::find_first_of(some, others) != some.end();
}

} // namespace

ThreadPool::ThreadPool(int size, const std::function<void()>& prepare) {
    for (int thread = 1; thread < size; ++thread) {
        m_threads.emplace_back([this, prepare](const std::stop_token& closing) {
            if (prepare) {
                prepare();
            }
            serve(closing);
        });
    }
}

void ThreadPool::run(const std::vector<Task>& tasks) {
    std::unique_lock lock(m_mutex);
    m_tasks = &tasks;
    m_awaited.assign(tasks.size(), {});
    for (std::size_t later = 0; later < tasks.size(); ++later) {
        const Task& task = tasks[later];
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            const Task& other = tasks[earlier];
            if (shareAny(other.writes, task.reads) || shareAny(other.writes, task.writes) ||
                shareAny(other.reads, task.writes)) {
                m_awaited[later].push_back(earlier);
            }
        }
    }
    m_phases.assign(tasks.size(), Phase::Waiting);
    announceChange();
    while (std::ranges::count(m_phases, Phase::Done) < std::ssize(tasks)) {
        workOrWait(lock, {});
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

void ThreadPool::serve(const std::stop_token& closing) {
    std::unique_lock lock(m_mutex);
    while (!closing.stop_requested()) {
        workOrWait(lock, closing);
    }
}

void ThreadPool::workOrWait(std::unique_lock<std::mutex>& lock, const std::stop_token& closing) {
    for (std::size_t index = 0; index < m_phases.size(); ++index) {
        if (isReady(index)) {
            runTask(index, lock);
            return;
        }
    }
    waitForChange(lock, closing);
}

bool ThreadPool::isReady(std::size_t index) const {
    if (m_phases[index] != Phase::Waiting) {
        return false;
    }
    for (const std::size_t earlier : m_awaited[index]) {
        if (m_phases[earlier] != Phase::Done) {
            return false;
        }
    }
    return true;
}

// Once a task has failed, the rest are only marked as done.
void ThreadPool::runTask(std::size_t index, std::unique_lock<std::mutex>& lock) {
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
    if (!m_failure) {
        m_failure = failure;
    }
    m_phases[index] = Phase::Done;
    announceChange();
}

// It yields for a moment before it sleeps. OpenMP's spinning would take the window's share of the cores.
void ThreadPool::waitForChange(std::unique_lock<std::mutex>& lock, const std::stop_token& closing) {
    constexpr std::chrono::milliseconds yieldingTime(2);
    const unsigned changesSeen = m_changes;
    const auto hasChanged = [this, changesSeen] { return m_changes != changesSeen; };
    const auto timeToSleep = std::chrono::steady_clock::now() + yieldingTime;
    lock.unlock();
    while (!hasChanged() && std::chrono::steady_clock::now() < timeToSleep) {
        std::this_thread::yield();
    }
    lock.lock();
    m_changed.wait(lock, closing, hasChanged);
}

void ThreadPool::announceChange() {
    ++m_changes;
    m_changed.notify_all();
}

void sideBySide(const std::vector<std::function<void(const Progress&)>>& parts, const Progress& progress) {
    constexpr int mostThreads = 8; // each part may hold a copy of much data
    const auto count = static_cast<int>(parts.size());
    std::mutex mutex; // guards `done` and `progress`
    std::vector<double> done(count);
    ThreadPool pool(std::min({usableCores(), count, mostThreads}));
    pool.forEach(count, [&](int part) {
        const auto report = [&](double fraction) {
            const std::scoped_lock lock(mutex);
            done[part] = fraction;
            progress(std::reduce(done.begin(), done.end()) / count);
        };
        parts[part](report);
        report(1);
    });
}

} // namespace disenib
