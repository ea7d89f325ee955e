#include "model/live/JobQueue.h"

#include "model/runs/Messages.h"

#include <QtConcurrentRun>

namespace disenib {
namespace {

constexpr int progressSteps = 200;

} // namespace

// Replies pass through one slot and not through the future, which would keep every one of them alive.
struct JobQueue::Entry {
    Work work;
    OnError onError;
    std::mutex mutex; // guards `work` and `reply`
    Reply reply;

    template <typename Function> Function exchange(Function& slot, Function next = {}) {
        const std::scoped_lock lock(mutex);
        return std::exchange(slot, std::move(next));
    }
};

JobQueue::JobQueue() {
    m_thread.setMaxThreadCount(1);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &JobQueue::changed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] { deliver(std::shared_ptr(m_current), true); });
}

JobQueue::~JobQueue() {
    m_watcher.cancel();
}

void JobQueue::submit(Work work, OnError onError) {
    Entry& entry = *m_waiting.emplace_back(std::make_shared<Entry>());
    entry.onError = onError ? std::move(onError) : [this](const QString& message) { emit failed(message); };
    entry.exchange(entry.work, std::move(work));
    if (!isBusy()) {
        startNext();
        emit changed();
    }
}

void JobQueue::submitLatest(Work work, OnError onError) {
    m_waiting.clear();
    submit(std::move(work), std::move(onError));
}

void JobQueue::cancel() {
    m_waiting.clear();
    m_watcher.cancel();
    if (std::exchange(m_current, nullptr)) {
        emit changed();
    }
}

std::optional<double> JobQueue::progress() const {
    return isBusy() ? std::optional(static_cast<double>(m_watcher.progressValue()) / progressSteps) : std::nullopt;
}

void JobQueue::startNext() {
    m_current = m_waiting.empty() ? nullptr : m_waiting.front();
    if (!m_current) {
        return;
    }
    m_waiting.pop_front();
    m_watcher.setFuture(QtConcurrent::run(&m_thread, [this, entry = m_current](QPromise<void>& promise) {
        const auto progress = [&](double fraction) {
            promise.isCanceled() ? throw Cancelled() : promise.setProgressValue(qRound(fraction * progressSteps));
        };
        const auto publish = [&](Reply reply) {
            if (!entry->exchange(entry->reply, std::move(reply))) {
                QMetaObject::invokeMethod(
                    this, [this, entry] { deliver(entry, false); }, Qt::QueuedConnection);
            }
        };
        promise.setProgressRange(0, progressSteps);
        try {
            entry->exchange(entry->reply, entry->exchange(entry->work)({progress, publish}));
        } catch (...) { // rethrown where it can be reported
            entry->exchange<Reply>(entry->reply,
                                   [failure = std::current_exception()] { std::rethrow_exception(failure); });
        }
    }));
}

void JobQueue::deliver(const std::shared_ptr<Entry>& entry, bool isLast) {
    // A job's last reply waits for its end, so that it sees the queue as it is afterwards.
    if (!entry || entry != m_current || isLast != m_watcher.future().isFinished()) {
        return;
    }
    const Reply reply = entry->exchange(entry->reply);
    if (isLast) {
        startNext();
    }
    try {
        if (reply) {
            reply();
        }
    } catch (const std::exception& failure) {
        entry->onError(shown(failure));
    }
    if (isLast) {
        emit changed();
    }
}

} // namespace disenib
