#include "model/exact/Bottleneck.h"
#include "model/exact/Optimum.h"
#include "tests/support/Test.h"

// The small world's optimum, against known answers and against random codes.
namespace disenib {

class ExactTest : public QObject {
    Q_OBJECT

    static ExactProblem problemOf(const QString& choices) {
        ExactProblem problem;
        for (const QString& pair : choices.split(' ', Qt::SkipEmptyParts)) {
            problem.set(pair.section('=', 0, 0).toStdString(), pair.section('=', 1).toStdString());
        }
        return problem;
    }

    static Optimum solved(const QString& choices, int seed = 0) {
        const ExactProblem problem = problemOf(choices);
        return findOptimum(World(problem.world), problem.objective, seed);
    }

    static World worldOf(const Eigen::MatrixXd& counts) {
        const Eigen::VectorXd cells = counts.transpose().reshaped();
        return World({.table = {std::vector<std::string>(counts.rows()),
                                std::vector<std::string>(counts.cols()),
                                {cells.begin(), cells.end()}}});
    }

    static double binaryEntropy(double p) { return p <= 0 ? 0 : -p * std::log(p) - (1 - p) * std::log1p(-p); }

private Q_SLOTS:
    void itFindsTheKnownAnswers_data() {
        QTest::addColumn<double>("iXY");
        QTest::addColumn<double>("iXT");
        QTest::addColumn<double>("iTY");
        QTest::addColumn<double>("iXSY"); // 0 for the bottleneck
        for (const char* weights : {"weights=1,1,0.3", "weights=1,1,1", "weights=1,1,3", "s-states=24"}) {
            QTest::newRow(weights) << std::log(4) << std::log(4) << std::log(4) << std::log(24);
        }
        for (const char* bottleneck : {"objective=ib beta=0.02", "objective=ib beta=0.5", "objective=ib beta=0.9"}) {
            QTest::newRow(bottleneck) << std::log(4) << std::log(4) << std::log(4) << 0.0;
        }
        QTest::newRow("label-noise=0.2") << 0.7988 << 1.3863 << 0.7988 << 0.7988 + std::log(6);
        QTest::newRow("label-noise=0.2 objective=ib beta=0.1") << 0.7988 << 1.3863 << 0.7988 << 0.0;
        QTest::newRow("label-noise=0.2 objective=ib beta=0.5") << 0.7988 << 1.1435 << 0.6967 << 0.0;
        QTest::newRow("label-noise=0.2 objective=ib beta=0.7") << 0.7988 << 0.0 << 0.0 << 0.0;
        QTest::newRow("label-noise=0.3") << 0.6059 << 1.3863 << 0.6059 << 0.6059 + std::log(6);
        QTest::newRow("label-noise=0.3 s-states=24") << 0.6059 << 0.0 << 0.0 << std::log(24);
        QTest::newRow("overlap=0.5 objective=ib beta=0.1") << 0.9192 << 1.7223 << 0.8703 << 0.0;
        QTest::newRow("overlap=0.5 objective=ib beta=0.3") << 0.9192 << 1.3625 << 0.8182 << 0.0;
        QTest::newRow("overlap=0.5") << 0.9192 << 1.3863 << 0.8240 << 0.9192 + std::log(6);
        QTest::newRow("overlap=0.5 objective=ib beta=0") << 0.9192 << std::log(24) << 0.9192 << 0.0;
    }
    void itFindsTheKnownAnswers() {
        QFETCH(double, iXY);
        QFETCH(double, iXT);
        QFETCH(double, iTY);
        QFETCH(double, iXSY);
        for (int seed = 0; seed < 3; ++seed) {
            const ExactFigures figures = solved(QTest::currentDataTag(), seed).figures;
            VERIFY_NEAR(figures.hX, std::log(24), 1e-12);
            VERIFY_NEAR(figures.iXY, iXY, 1e-4);
            VERIFY_NEAR(figures.iXT, iXT, 1e-3);
            VERIFY_NEAR(figures.iTY, iTY, 1e-3);
            VERIFY_NEAR(figures.iXSY, iXSY > 0 ? iXSY : iXY, 1e-3);
            VERIFY_NEAR(figures.iST, 0, 1e-3);
        }
    }

    void tShedsTheStyleOnlyAsFarAsSTakesItUp() {
        double before = INFINITY;
        for (const int states : {1, 2, 3, 6}) {
            double mean = 0;
            for (int seed = 0; seed < 10; ++seed) {
                const ExactFigures figures = solved("s-states=" + QString::number(states), seed).figures;
                VERIFY_NEAR(figures.iXSY, std::log(4 * states), 1e-3);
                QCOMPARE(figures.iXT > 1.45, states < 6);
                mean += figures.iXT / 10;
            }
            QCOMPARE_LT(mean, before);
            before = mean;
        }
        QCOMPARE_GT(solved("weights=1,0,1").figures.iXT, 1.45);
        QCOMPARE_GT(solved("weights=1,1,0").figures.iXT, 1.45);
    }

