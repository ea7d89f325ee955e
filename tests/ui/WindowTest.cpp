#include "model/data/Datasets.h"
#include "model/presets/Presets.h"
#include "model/storage/RunFile.h"
#include "model/storage/RunSummary.h"
#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"
#include "widgets/frames/Banner.h"
#include "widgets/values/ValueSlider.h"

// Opening, training, forking and saving a run in the window.

namespace disenib {

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_files;
    const TorchEngine m_engine{};
    Dataset m_digits;
    Run m_unbroken;
    const QString m_unstarted = m_files.filePath("unstarted.disenib");

    static QImage reconstruction(Driver& user) { return user.grid("reconstruction").images.value(0); }
    static int pointCount(Driver& user, const char* plot) { return user.find<LivePlot>(plot)->series(0)->dataCount(); }
    static bool changesThePicture(Driver& user, const std::function<void()>& action) {
        const QImage before = reconstruction(user);
        action();
        return Driver::eventually([&] { return reconstruction(user) != before; });
    }

private Q_SLOTS:
    void initTestCase() {
        m_digits = loadDataset(sampleData);
        Settings settings = plainSettings();
        settings.steps = 160;
        settings.threads = 2;
        const Run fresh = newRun(Plan(settings), m_digits);
        writeRun(m_unstarted, trained(m_engine, fresh, m_digits, 0));
        m_unbroken = trained(m_engine, fresh, m_digits);
    }

    void digitsNamedAtTheStartGetThePreset() {
        Driver user(sampleData);
        QVERIFY(user.settles());
        QVERIFY(user.session.run()->step() == 0 && user.session.run()->plan.initial().pose > 0);
        QCOMPARE(user.session.run()->plan.initial().steps, presetSettings("classroom").steps);
    }

    void opensOnTheRecordedRunWithWorkingSliders() {
        Driver user;
        QVERIFY(user.settles());
        QVERIFY(user.session.settings() == presetSettings("classroom")); // or else run scripts/record.sh
        VERIFY_CONTAINS(user.find<QLabel>("activity")->text(), "Recorded");
        QCOMPARE(user.grid("swap-grid").images.size(), 55);
        QCOMPARE(user.window.size(), QSize(1280, 720));

        const QImage own = reconstruction(user);
        const int digit = user.prediction();
        QVERIFY(
            changesThePicture(user, [&] { user.clickAlong(user.find("sSliders")->findChild<ValueSlider*>(), 0.98); }));
        QCOMPARE(user.prediction(), digit);
        user.click("reset");
        QTRY_COMPARE(reconstruction(user), own);
        user.clickAlong(user.find("classSlider"), 0.85);
        QTRY_VERIFY(user.prediction() == 8 && reconstruction(user) != own);
    }

    void theSwitchOpensTheRecordingOfEachWayOrTrainsTheUsersSettings() {
        Driver user;
        QVERIFY(user.settles());
        for (const auto& [button, way] :
             {std::pair{"wayNotAtAll", Way::NotAtAll}, {"wayCritic", Way::Critic}, {"wayBounds", Way::Bounds}}) {
            user.click(button);
            QVERIFY(user.settles() && user.window.state().document.isRecorded());
            Settings stored = user.session.run()->plan.initial();
            stored.threads = 0;
            QCOMPARE(wayOf(stored), way);
            stored.way = Way::Bounds;
            stored.independenceWeight = 1;
            QVERIFY(stored == presetSettings("classroom")); // or else run scripts/record.sh
            QCOMPARE(wayOf(user.session.settings()), way);
        }
        user.session.setSetting(findSetting("steps"), 20);
        user.click("wayCritic");
        QVERIFY(Driver::eventually([&] { return user.session.run()->step() == 20; }));
        QCOMPARE(user.session.run()->way(), Way::Critic);
    }

    void theRecordingsAreSmallAndHaveTheirOwnFigures() {
        qint64 bytes = 0;
        for (const QFileInfo& file : QDir(recordingsFolder).entryInfoList()) {
            bytes += file.size();
        }
        QCOMPARE_LE(bytes, 15'000'000);
        const Run run = recorded();
        const Metrics stored = run.metrics.value_or(Metrics());
        const Metrics again =
            m_engine.model(run, *run.state)->information(dataOf(run)->test, Protocol::Standard, ignoreProgress);
        VERIFY_NEAR(again.iTY, stored.iTY, 1e-5);
        VERIFY_NEAR(again.iXT, stored.iXT, 1e-5);
    }

    void theRecordedSweepHasThePresetsSchedule() {
        const std::vector<RunSummary> summaries = readSummaries(recordedSweepPath);
        QCOMPARE(summaries.size(), 8);
        for (const RunSummary& summary : summaries) { // or else run scripts/record.sh
            QCOMPARE(summary.settings().steps, presetSettings("classroom").steps);
            QCOMPARE(summary.settings().learningRate, presetSettings("classroom").learningRate);
        }
    }

