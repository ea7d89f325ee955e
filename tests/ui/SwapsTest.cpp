#include "model/data/pictures/Pictures.h"
#include "model/measuring/KnownSwaps.h"
#include "tests/support/Driver.h"
#include "tests/support/Test.h"

// Swaps beside the truth, the animation of characters, and the user's own hand.

namespace disenib {

class SwapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGridShowsRealWritersOnRequest() {
        Driver user;
        QVERIFY(user.settles());
        const qsizetype swaps = user.grid("swap-grid").images.size();
        QVERIFY(!user.find("playAnimation")->isVisible());
        QCOMPARE(user.find<QLabel>("styleScore")->text(), "");
        user.click("showTruth");
        QTRY_VERIFY(user.grid("swap-grid").images.size() != swaps);
        QVERIFY(!user.grid("swap-grid").rowLabels.empty());
        QTRY_VERIFY(user.find<QLabel>("styleScore")->text().contains("match; pose alone 6"));
    }

    void theRecordedCharactersMeetTheTruthAndCanPlay() {
        Driver user(QString(recordingsFolder) + "recorded-sprites.disenib");
        QVERIFY(user.settles());
        const Metrics figures = user.session.run()->metrics.value_or(Metrics());
        QCOMPARE_LE(figures.swapError, 0.33);
        QCOMPARE_GE(figures.rightPose, 0.55);
        QCOMPARE_LE(figures.noiselessLeak, 0.3);
        user.click("playAnimation");
        QTRY_COMPARE(user.grid("animation").images.size(), 8);
        const QList<QImage> first = user.grid("animation").images;
        QTRY_VERIFY(user.grid("animation").images.back() != first.back());
        user.click("playAnimation");
        QVERIFY(user.find("swap-grid")->isVisible() && !user.find("animation")->isVisible());
    }

    void aWrittenDigitKeepsItsOwnStyleAndTheOthersGetTheMeanPose() {
        const TorchEngine engine;
        Selection selection = firstSelection(engine, recorded());
        const Samples& gallery = selection.run->gallery;
        const Array two = Sample::ordinary(gallery, 2).pixels;
        const Array seven = Sample::ordinary(gallery, 7).pixels;
        selection.source = Sample::ofPicture({joined(two, seven)}, nullptr);
        selection.own = selection.encoded(selection.source);
        selection.codes = selection.own;
        const Vector ofTwo = selection.representation->encode(two).s;
        const Vector ofSeven = selection.representation->encode(seven).s;
        const std::vector<Vector> styles = selection.handFor({2, 7, 5});
        QCOMPARE_LT(squaredDistance(styles[0], ofTwo), 1e-6);
        QCOMPARE_LT(squaredDistance(styles[1], ofSeven), 1e-6);
        VERIFY_NEAR(styles[2][0], (ofTwo[0] + ofSeven[0]) / 2, 0.3);
        VERIFY_NEAR(styles[2].back(), 0, 0.3);
    }
};

REGISTER_TEST(SwapsTest)

} // namespace disenib

#include "SwapsTest.moc"