    void theObjectiveDoesNotLineTheStylesUp() {
        const World world({});
        TableCodes linedUp = solved("").path.back();
        const Probabilities styles = Probabilities::Identity(worldStyles, worldStyles).replicate(worldKinds, 1);
        QCOMPARE_LT(mutualInformation(jointOf(world, linedUp.s, styles)), 0.7 * std::log(worldStyles));
        const double found = lossOf({}, figuresOf(world, linedUp));
        linedUp.s = styles;
        VERIFY_NEAR(lossOf({}, figuresOf(world, linedUp)), found, 1e-4);
    }

    void aCarriedCodeSplitsAndMerges() {
        const World world({.overlap = 0.5});
        Optimum optimum = findOptimum(world, {.isBottleneck = true, .beta = 0.9});
        for (const auto& [beta, states] : {std::pair{0.3, 4U}, {0.1, 8U}, {0.3, 4U}, {0.9, 1U}}) {
            optimum = carriedOn(world, {.isBottleneck = true, .beta = beta}, optimum.path.back());
            QCOMPARE(usedStates(optimum.path.back().t).size(), states);
        }
    }

    // By Mrs. Gerber's lemma, the best t flips x with some probability d.
    void aBinarySymmetricChannelHasItsClosedForm() {
        for (const double flip : {0.02, 0.1, 0.3}) {
            const std::vector<CurvePoint> curve =
                bottleneckCurve(worldOf(Eigen::Matrix2d{{1 - flip, flip}, {flip, 1 - flip}}));
            QCOMPARE(curve.size(), 50U);
            for (const CurvePoint& point : curve) {
                double best = 0;
                for (int step = 0; step <= 10'000; ++step) {
                    const double d = step / 20'000.0;
                    const double iTY = std::log(2) - binaryEntropy(d * (1 - flip) + (1 - d) * flip);
                    best = std::max(best, iTY - point.beta * (std::log(2) - binaryEntropy(d)));
                }
                VERIFY_NEAR(point.iTY - point.beta * point.iXT, best, 1e-4);
            }
        }
    }

    void noCodeLiesAboveTheCurve() {
        Random random(1, Stream::Weights);
        for (int trial = 0; trial < 25; ++trial) {
            const World world =
                worldOf((1.5 * normalValues(2 + random.below(12), 2 + random.below(4), random)).array().exp());
            const std::vector<CurvePoint> curve = bottleneckCurve(world);
            std::vector<TableCodes> codes = findOptimum(world, {.statesOfS = 2}).path;
            codes.push_back(
                findOptimum(world, {.isBottleneck = true, .beta = curve[random.below(45)].beta}).path.back());
            for (int draw = 0; draw < 40; ++draw) {
                const Probabilities t = fromLogits(draw * normalValues(world.x.size(), 1 + random.below(8), random));
                codes.push_back({t, t});
            }
            for (const TableCodes& code : codes) {
                const ExactFigures figures = figuresOf(world, code);
                QCOMPARE_LE(figures.iTY, std::min(figures.iXT, figures.iXY) + 1e-9);
                QCOMPARE_LE(figures.iXSY, figures.hX + 1e-9);
                for (const CurvePoint& point : curve) {
                    QCOMPARE_LE(figures.iTY - point.beta * figures.iXT, point.iTY - point.beta * point.iXT + 2e-4);
                }
            }
        }
    }

    // The curve takes few steps at each β of a large table, and a single search takes many.
    void aLargeCurveAgreesWithASingleSearch() {
        Random random(2, Stream::Weights);
        const World world = worldOf(normalValues(300, 10, random).array().exp());
        const std::vector<CurvePoint> curve = bottleneckCurve(world);
        VERIFY_NEAR(curve.front().iTY, figuresOf(world, {world.labels, world.labels}).iXY, 1e-5);
        for (const int index : {5, 15, 30}) {
            const ExactObjective objective{.isBottleneck = true, .beta = curve[index].beta};
            const double loss = lossOf(objective, findOptimum(world, objective).figures);
            VERIFY_NEAR(objective.beta * curve[index].iXT - curve[index].iTY, loss, 1e-3);
        }
    }

    void oddWorldsGiveFiniteFigures() {
        for (const Eigen::MatrixXd& counts : {Eigen::MatrixXd{{1, 1}, {1, 1}}, Eigen::MatrixXd{{3, 0, 1}},
                                              Eigen::MatrixXd{{1e308, 0}, {1e308, 0}, {1e-300, 1e-300}}}) {
            const World world = worldOf(counts);
            for (const bool isBottleneck : {false, true}) {
                for (const auto& [key, nats] : findOptimum(world, {.isBottleneck = isBottleneck}).figures.byKey()) {
                    QVERIFY2(nats >= -1e-9 && nats < 1, key.c_str());
                }
            }
            VERIFY_NEAR(bottleneckCurve(world).front().iTY, 0, 1e-6);
        }
    }

    void aWrongChoiceIsNamed() {
        for (const char* choice : {"beta=-1", "beta=nan", "overlap=2", "overlap=", "weights=1,1", "weights=1,1,1,",
                                   "s-states=0", "s-states=2.5", "objective=vib", "colour=1"}) {
            VERIFY_CONTAINS(errorOf([&] { problemOf(choice); }), QString(choice).section('=', 0, 0));
        }
    }
};

REGISTER_TEST(ExactTest)

} // namespace disenib

#include "ExactTest.moc"