    void trainStartsAFreshRunAndMovesThePlots() {
        Driver user;
        QVERIFY(user.settles());
        user.openDrawer();
        user.click("train");
        QVERIFY(!user.window.state().document.isRecorded());
        QVERIFY(Driver::eventually([&] { return user.session.run()->step() >= 20; }));
        user.click("wayNotAtAll");
        QVERIFY(Driver::eventually([&] { return user.find<LivePlot>("leakPlot")->marks().size() == 1; }));
        QVERIFY(user.find("twinsOffer")->isVisible());
        user.click("train");
        QVERIFY(user.settles());
        const int step = user.session.run()->step();
        QCOMPARE(user.session.run()->plan.at(step).way, Way::NotAtAll);
        user.click("step");
        QVERIFY(user.settles());
        QCOMPARE(user.session.run()->step(), step + 1);
        for (const char* plot : {"informationPlot", "leakPlot", "errorPlot"}) {
            QTRY_COMPARE(pointCount(user, plot), static_cast<int>(user.session.run()->history.size()));
        }
        const QCPGraph* iTY = user.find<LivePlot>("informationPlot")->series(0);
        QCOMPARE_GT(iTY->dataMainValue(iTY->dataCount() - 1), iTY->dataMainValue(0) + 0.5);
        QVERIFY(user.window.isWindowModified());
    }

    void watchingPausingSavingAndReopeningChangeNoWeight() {
        const QString saved = m_files.filePath("paused.disenib");
        {
            Driver user(m_unstarted);
            QVERIFY(user.settles());
            user.session.setPace(50);
            user.click("train");
            QVERIFY(Driver::eventually([&] {
                user.click("randomise");
                user.clickAlong(user.find("timeline"), 0.3);
                return user.session.run()->step() >= 40;
            }));
            user.click("train");
            QVERIFY(user.settles());
            user.trigger(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
            user.choose(saved);
            QVERIFY(user.settles());
            QVERIFY(!user.window.isWindowModified());
            QVERIFY(user.window.close());
        }
        QCOMPARE(QSettings().value("recent").toStringList().first(), saved);
        Driver user;
        user.drop(saved);
        QVERIFY(user.settles());
        QVERIFY(!user.session.run()->isFinished());
        user.click("train");
        QVERIFY(user.settles());
        QCOMPARE(weightsSha256(*user.session.run()->state), weightsSha256(*m_unbroken.state));
        QCOMPARE(user.find<QAbstractButton>("train")->text(), "Train more");
    }

    void theTimelineShowsThePastAndForksFromIt() {
        writeRun(m_files.filePath("whole.disenib"), m_unbroken);
        Driver user(m_files.filePath("whole.disenib"));
        QVERIFY(user.settles());
        const QImage latest = reconstruction(user);
        QVERIFY(changesThePicture(user, [&] { user.clickAlong(user.find("timeline"), 0.3); }));
        user.click("live");
        QTRY_COMPARE(reconstruction(user), latest);
        user.click("play");
        QCOMPARE(user.session.viewedState()->step, 0);
        QTRY_VERIFY(user.session.viewedState()->step > 0);
        user.clickAlong(user.find("timeline"), 0.5);
        const int moment = user.session.viewedState()->step;
        user.click("fork");
        QVERIFY(user.settles());
        QCOMPARE(user.session.run()->step(), moment);
        QVERIFY(user.window.state().document.path().isEmpty()); // Save must not overwrite the original
        user.click("train");
        QVERIFY(user.settles());
        QVERIFY(*user.session.run()->state == *m_unbroken.state);
    }

    void realWorkIsNotDiscardedWithoutAQuestion() {
        Driver user(m_unstarted);
        QVERIFY(user.settles());
        user.click("train");
        QVERIFY(user.settles());
        user.click("restart");
        QVERIFY(user.answer(QMessageBox::Cancel));
        QVERIFY(user.session.run()->isFinished());
        user.trigger(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        user.choose(user.folder.filePath("first"));
        QVERIFY(user.settles());
        user.click("train");
        QVERIFY(user.settles());
        QVERIFY(!user.window.close());
        QVERIFY(user.answer(QMessageBox::Save));
        QVERIFY(Driver::eventually([&] { return !user.window.isVisible(); }));
        QCOMPARE(readRun(user.folder.filePath("first.disenib")).step(), 240);
    }

    void anExceptionInASlotBecomesAMessage() {
        Driver user;
        QVERIFY(user.settles());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("handler failed"));
        QTimer::singleShot(0, &user.window, [] { throw std::runtime_error("out of order"); });
        QTRY_VERIFY(user.find<Banner>("message")->text().contains("out of order"));
        user.click("step");
        QVERIFY(user.settles() && user.session.run()->step() == 1);
    }

    void aBadFileGetsAMessageAndTheRecordedRun() {
        writeFile(m_files.filePath("<b>.disenib"), "junk");
        Driver user(m_files.filePath("<b>.disenib"));
        QVERIFY(user.settles());
        VERIFY_CONTAINS(user.find<Banner>("message")->text(), "<b>.disenib\" is not a DisenIB run");
        QVERIFY(user.window.state().document.isRecorded());
    }
};

REGISTER_TEST(WindowTest)

} // namespace disenib

#include "WindowTest.moc"
