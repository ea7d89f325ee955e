#include "model/measuring/Evaluation.h"
#include "model/core/Random.h"
#include "model/system/ThreadPool.h"
#include "model/training/Sweep.h"
#include "tests/support/Files.h"
#include "tests/support/StandInEngine.h"
#include "tests/support/Test.h"

namespace disenib {

class EvaluationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void separateScoresArePerfect() {
        const Detection detection = detectionOf({3, 4, 5}, {1, 2});
        QCOMPARE((QList{detection.auroc, detection.auprIn, detection.auprOut}), (QList{1.0, 1.0, 1.0}));
        QCOMPARE((QList{detection.fprAt95Tpr, detection.detectionError}), (QList{0.0, 0.0}));
    }

    void equalScoresAreGuessing() {
        const Detection detection = detectionOf({1, 1, 1}, {1});
        QCOMPARE((QList{detection.auroc, detection.detectionError, detection.fprAt95Tpr}), (QList{0.5, 0.5, 1.0}));
        QCOMPARE((QList{detection.auprIn, detection.auprOut}), (QList{0.75, 0.25}));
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
        std::ranges::generate(in, [&] { return 2 + random.below(9); });
        std::ranges::generate(out, [&] { return random.below(9); });
        double won = 0;
        for (const double score : in) {
            std::ranges::for_each(out, [&](double other) { won += score > other ? 1 : score == other ? 0.5 : 0; });
        }
        QCOMPARE(detectionOf(in, out).auroc, won / (70 * 50));
    }

    void aFitHasItsKnownFigures() {
        const Fit fit = fitOf({ElementType::F32, {2, 2}, std::vector{0.0F, std::log(3.0F), 500.0F, 0.0F}},
                              {ElementType::I32, {2}, std::vector{1, 1}});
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

        const auto failing = [] { throw Error(translatable("Test", "no")); };
        QCOMPARE(errorOf([&] { pool.run({{failing}, {[&] { ++runs[0]; }, {0}}}); }), "no");
        pool.run({{[&] { QTest::qSleep(5), ++runs[0]; }}, {[&] { runs[0] *= 10; }, {0}}});
        QCOMPARE(runs[0], 20);
    }

    void aSweepSurvivesARunThatDiverges() {
        Sweep sweep{std::vector(3, tinySettings())};
        sweep.settings[1].learningRate = 5;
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
