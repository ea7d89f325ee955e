#include "model/measuring/Evaluation.h"
#include "model/measuring/Results.h"
#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"
#include "ui/panels/CodeMap.h"
#include "widgets/plots/ChartPlot.h"

// Baselines, and the Claims page.

namespace disenib {

class ClaimsTest : public QObject {
    Q_OBJECT

    static void pick(Driver& user, const char* name, int index) {
        auto* box = user.find<QComboBox>(name);
        box->setCurrentIndex(index);
        Q_EMIT box->activated(index);
    }

    static bool hasVerdict(Driver& user, const QByteArray& claim) {
        return user.find<QLabel>(claim + "Finding")->text().contains(QRegularExpression("^[✓≈✗]"));
    }

    static void startOnStripes(Driver& user) {
        QVERIFY(user.settles());
        user.session.startOn(std::make_shared<const Dataset>(stripes()));
        user.session.restartWith(tinySettings(100));
        QVERIFY(user.settles());
    }

private Q_SLOTS:
    void everyPageSurvivesEveryBaselineAndSaysWhatItLacks() {
        Driver user;
        startOnStripes(user);
        for (const char* method : {"vib", "nib", "plain"}) {
            user.showPage(Driver::livePage);
            pick(user, "method", static_cast<int>(&findMethod(method) - methodTable().data()));
            user.click("step");
            QVERIFY(user.eventually(
                [&] { return !user.session.isBusy() && user.selection().representation && user.prediction() >= 0; }));
            QCOMPARE(user.session.run()->plan.initial().method, method);
            QVERIFY(user.find("bottleneckMap")->isVisible() && !user.find("unavailable")->isVisible());
            for (int page = Driver::latentsPage; page <= Driver::claimsPage; ++page) {
                user.showPage(page);
                QTest::qWait(150);
            }
            user.showPage(Driver::handwritingPage);
            VERIFY_CONTAINS(user.find<QLabel>("unavailable")->text(), "only DisenIB learns");
            QVERIFY(user.find("message")->isHidden());
        }
        user.showPage(Driver::livePage);
        pick(user, "method", 0);
        QVERIFY(user.settles() && !user.find("unavailable")->isVisible());
    }

    void aRecordingBringsItsResults() {
        Driver user;
        QVERIFY(user.settles());
        AppState& state = user.window.state();
        const Run& run = *user.session.run();
        user.showPage(Driver::claimsPage);
        QTRY_COMPARE(state.measurements.attacks.result().attacks.size(), attackStrengths.size());
        QTRY_VERIFY(state.measurements.outliers.result().detection &&
                    state.measurements.generalisation.result().generalisation);
        user.showPage(Driver::auditPage);
        QTRY_VERIFY(state.audits.findingAt({0, 2}) != nullptr);

        // They are those of its weights, or else scripts/record.sh is due.
        const std::unique_ptr<Model> model = user.engine.model(run, *run.state);
        const Robustness stored = state.measurements.attacks.result().attacks.at(1);
        const Robustness fresh = robustnessOf(*model, run.liveSample(), stored.epsilon, Protocol::Standard);
        VERIFY_NEAR(stored.fgsm, fresh.fgsm, 0.003);
        VERIFY_NEAR(stored.pgd, fresh.pgd, 0.003);
        VERIFY_NEAR(state.audits.findingAt({0, 2})->nats, run.metrics.value_or(Metrics()).noiselessLeak, 0.005);
    }

    void aModelThatGuessesGetsNoVerdictAndJoinsTheRecordedCurve() {
        Driver user;
        QVERIFY(user.settles());
        user.session.restartWith(user.session.preset());
        user.session.setSetting(findSetting("prediction_weight"), 0);
        user.click("step");
        QVERIFY(user.settles());
        user.window.state().runs.keepOpenRun();
        user.showPage(Driver::claimsPage);
        for (const QByteArray claim : {"compression", "generalisation", "attacks", "outliers"}) {
            QTRY_VERIFY2(user.find<QLabel>(claim + "Finding")->text().startsWith("No verdict"), claim);
        }
        QTRY_COMPARE(user.find<QLabel>("information-planeStamp")->text(), "Recorded and compared runs");
        QCOMPARE(std::ranges::count(user.find<ChartPlot>("plane")->chart().lines, "VIB, recorded", &Chart::Line::name),
                 1);
    }

