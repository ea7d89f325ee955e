#include "model/live/LatentEditor.h"
#include "tests/support/Files.h"
#include "tests/support/StandInEngine.h"
#include "tests/support/Test.h"

#include <QSignalSpy>

// Tests the session's commands against training without a session.

namespace disenib {

// With the stand-in engine, so that ThreadSanitizer sees all of the hand-over between threads.
class SessionTest : public QObject {
    Q_OBJECT

    const StandInEngine m_engine{};
    const DatasetPtr m_data = std::make_shared<const Dataset>(stripes());
    const Setting& m_rate = findSetting("learning_rate");

    void openFresh(Session& session, int steps) { session.open(newRun(Plan(tinySettings(steps)), *m_data), m_data); }
    // What training gives without a session.
    [[nodiscard]] State stateAt(const Plan& plan, int step) const {
        return *trained(m_engine, newRun(plan, *m_data), *m_data, step).state;
    }
    static bool settles(Session& session) {
        return QTest::qWaitFor(
            [&] { return session.activity() == Session::Activity::Idle && !session.measuringProgress(); }, 30000);
    }

private Q_SLOTS:
    void aWeightThatCanNoLongerActSaysSo() {
        Session session(m_engine);
        const QSignalSpy notices(&session, &Session::noticed);
        Run fresh = runOnStripes(tinySettings(100));
        Architecture stored = *fresh.architecture; // in a run of release 0.3, E_t stops early
        stored.networks.at("encoder_t").lastShare = 0.9;
        fresh.architecture = std::make_shared<const Architecture>(stored);
        const Setting& weight = findSetting("prediction_weight");
        for (const auto& [step, acts] : {std::pair{50, true}, {95, false}, {100, true}}) {
            session.open(trained(m_engine, fresh, stripes(), step), nullptr);
            QCOMPARE(session.whyFixed(weight).has_value(), !acts);
            session.setSetting(weight, 3);
            QCOMPARE(session.run()->plan.changes().size(), acts ? 1U : 0U);
        }
        QCOMPARE(notices.size(), 1);
    }

    void stepsShareOneTrainerAndFollowChanges() {
        const StandInEngine engine;
        Session session(engine);
        openFresh(session, 100);
        for (int click = 0; click < 4; ++click) {
            session.step();
            QVERIFY(settles(session));
            session.setSetting(m_rate, 0.001 * (click + 1));
        }
        QCOMPARE(engine.trainersMade.load(), 1);
        QVERIFY(*session.run()->state == stateAt(session.run()->plan, 4));
    }

    void eachChangeEmitsOnlyItsOwnSignals() {
        Session session(m_engine);
        session.open(trained(m_engine, newRun(Plan(tinySettings(2000)), *m_data), *m_data, 1500), m_data);
        const QSignalSpy runs(&session, &Session::runChanged);
        const QSignalSpy views(&session, &Session::viewChanged);
        const QSignalSpy settings(&session, &Session::settingsChanged);
        const QSignalSpy activities(&session, &Session::activityChanged);
        session.viewMoment(0);
        session.setSetting(findSetting("t_size"), 3);
        QCOMPARE(runs.size(), 0);
        QCOMPARE(views.size(), 1);
        QCOMPARE(settings.size(), 1);
        QCOMPARE(activities.size(), 0);
    }

    void theActivityFollowsTheCommands() {
        Session session(m_engine);
        openFresh(session, 100);
        QCOMPARE(session.activity(), Session::Activity::Idle);
        session.train();
        QCOMPARE(session.activity(), Session::Activity::Training);
        session.pause();
        QCOMPARE(session.activity(), Session::Activity::Stepping);
        QVERIFY(settles(session));
        session.open(trained(m_engine, newRun(Plan(tinySettings(100)), *m_data), *m_data), m_data);
        QCOMPARE(session.activity(), Session::Activity::Measuring);
        QVERIFY(settles(session));
    }

    void eachClickOfStepIsOneStep() {
        Session session(m_engine);
        openFresh(session, 100);
        for (int click = 0; click < 7; ++click) {
            session.step();
            QTest::qWait(click % 3);
        }
        QVERIFY(settles(session));
        QCOMPARE(session.run()->step(), 7);
    }

