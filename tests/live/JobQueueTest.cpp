#include "model/live/JobQueue.h"
#include "tests/support/Test.h"

#include <QDeadlineTimer>

#include <atomic>

// Tests that queues which share a pool keep their own jobs apart, and never wait for one another.

namespace disenib {

class JobQueueTest : public QObject {
    Q_OBJECT

    // A job that ignores being cancelled, and ends when the test lets it.
    struct HeldJob {
        std::atomic<bool> hasStarted = false;
        std::atomic<bool> mayEnd = false;
        std::atomic<bool> hasEnded = false;
        bool hasReplied = false;

        JobQueue::Work work() {
            return [this](const JobQueue::Job& job) {
                hasStarted = true;
                const QDeadlineTimer patience(10'000); // so that a failed test ends too
                while (!mayEnd && !patience.hasExpired()) {
                    QThread::msleep(1);
                }
                job.publish([this] { hasReplied = true; });
                hasEnded = true;
                return [this] { hasReplied = true; };
            };
        }
    };

private Q_SLOTS:
    void aJobWaitsForTheCancelledOneBeforeIt() {
        HeldJob cancelled;
        HeldJob next;
        JobQueue queue;
        queue.submit(cancelled.work());
        QTRY_VERIFY(cancelled.hasStarted);
        queue.cancel();
        QVERIFY(!queue.isBusy());
        next.mayEnd = true;
        queue.submit(next.work());
        QVERIFY(queue.isBusy());
        QTest::qWait(30);
        QVERIFY(!next.hasStarted);
        cancelled.mayEnd = true;
        QTRY_VERIFY(next.hasReplied);
        QVERIFY(!cancelled.hasReplied && !queue.isBusy());
    }

    void longJobsHoldUpNoOtherQueue() {
        std::vector<HeldJob> jobs(QThread::idealThreadCount() + 2);
        std::vector<JobQueue> queues(jobs.size());
        for (std::size_t index = 0; index < jobs.size(); ++index) {
            queues[index].submit(jobs[index].work());
            QTRY_VERIFY(jobs[index].hasStarted);
        }
        for (HeldJob& job : jobs) {
            QVERIFY(!job.hasEnded);
            job.mayEnd = true;
            QTRY_VERIFY(job.hasEnded);
        }
    }

    void onlyTheLastQueueWaitsForJobsWhenItIsDestroyed() {
        HeldJob job;
        {
            const JobQueue last;
            {
                JobQueue queue;
                queue.submit(job.work());
                QTRY_VERIFY(job.hasStarted);
            }
            QVERIFY(!job.hasEnded);
            job.mayEnd = true;
        }
        QVERIFY(job.hasEnded && !job.hasReplied);
    }
};

REGISTER_TEST(JobQueueTest)

} // namespace disenib

#include "JobQueueTest.moc"
