#include "model/measuring/KnownSwaps.h"
#include "tests/support/Test.h"

// Scores of swaps whose right answer is known.
namespace disenib {

class KnownSwapsTest : public QObject {
    Q_OBJECT

    // Each picture has two pixels. The first shows its class, and the second its style.
    static Array picture(int label, int style) {
        return {ElementType::U8, {1, 1, 2, 1}, std::vector{static_cast<uchar>(100 * label), static_cast<uchar>(style)}};
    }

    // Two classes, each in every style from 0 to `styleCount` - 1. Row 2 * style + label has that picture.
    static Dataset everyStyleInBothClasses(int styleCount) {
        Dataset data{{.classNames = {"a", "b"}}};
        std::vector<int> labels;
        for (int row = 0; row < 2 * styleCount; ++row) {
            data.test.inputs = joined(data.test.inputs, picture(row % 2, row / 2));
            labels.push_back(row % 2);
        }
        data.test.targets = {ElementType::I32, {std::ssize(labels)}, labels};
        data.train = data.test;
        return data;
    }

    // Swaps each picture to the other class, in the style that `styleOf` gives for its own.
    static SwapScores scoreOf(const Dataset& data, const std::function<int(int)>& styleOf) {
        Array swaps;
        std::vector<int> labels;
        for (int row = 0; row < data.test.count(); ++row) {
            labels.push_back(1 - row % 2);
            swaps = joined(swaps, picture(labels.back(), styleOf(row / 2)));
        }
        return scoreSwaps(data, swaps, labels);
    }

private Q_SLOTS:
    void aTrueSwapHasNoErrorAndTheMeanPictureHasOne() {
        Dataset data = everyStyleInBothClasses(5);
        data.hasPoses = true;
        data.trueSwap = [](int row, int label) { return picture(label, row / 2); };
        const SwapScores perfect = scoreOf(data, [](int style) { return style; });
        QCOMPARE(perfect.error, 0.0);
        QCOMPARE(perfect.rightPose, 1.0);
        const SwapScores mean = scoreOf(data, [](int /*style*/) { return 2; });
        VERIFY_NEAR(mean.error, 1, 1e-5);
        QCOMPARE(mean.rightPose, 0.2);
        QVERIFY(std::isnan(mean.writerMatch));
    }

    void aSwapMatchesItsWriterOnlyIfItKeepsTheStyle() {
        Dataset data = everyStyleInBothClasses(250);
        for (int row = 0; row < data.test.count(); ++row) {
            data.writers.push_back(row / 2);
        }
        QCOMPARE(scoreOf(data, [](int style) { return style; }).writerMatch, 1.0);
        VERIFY_NEAR(scoreOf(data, [](int /*style*/) { return 0; }).writerMatch, 0.5, 0.04);
        QVERIFY(realCounterpart(data, picture(0, 7), 1) == picture(1, 7));
        QVERIFY(realCounterpart(data, picture(0, 255), 1).bytes().empty());
    }

    void otherDataHasNoScores() {
        const SwapScores scores = scoreOf(everyStyleInBothClasses(5), [](int style) { return style; });
        QVERIFY(std::isnan(scores.error) && std::isnan(scores.rightPose) && std::isnan(scores.writerMatch));
    }
};

REGISTER_TEST(KnownSwapsTest)

} // namespace disenib

#include "KnownSwapsTest.moc"