    void aSweepDrawsItsCurveAndTwinsTheirGrids() {
        Driver user;
        startOnStripes(user);
        user.showPage(Driver::claimsPage);
        user.openDrawer();
        user.click("includeOpenRun");
        user.click("sweep");
        const auto* table = user.find<QTableWidget>("comparison");
        QVERIFY(user.eventually([&] { return !user.window.state().runs.progress() && table->rowCount() == 9; }));
        const Chart& plane = user.find<ChartPlot>("plane")->chart();
        QVERIFY(user.eventually([&] { return plane.lines.last().labels.size() == 8; }));
        QCOMPARE(plane.lines.last().labels.first(), "β 0.001");
        QCOMPARE(plane.lines[1].points, QList{QPointF(std::log(3), std::log(3))});

        user.click("twinsButton");
        QVERIFY(user.eventually([&] {
            return !user.window.state().runs.progress() && table->rowCount() == 11 &&
                   !user.grid("twinGrids").images.empty();
        }));
        QCOMPARE(user.window.state().runs.twins().at(Way::NotAtAll)->way(), Way::NotAtAll);

        user.session.setSetting(findSetting("steps"), 9'000'000);
        user.click("sweep");
        user.window.state().runs.cancel();
        QCOMPARE(Comparison(user.window.state().runs.summaries()).groups.size(), 11U);
    }

    void claimsOpenOnRecordingsAndAreMeasuredUnderEachProtocol() {
        Driver user;
        QVERIFY(user.settles());
        user.showPage(Driver::claimsPage);
        user.openDrawer();
        for (const QByteArray claim :
             {"information-plane", "compression", "twins", "generalisation", "attacks", "outliers"}) {
            QVERIFY2(user.eventually([&] { return hasVerdict(user, claim); }), claim);
            VERIFY_CONTAINS(user.find<QLabel>(claim + "Stamp")->text(), "Recorded");
        }
        VERIFY_CONTAINS(user.find<QLabel>("attacksFinding")->text(), "✗");
        pick(user, "protocol", 1);
        user.click("attacksButton");
        VERIFY_CONTAINS(user.find<QLabel>("attacksStamp")->text(), "Recorded run");
        const Chart& curve = user.find<ChartPlot>("attacksPlot")->chart();
        QVERIFY(user.eventually([&] { return !curve.lines.empty() && curve.lines[1].points.size() >= 2; }));
        user.click("attacksButton");
        const Model& model = *user.selection().representation->model;
        const Samples images = user.session.run()->liveSample();
        QCOMPARE(curve.lines[1].points[1].y(), 100 * robustnessOf(model, images, 0.05, Protocol::Authors).pgd);
        VERIFY_CONTAINS(user.find("attacksPlot")->accessibleName(), "authors' protocol");

        const Detection noise = detectOutliers(
            model, images.inputs, noiseImages(images.inputs.shape(), Protocol::Authors), Protocol::Authors);
        QVERIFY(user.eventually([&] { return user.find<QLabel>("auroc")->text() == formatPercent(noise.auroc); }));

        pick(user, "protocol", 0);
        user.clickAlong(user.find("epsilon"), 0);
        QVERIFY(user.eventually([&] { return user.find<QLabel>("verdict")->text().startsWith("It still reads"); }));
        user.clickAlong(user.find("epsilon"), 1);
        QVERIFY(user.eventually([&] { return user.find<QLabel>("verdict")->text().startsWith("Fooled"); }));
        QVERIFY(user.eventually(
            [&] { return user.find<CodeMap>("attackMap")->arrow().value_or(QLineF()).length() > 0.1; }));
    }
};

REGISTER_TEST(ClaimsTest)

} // namespace disenib

#include "ClaimsTest.moc"
