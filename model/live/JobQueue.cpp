#include "model/live/JobQueue.h"

#include "model/storage/Messages.h"

#include <QCoreApplication>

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

// Guards every Handover. All that passes between the threads goes under it, and none through Qt's own locks, which
// ThreadSanitizer cannot see.
std::mutex handoverMutex;

} // namespace

// What passes between the two threads for one job.
struct JobQueue::Handover {
    static inline std::deque<std::shared_ptr<Handover>> notYetTaken; // by the pool

    JobQueue* queue = nullptr; // null once it is destroyed
    Work work;
    bool isCancelled = false;
    int stepsDone = 0;
    Reply reply; // the newest
    bool hasEnded = false;
    bool isNewsDue = false;

    void tellQueue() {
        if (queue != nullptr && !std::exchange(isNewsDue, true)) {
            QCoreApplication::postEvent(queue, new QEvent(QEvent::User));
        }
    }
};

JobQueue::JobQueue() : m_pool(sharedPool()) {}

JobQueue::~JobQueue() {
    if (m_handover) {
        const std::scoped_lock lock(handoverMutex);
        m_handover->queue = nullptr;
        m_handover->isCancelled = true;
    }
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
        const std::scoped_lock lock(handoverMutex);
        m_handover->isCancelled = true;
    }
    if (wasBusy) {
        emit changed();
    }
}

std::optional<double> JobQueue::progress() const {
    if (!isBusy()) {
        return std::nullopt;
    }
    const int stepsDone = m_phase == Phase::Running ? m_stepsDone : 0;
    return static_cast<double>(stepsDone) / progressSteps;
}

void JobQueue::startNext() {
    if (m_phase != Phase::Idle || m_waiting.empty()) {
        return;
    }
    m_phase = Phase::Running;
    m_onError = std::move(m_waiting.front().onError);
    m_stepsDone = 0;
    const std::scoped_lock lock(handoverMutex);
    m_handover = std::make_shared<Handover>(Handover{.queue = this, .work = std::move(m_waiting.front().work)});
    Handover::notYetTaken.push_back(m_handover);
    m_waiting.pop_front();
    m_pool->start(runNextJob);
}

void JobQueue::runNextJob() {
    std::unique_lock lock(handoverMutex);
    const std::shared_ptr<Handover> handover = Handover::notYetTaken.front();
    Handover::notYetTaken.pop_front();
    Work work = std::exchange(handover->work, {});
    const bool isCancelled = handover->isCancelled;
    lock.unlock();

    const auto reportProgress = [&handover](double fraction) {
        const std::scoped_lock briefly(handoverMutex);
        if (handover->isCancelled) {
            throw Cancelled();
        }
        if (const int steps = qRound(fraction * progressSteps); steps > handover->stepsDone) {
            handover->stepsDone = steps;
            handover->tellQueue();
        }
    };
    const auto hand = [&handover](Reply reply, bool isLast) {
        const std::scoped_lock briefly(handoverMutex);
        std::swap(handover->reply, reply); // the older one is freed outside the lock
        handover->hasEnded = isLast;
        handover->tellQueue();
    };
    Reply reply;
    try {
        if (!isCancelled) {
            reply = work({reportProgress, [&hand](Reply interim) { hand(std::move(interim), false); }});
        }
    } catch (...) { // rethrown on the GUI thread, where it can be reported
        reply = [failure = std::current_exception()] { std::rethrow_exception(failure); };
    }
    work = {}; // so that what it holds is gone when the reply runs
    hand(std::move(reply), true);
}

void JobQueue::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(handoverMutex);
    const Reply reply = std::exchange(m_handover->reply, {});
    const bool hasEnded = m_handover->hasEnded;
    const bool hasProgressed = std::exchange(m_stepsDone, m_handover->stepsDone) != m_handover->stepsDone;
    m_handover->isNewsDue = false;
    lock.unlock();

    if (hasEnded) {
        finishJob(reply);
    } else if (m_phase == Phase::Running) {
        deliver(reply, OnError(m_onError));
        if (hasProgressed) {
            emit changed();
        }
    }
}

void JobQueue::finishJob(const Reply& reply) {
    const bool wasCancelled = m_phase == Phase::Cancelling;
    const OnError onError = std::exchange(m_onError, {});
    m_handover.reset();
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
