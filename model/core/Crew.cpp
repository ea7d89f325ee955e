#include "model/core/Crew.h"

#include <sched.h>

#include <utility>

namespace disenib {

int usableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void lingerUntil(const std::function<bool()>& isOver) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(2);
    while (!isOver() && std::chrono::steady_clock::now() < end) {
        std::this_thread::yield();
    }
}

Crew::Crew(int size, const std::function<void()>& prepare) {
    for (int member = 1; member < size; ++member) {
        m_threads.emplace_back([this, prepare](const std::stop_token& closing) {
            if (prepare) {
                prepare();
            }
            const auto hasTask = [this] { return m_started < m_count; };
            std::unique_lock lock(m_mutex);
            while (m_changed.wait(lock, closing, hasTask)) {
                takeTasks(lock);
                lock.unlock();
                lingerUntil(hasTask);
                lock.lock();
            }
        });
    }
}

void Crew::forEach(int count, const std::function<void(int)>& task) {
    std::unique_lock lock(m_mutex);
    m_task = &task;
    m_count = count;
    m_started = m_finished = 0;
    m_changed.notify_all();
    takeTasks(lock);
    const auto isDone = [this] { return m_finished == m_count; };
    lock.unlock();
    lingerUntil(isDone);
    lock.lock();
    m_changed.wait(lock, isDone);
    if (m_failure) {
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    }
}

void Crew::takeTasks(std::unique_lock<std::mutex>& lock) {
    while (m_started < m_count) {
        const int index = m_started++;
        std::exception_ptr failure = m_failure;
        lock.unlock();
        try {
            if (!failure) {
                (*m_task)(index);
            }
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        m_failure = m_failure ? m_failure : failure;
        if (++m_finished == m_count) {
            m_changed.notify_all();
        }
    }
}

} // namespace disenib