    void aFinishedRunIsMeasuredAndCanTrainMore() {
        Session session(m_engine);
        openFresh(session, 100);
        session.train();
        QVERIFY(settles(session));
        QCOMPARE(session.run()->metrics.value_or(Metrics()).step, 100.0);
        session.train();
        QVERIFY(settles(session));
        QCOMPARE(session.run()->metrics.value_or(Metrics()).step, 150.0);
    }

    void aLiveChangeIsRecordedAndTheOthersWait() {
        Session session(m_engine);
        openFresh(session, 100000);
        session.setPace(200);
        session.train();
        QTRY_VERIFY(session.run()->step() > 0);
        session.setSetting(m_rate, 0.5);
        session.setSetting(findSetting("t_size"), 3);
        session.pause();
        QVERIFY(settles(session));
        QCOMPARE(session.run()->plan.changes().size(), 1U);
        QCOMPARE(session.run()->plan.at(session.run()->step()).learningRate, 0.5);
        QVERIFY(session.needsRestart(findSetting("t_size")));
        session.restart();
        QCOMPARE(session.run()->plan.initial().tSize, 3);
        QCOMPARE(session.run()->plan.initial().learningRate, 0.5);
    }

    void divergingPausesAndALowerRateGoesOn() {
        Session session(m_engine);
        const QSignalSpy failures(&session, &Session::failed);
        session.open(newRun(Plan(tinySettings(1000), {{130, "learning_rate", 5}}), *m_data), m_data);
        session.train();
        QVERIFY(settles(session));
        QCOMPARE(failures.size(), 1);
        QVERIFY(session.run()->step() >= 125 && session.run()->step() <= 130);
        session.setSetting(m_rate, 0.001);
        session.train();
        QVERIFY(settles(session));
        QVERIFY(session.run()->isFinished());
    }

    void aForkPausesAtItsMomentAndKeepsTheOriginalCurve() {
        Session session(m_engine);
        const Run original = trained(m_engine, newRun(Plan(tinySettings(2000)), *m_data), *m_data);
        session.open(original, m_data);
        session.viewMoment(1300);
        const int moment = session.viewedState()->step;
        session.fork();
        session.setSetting(m_rate, 0.5); // while it still replays
        QVERIFY(settles(session));
        QVERIFY(session.isLive());
        QVERIFY(*session.run()->state == stateAt(original.plan, moment));
        QVERIFY(session.run()->plan.changes() == std::vector<Change>({{moment, "learning_rate", 0.5}}));
        QVERIFY(session.run()->originalHistory == original.history);
    }

    // Whatever the order of commands, the weights are those that the recorded plan gives.
    void aStormLeavesARunThatItsPlanExplains() {
        Session session(m_engine);
        LatentEditor editor(session);
        Random random(11, Stream::Step);
        openFresh(session, 600);
        const std::vector<std::function<void()>> commands{
            [&] { session.train(); },
            [&] { session.pause(); },
            [&] { session.step(); },
            [&] {
                session.setSetting(findSetting("seed"), random.below(100));
                session.restart();
            },
            [&] { session.setSetting(m_rate, 0.01 * (1 + random.below(9))); },
            [&] { session.setPace(random.below(2) * 500); },
            [&] { session.viewMoment(random.below(600)); },
            [&] { session.fork(); },
            [&] { editor.randomise(); },
            [&] { QTest::qWait(random.below(8)); }};
        for (int round = 0; round < 30; ++round) {
            for (int command = 0; command < 40; ++command) {
                commands[random.below(static_cast<int>(commands.size()))]();
                QCoreApplication::processEvents();
            }
            session.pause();
            QVERIFY(settles(session));
            const Run& run = *session.run();
            QVERIFY(*run.state == stateAt(run.plan, run.step()));
            QCOMPARE(session.settings().learningRate, run.plan.at(run.changeStep()).learningRate);
            QTRY_VERIFY(editor.selection().representation &&
                        editor.selection().representation->state == session.viewedState());
        }
    }
};

REGISTER_TEST(SessionTest)

} // namespace disenib

#include "SessionTest.moc"
