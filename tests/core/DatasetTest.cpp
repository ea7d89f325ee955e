#include "model/core/Reliability.h"
#include "model/core/Samples.h"
#include "model/core/Sampling.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"

// Splits, target statistics and the order of batches.
namespace disenib {

class DatasetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSplitTakesItsShareOfEachClass() {
        const Samples images = stripes().train;
        const Split split = stratifiedSplit(images, 0.25);
        QCOMPARE(images.subset(split.drawn).classCounts(3), std::vector({10, 10, 10}));
        std::vector<int> all;
        std::ranges::set_union(split.kept, split.drawn, std::back_inserter(all));
        QCOMPARE(all.size(), 120U);
        QCOMPARE(split.kept.size(), 90U);
    }

    void entropyAndChanceComeFromTheCounts() {
        const Samples skewed = stripes().train.subset(std::array{0, 3, 1, 2}); // classes 0, 0, 1, 2
        QCOMPARE(labelEntropy(skewed), 1.5 * std::log(2));
        QCOMPARE(chanceAccuracy(skewed), 0.5);
    }

    void theErrorOfClassMeansIsTheVarianceWithinAClass() {
        // Pictures of one pixel. The classes hold 0 and 102, and 153 and 255: each has the sample variance 0.08.
        const Samples pixels{{ElementType::U8, {4, 1, 1, 1}, std::vector<uchar>{0, 102, 153, 255}},
                             {ElementType::I32, {4}, std::vector{0, 0, 1, 1}}};
        VERIFY_NEAR(errorOfClassMeans(pixels), 0.08, 1e-9);
        QVERIFY(std::isnan(errorOfClassMeans(pixels.subset(std::array{0, 2}))));
    }

    void randomLabelsLeaveAKnownCeiling() {
        DataInfo data{.classNames = {"a", "b"}};
        QVERIFY(std::isnan(labelCeilingOf(data, std::log(2)).nats));
        data.options.labelNoise = 0.22; // a binary channel that flips 11% of its bits carries half a bit
        VERIFY_NEAR(labelCeilingOf(data, std::log(2)).nats / std::log(2), 0.5, 1e-3);
        VERIFY_NEAR(labelCeilingOf(data, std::log(2)).accuracy, 0.89, 1e-9);
    }

    void aSwapNeverKeepsTheClass() {
        const Samples images = stripes().train;
        const Array others = otherTargets(images, 3);
        QCOMPARE(others.shape(), images.targets.shape());
        for (int index = 0; index < images.count(); ++index) {
            QCOMPARE_NE(others.values<int>()[index], images.label(index));
        }
    }

    void anEpochVisitsEachImageOnce() {
        BatchOrder order(10, 5, 1);
        std::vector<int> seen = order.indices(2);
        const std::vector<int> secondHalf = order.indices(3);
        seen.insert(seen.end(), secondHalf.begin(), secondHalf.end());
        QVERIFY(std::ranges::is_permutation(seen, std::array{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
        QCOMPARE(BatchOrder(10, 5, 1).indices(3), order.indices(3));
        QVERIFY(order.indices(0) != order.indices(2));
    }
};

REGISTER_TEST(DatasetTest)

} // namespace disenib

#include "DatasetTest.moc"
