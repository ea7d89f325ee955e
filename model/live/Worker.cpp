#include "model/live/Worker.h"

#include "model/runs/Messages.h"

namespace disenib {

void Worker::Job::reply(std::function<void()> action) const {
    {
        const std::scoped_lock lock(worker->m_mutex);
        if (stop.stop_requested()) {
            return;
        }
        const bool announced = !worker->m_replies.empty();
        worker->m_replies[number].swap(action);
        if (announced) {
            return;
        }
    }
    emit worker->replied();
}

Progress Worker::Job::progress(std::function<void(double)> report) const {
    return [job = *this, report = std::move(report), percent = -1](double fraction) mutable {
        if (job.stop.stop_requested()) {
            throw Cancelled();
        }
        if (const int now = static_cast<int>(fraction * 100); report && std::exchange(percent, now) != now) {
            job.reply([report, fraction] { report(fraction); });
        }
    };
}

Worker::Worker() : m_thread([this](const std::stop_token& closing) { work(closing); }) {
    connect(this, &Worker::replied, this, &Worker::deliver, Qt::QueuedConnection);
}

Worker::~Worker() {
    cancel();
}

void Worker::submit(Task task, OnError onError) {
    const std::scoped_lock lock(m_mutex);
    m_queue.push_back({{this, m_nextNumber++, m_cancel.get_token()}, std::move(task), std::move(onError)});
    m_wake.notify_one();
}

void Worker::submitLatest(Task task, OnError onError) {
    {
        const std::scoped_lock lock(m_mutex);
        m_queue.clear();
    }
    submit(std::move(task), std::move(onError));
}

void Worker::cancel() {
    std::exchange(m_cancel, {}).request_stop();
    const std::scoped_lock lock(m_mutex);
    m_queue.clear();
    m_replies.clear();
}

void Worker::work(const std::stop_token& closing) {
    while (true) {
        std::unique_lock lock(m_mutex);
        if (!m_wake.wait(lock, closing, [this] { return !m_queue.empty(); })) {
            return;
        }
        const Entry entry = std::move(m_queue.front());
        m_queue.pop_front();
        lock.unlock();
        try {
            entry.task(entry.job);
        } catch (const std::exception& failure) { // a cancelled job's reply is dropped
            entry.job.reply([onError = entry.onError, message = shown(failure).toStdString()] {
                onError(QString::fromStdString(message));
            });
        }
    }
}

void Worker::deliver() {
    // One at a time, because a reply may cancel the others.
    while (true) {
        std::unique_lock lock(m_mutex);
        if (m_replies.empty()) {
            return;
        }
        const std::function<void()> action = std::move(m_replies.extract(m_replies.begin()).mapped());
        lock.unlock();
        action();
    }
}

} // namespace disenib
