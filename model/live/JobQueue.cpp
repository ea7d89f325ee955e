#include "model/live/JobQueue.h"

#include "model/runs/Messages.h"

#include <QtConcurrentRun>

// Runs jobs on the shared thread pool, and hands their replies to the GUI thread.

namespace disenib {
namespace {

constexpr int progressSteps = 200;

// The queues own the pool together, so that its threads end with the last queue and not during static destruction.
std::shared_ptr<QThreadPool> sharedPool() {
    // A queue uses one thread at a time, and there are far fewer queues. So no queue ever waits for another's job.
    constexpr int mostThreads = 1000;
    static std::weak_ptr<QThreadPool> existing;
    std::shared_ptr<QThreadPool> pool = existing.lock();
    if (!pool) {
        pool = std::make_shared<QThreadPool>();
        pool->setMaxThreadCount(mostThreads);
        existing = pool;
    }
    return pool;
}

} // namespace

JobQueue::JobQueue() : m_pool(sharedPool()) {
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &JobQueue::changed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &JobQueue::finishJob);
}

JobQueue::~JobQueue() {
    m_watcher.cancel();
    m_watcher.waitForFinished();
    exchange(m_handover.lastReply); // ThreadSanitizer sees this lock, and not Qt's wait
}

void JobQueue::submit(Work work, OnError onError) {
    if (!onError) {
        onError = [this](const QString& message) { emit failed(message); };
    }
    const bool wasBusy = isBusy();
    m_waiting.push_back({std::move(work), std::move(onError)});
    startNext();
    if (!wasBusy) {
        emit changed();
    }
}

void JobQueue::submitLatest(Work work, OnError onError) {
    m_waiting.clear();
    submit(std::move(work), std::move(onError));
}

void JobQueue::cancel() {
    const bool wasBusy = isBusy();
    m_waiting.clear();
    if (m_phase == Phase::Running) {
        m_phase = Phase::Cancelling;
        m_watcher.cancel();
    }
    if (wasBusy) {
        emit changed();
    }
}

std::optional<double> JobQueue::progress() const {
    if (!isBusy()) {
        return std::nullopt;
    }
    const int stepsDone = m_phase == Phase::Running ? m_watcher.progressValue() : 0;
    return static_cast<double>(stepsDone) / progressSteps;
}

void JobQueue::startNext() {
    if (m_phase != Phase::Idle || m_waiting.empty()) {
        return;
    }
    m_phase = Phase::Running;
    m_onError = std::move(m_waiting.front().onError);
    exchange(m_handover.work, std::move(m_waiting.front().work));
    m_waiting.pop_front();
    m_watcher.setFuture(QtConcurrent::run(m_pool.get(), [this](QPromise<void>& promise) { runJob(promise); }));
}

void JobQueue::runJob(QPromise<void>& promise) {
    const auto reportProgress = [&promise](double fraction) {
        if (promise.isCanceled()) {
            throw Cancelled();
        }
        promise.setProgressValue(qRound(fraction * progressSteps));
    };
    const auto publish = [this](Reply reply) {
        const bool isDeliveryDue = exchange(m_handover.interimReply, std::move(reply)) != nullptr;
        if (!isDeliveryDue) {
            QMetaObject::invokeMethod(this, &JobQueue::deliverInterimReply, Qt::QueuedConnection);
        }
    };
    promise.setProgressRange(0, progressSteps);
    Reply reply;
    try {
        const Work work = exchange(m_handover.work);
        reply = work({reportProgress, publish});
    } catch (...) { // rethrown on the GUI thread, where it can be reported
        reply = [failure = std::current_exception()] { std::rethrow_exception(failure); };
    }
    exchange(m_handover.interimReply); // the last reply replaces it
    exchange(m_handover.lastReply, std::move(reply));
}

void JobQueue::deliverInterimReply() {
    if (m_phase == Phase::Running) {
        deliver(exchange(m_handover.interimReply), OnError(m_onError));
    }
}

void JobQueue::finishJob() {
    const bool wasCancelled = m_phase == Phase::Cancelling;
    const Reply reply = exchange(m_handover.lastReply);
    const OnError onError = std::exchange(m_onError, {});
    exchange(m_handover.work); // still there if the job was cancelled before it began
    m_phase = Phase::Idle;
    startNext(); // first, so that the reply sees the queue as it is after its job
    if (!wasCancelled) {
        deliver(reply, onError);
        emit changed();
    }
}

void JobQueue::deliver(const Reply& reply, const OnError& onError) {
    try {
        if (reply) {
            reply();
        }
    } catch (const std::exception& failure) {
        onError(shown(failure));
    }
}

} // namespace disenib
