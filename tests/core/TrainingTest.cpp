#include "model/run/Run.h"
#include "model/training/History.h"
#include "model/training/NewRun.h"
#include "tests/support/Files.h"
#include "tests/support/StandInEngine.h"
#include "tests/support/Test.h"

// The training loop, with an engine that needs no LibTorch.
namespace disenib {

class TrainingTest : public QObject {
    Q_OBJECT

    const StandInEngine m_engine{};
    const Dataset m_data = stripes();

private Q_SLOTS:
    void aLongRunStaysBoundedAndEvenlyCovered() {
        constexpr int steps = 600000;
        const Run run = trained(m_engine, newRun(Plan(tinySettings(steps)), m_data), m_data);
        QCOMPARE(run.history.size(), maxHistoryPoints);
        QCOMPARE(run.snapshots.size(), maxSnapshots);
        QCOMPARE(run.checkpoints.size(), maxCheckpoints);
        QCOMPARE(run.snapshots.front()->step, 0);
        QCOMPARE(run.snapshots.back()->step, steps);
        for (std::size_t i = 1; i < run.snapshots.size(); ++i) {
            QCOMPARE_LT(run.snapshots[i]->step - run.snapshots[i - 1]->step, steps / 6);
        }
        for (const StatePtr& moment : run.snapshots) {
            QCOMPARE_LT(moment->step - forkedAt(run, moment->step).step(), steps / 2);
        }
    }

    void aLossThatIsNotFiniteKeepsTheLastGoodWeights() {
        const Plan plan(tinySettings(1000), {{130, "learning_rate", 5}});
        Training training(m_engine, newRun(plan, m_data), m_data);
        const QString message = errorOf([&] {
            while (training.step() < 1000) {
                training.advance();
            }
        });
        VERIFY_CONTAINS(message, "by step 150");
        VERIFY_CONTAINS(message, "Lower the learning rate");
        const Run atLastGoodRecord = trained(m_engine, newRun(plan, m_data), m_data, 125);
        QVERIFY(*training.run().state == *atLastGoodRecord.state);
    }

    void otherDataIsRefused() {
        Dataset other = m_data;
        other.info.fingerprint = "other";
        VERIFY_CONTAINS(errorOf([&] { trained(m_engine, newRun(Plan(tinySettings()), m_data), other); }),
                        "fingerprints differ");
    }

    void anotherMachineIsRememberedForGood() {
        Run run = trained(m_engine, newRun(Plan(tinySettings()), m_data), m_data, 10);
        QVERIFY(!exactnessWarning(m_engine, run));
        run.machine = "elsewhere";
        QVERIFY(exactnessWarning(m_engine, run));
        QVERIFY(exactnessWarning(m_engine, trained(m_engine, run, m_data)));
    }
};

REGISTER_TEST(TrainingTest)

} // namespace disenib

#include "TrainingTest.moc"
