#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"
#include "widgets/pictures/TileGrid.h"
#include "widgets/plots/ChartPlot.h"

// The Exact page, driven as a user would.
namespace disenib {

class ExactPageTest : public QObject {
    Q_OBJECT

    static ExactFigures settledFigures(Driver& user) {
        const ExactSession& exact = user.window.state().exact;
        return Driver::eventually([&] { return exact.starts().has_value(); }) ? exact.played().back().figures
                                                                              : ExactFigures();
    }

private Q_SLOTS:
    void eachControlChangesTheOptimum() {
        Driver user;
        user.showPage(Driver::exactPage);
        VERIFY_NEAR(settledFigures(user).iXT, std::log(4), 1e-3);
        QVERIFY(!user.find("train")->isVisible());
        const QList<Tile>& tiles = user.find<TileGrid>("worldT")->tiles();
        QVERIFY(tiles[0].stripes.first().first == tiles[5].stripes.first().first);
        QVERIFY(tiles[0].stripes.first().first != tiles[6].stripes.first().first);

        user.click("exactIndependence");
        QCOMPARE_GT(settledFigures(user).iST, 0.1);
        user.click("exactIndependence");
        user.find<QSlider>("exactStates")->setValue(1);
        VERIFY_NEAR(settledFigures(user).iXSY, std::log(8), 1e-3);
        VERIFY_CONTAINS(user.find<QLabel>("exactSummary")->text(), "starts tie");

        user.find<QSlider>("exactNoise")->setValue(20);
        user.click("exactBottleneck");
        user.find<QSlider>("exactBeta")->setValue(100);
        VERIFY_NEAR(settledFigures(user).iTY, 0.6967, 1e-3);
        user.prefer({.projector = true});
        QCOMPARE(user.find<QSlider>("exactBeta")->value(), 100);
        auto* plane = user.find<ChartPlot>("exactPlane");
        QTRY_VERIFY(!plane->chart().lines.empty());
        plane->replot();
        QTest::mouseClick(plane, Qt::LeftButton, {}, plane->pixelOf({0, 0}).toPoint());
        VERIFY_NEAR(settledFigures(user).iXT, 0, 1e-3);
        user.prefer({});

        user.click("resetExact");
        auto* labels = user.find<TileGrid>("worldLabels");
        QTest::mouseClick(labels, Qt::LeftButton, {}, labels->placeOf(0).center().toPoint());
        user.find<QMenu>("labelsMenu")->actions().at(1)->trigger(); // a triangle is always called a square
        VERIFY_NEAR(settledFigures(user).hY,
                    -(5 * std::log(5 / 24.0) + 7 * std::log(7 / 24.0) + 12 * std::log(0.25)) / 24, 1e-9);
    }

    void aDroppedTableBecomesTheWorld() {
        Driver user;
        user.showPage(Driver::exactPage);
        writeFile(user.folder.filePath("bad.csv"), "1,2\n3,-4\n");
        user.drop(user.folder.filePath("bad.csv"));
        QTRY_VERIFY(user.window.state().message().text.contains("negative"));
        VERIFY_NEAR(settledFigures(user).hX, std::log(24), 1e-9);

        writeFile(user.folder.filePath("joint.csv"), ",yes,no\n<b>a</b>,9,1\nb,1,9\n");
        user.drop(user.folder.filePath("joint.csv"));
        QTRY_COMPARE(user.find<TileGrid>("worldLabels")->tiles().size(), 2);
        QCOMPARE(user.find<TileGrid>("worldLabels")->tiles().first().name, "<b>a</b>");
        VERIFY_NEAR(settledFigures(user).iXY, 0.3681, 1e-4);
        QVERIFY(!user.find("exactOverlap")->isEnabled());
    }

    void theEstimatesBracketTheTruthUnderTheirCeiling() {
        Driver user;
        user.showPage(Driver::exactPage);
        const ChannelTrials& trials = user.window.state().channels;
        for (const int place : {4, 2}) {
            user.find<QSlider>("sampleCount")->setValue(place);
            QVERIFY(Driver::eventually([&] { return trials.estimates().size() == ChannelTrials::truths.size(); }));
            const double ceiling = std::log(ChannelTrials::sampleCounts.at(place));
            for (const ChannelEstimate& point : trials.estimates()) {
                constexpr double luck = 0.15; // three deviations of the mean of 2,000 samples
                QCOMPARE_LE(point.lower, std::min(point.truth + luck, ceiling));
                QCOMPARE_GE(point.upper, point.truth - luck);
                QCOMPARE_GE(point.critic, 0.7 * std::min(point.truth, ceiling) - luck);
            }
            VERIFY_NEAR(trials.estimates().back().lower, ceiling, 0.3);
        }
    }
};

REGISTER_TEST(ExactPageTest)

} // namespace disenib

#include "ExactPageTest.moc"
