#include "model/measuring/Evaluation.h"
#include "model/core/Random.h"
#include "model/system/ThreadPool.h"
#include "model/training/Sweep.h"
#include "tests/support/Files.h"
#include "tests/support/StandInEngine.h"
#include "tests/support/Test.h"

// Known answers for the evaluation figures, and work on several threads.
namespace disenib {

class EvaluationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void separateScoresArePerfect() {
        const Detection detection = detectionOf({3, 4, 5}, {1, 2});
        QCOMPARE(detection.auroc, 1.0);
        QCOMPARE(detection.auprIn, 1.0);
        QCOMPARE(detection.auprOut, 1.0);
        QCOMPARE(detection.fprAt95Tpr, 0.0);
        QCOMPARE(detection.detectionError, 0.0);
    }

    void equalScoresAreGuessing() {
        const Detection detection = detectionOf({1, 1, 1}, {1});
        QCOMPARE(detection.auroc, 0.5);
        QCOMPARE(detection.detectionError, 0.5);
        QCOMPARE(detection.fprAt95Tpr, 1.0);
        QCOMPARE(detection.auprIn, 0.75);
        QCOMPARE(detection.auprOut, 0.25);
    }

    void tiesCountHalf() {
        const Detection detection = detectionOf({2, 2, 3, 4}, {1, 2, 3, 0});
        QCOMPARE(detection.auroc, 12.5 / 16);
        QCOMPARE(detection.fprAt95Tpr, 0.5);
        QCOMPARE(detection.detectionError, 0.25);
        QCOMPARE(detection.auprIn, (1 + 2.0 / 3 + 2 * 4.0 / 6) / 4);
        QCOMPARE(detection.auprOut, (1 + 1 + 3.0 / 5 + 4.0 / 7) / 4);
    }

    void aurocIsTheShareOfPairsWon() {
        Random random(1, Stream::Measure);
        std::vector<double> in(70);
        std::vector<double> out(50);
        for (double& score : in) {
            score = 2 + random.below(9);
        }
        for (double& score : out) {
            score = random.below(9);
        }
        double won = 0;
        for (const double score : in) {
            for (const double other : out) {
                if (score > other) {
                    won += 1;
                } else if (score == other) {
                    won += 0.5;
                }
            }
        }
        QCOMPARE(detectionOf(in, out).auroc, won / (70 * 50));
    }

    void aFitHasItsKnownFigures() {
        const Array logits(ElementType::F32, {2, 2}, std::vector{0.0F, std::log(3.0F), 500.0F, 0.0F});
        const Array labels(ElementType::I32, {2}, std::vector{1, 1});
        const Fit fit = fitOf(logits, labels);
        QCOMPARE(fit.accuracy, 0.5);
        VERIFY_NEAR(fit.crossEntropy, (std::log(4.0 / 3) + 500) / 2, 1e-6);
    }

    void noiseIsClippedAtTheProtocolsDeviation() {
        for (const auto& [protocol, share] : {std::pair{Protocol::Authors, 0.1587}, {Protocol::Standard, 0.3085}}) {
            const Array noise = noiseImages({100, 20, 20, 1}, protocol);
            VERIFY_NEAR(static_cast<double>(std::ranges::count(noise.values<float>(), 1)) / 40000, share, 0.01);
            VERIFY_NEAR(static_cast<double>(std::ranges::count(noise.values<float>(), 0)) / 40000, share, 0.01);
        }
    }

    void aPoolRunsEachTaskOnceInOrderAndPassesFailuresOn() {
        ThreadPool pool(3);
        std::vector<int> runs(100);
        pool.forEach(100, [&](int index) { ++runs[index]; });
        QCOMPARE(std::ranges::count(runs, 1), 100);

        const auto fail = [] { throw Error(translatable("Test", "no")); };
        const auto addOne = [&] { ++runs[0]; };
        QCOMPARE(errorOf([&] {
                     pool.run({{.writes = {&runs}, .work = fail}, {.reads = {&runs}, .work = addOne}});
                 }),
                 "no");

        const auto addOneLate = [&] {
            QTest::qSleep(5);
            ++runs[0];
        };
        const auto multiplyByTen = [&] { runs[0] *= 10; };
        pool.run({{.writes = {&runs}, .work = addOneLate}, {.writes = {&runs}, .work = multiplyByTen}});
        QCOMPARE(runs[0], 20);
        pool.run({{.reads = {&runs}, .work = addOneLate}, {.writes = {&runs}, .work = multiplyByTen}});
        QCOMPARE(runs[0], 210);
    }

    void aSweepSurvivesARunThatDiverges() {
        Sweep sweep{std::vector(3, tinySettings())};
        sweep.settings[1].learningRate = 5; // the stand-in diverges above 1
        std::map<int, Run> last;
        std::vector<int> failed;
        double done = 0;
        sweep.recorded = [&](int index, const Run& run) { last[index] = run; };
        sweep.failed = [&](int index, const std::exception&) { failed.push_back(index); };
        sweep.train(StandInEngine(), stripes(), [&](double fraction) { done = fraction; });
        QVERIFY(last[0].metrics && !last[1].metrics && last[2].metrics);
        QCOMPARE(failed, std::vector{1});
        QVERIFY(done > 0.9 && done <= 1.0001);
    }
};

REGISTER_TEST(EvaluationTest)

} // namespace disenib

#include "EvaluationTest.moc"
