#include "model/live/JobQueue.h"

#include "model/storage/Messages.h"

#include <QtConcurrentRun>

#include <mutex>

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

// One serves all queues, since it is held only for a swap. It is older than the pool's threads, as ThreadSanitizer
// needs.
std::mutex handoverMutex;

// Swaps a member of a Handover under the mutex. Either thread may call it.
template <typename Function> Function handOver(Function& member, Function next = {}) {
    const std::scoped_lock lock(handoverMutex);
    return std::exchange(member, std::move(next));
}

} // namespace

// What passes between the two threads. Replies do not go through the future, which would keep all of them alive.
struct JobQueue::Handover {
    JobQueue* queue = nullptr; // null once it is destroyed
    Work work;
    Reply interimReply;
    Reply lastReply;
};

JobQueue::JobQueue() : m_pool(sharedPool()), m_handover(std::make_shared<Handover>()) {
    m_handover->queue = this;
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &JobQueue::changed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &JobQueue::finishJob);
}

JobQueue::~JobQueue() {
    m_watcher.cancel();
    handOver(m_handover->queue);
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
    handOver(m_handover->work, std::move(m_waiting.front().work));
    m_waiting.pop_front();
    m_watcher.setFuture(QtConcurrent::run(m_pool.get(), &JobQueue::runJob, m_handover));
}

void JobQueue::runJob(QPromise<void>& promise, const std::shared_ptr<Handover>& handover) {
    const auto reportProgress = [&promise](double fraction) {
        if (promise.isCanceled()) {
            throw Cancelled();
        }
        promise.setProgressValue(qRound(fraction * progressSteps));
    };
    const auto publish = [&handover](Reply reply) {
        const bool isDeliveryDue = handOver(handover->interimReply, std::move(reply)) != nullptr;
        const std::scoped_lock lock(handoverMutex);
        if (!isDeliveryDue && handover->queue != nullptr) {
            QMetaObject::invokeMethod(handover->queue, &JobQueue::deliverInterimReply, Qt::QueuedConnection);
        }
    };
    promise.setProgressRange(0, progressSteps);
    Reply reply;
    try {
        const Work work = handOver(handover->work);
        reply = work({reportProgress, publish});
    } catch (...) { // rethrown on the GUI thread, where it can be reported
        reply = [failure = std::current_exception()] { std::rethrow_exception(failure); };
    }
    handOver(handover->interimReply); // the last reply replaces it
    handOver(handover->lastReply, std::move(reply));
}

void JobQueue::deliverInterimReply() {
    if (m_phase == Phase::Running) {
        deliver(handOver(m_handover->interimReply), OnError(m_onError));
    }
}

void JobQueue::finishJob() {
    const bool wasCancelled = m_phase == Phase::Cancelling;
    const Reply reply = handOver(m_handover->lastReply);
    const OnError onError = std::exchange(m_onError, {});
    handOver(m_handover->work); // still there if the job was cancelled before it began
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
