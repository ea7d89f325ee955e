#include "model/data/Datasets.h"
#include "model/engine/TorchEngine.h"
#include "model/exports/Exports.h"
#include "model/live/Opening.h"
#include "model/live/Recordings.h"
#include "model/presets/Presets.h"
#include "model/run/Run.h"
#include "model/storage/RunFile.h"
#include "tests/support/Files.h"
#include "tests/support/Reliefs.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

namespace disenib {

class LearningTest : public QObject {
    Q_OBJECT

    const TorchEngine m_engine{};
    const Dataset m_stripes = stripes();
    const Plan m_eventful{tinySettings(300),
                          {{70, "independence_weight", 0}, {220, "learning_rate", 0.01}, {300, "steps", 350}}};

    Run train(const Plan& plan, int lastStep = 1000) {
        return trained(m_engine, newRun(plan, m_stripes), m_stripes, lastStep);
    }

private Q_SLOTS:
    void aGraphThatDividesZeroByZeroIsRefused() {
        const QTemporaryDir folder;
        Run run = trained(m_engine, runOnStripes(tinySettings(2)), stripes());
        Architecture damaged = *run.architecture;
        Graph& encoder = damaged.networks.at("average_s").parts.at("layers");
        const Graph::Value zero = graph::affine({&encoder, static_cast<int>(encoder.nodes().size()) - 1}, 0);
        std::ignore = zero / zero;
        run.architecture = std::make_shared<const Architecture>(damaged);
        writeRun(folder.filePath("run"), run);
        VERIFY_CONTAINS(errorOf([&] { openRun(m_engine, folder.filePath("run")); }), "not finite");
        VERIFY_CONTAINS(errorOf([&] { exportCodes(folder.filePath("s.csv"), m_engine, run, stripes(), {}); }),
                        "not finite");
    }

    void learnsRealDigitsAndTheTermCleansBothCodes() {
        const Dataset digits = loadDataset(sampleData);
        const auto figuresWith = [&](double weight) {
            Settings settings = presetSettings("classroom");
            settings.independenceWeight = weight;
            settings.steps = 700;
            const Plan plan(settings);
            return m_engine.evaluate(trained(m_engine, newRun(plan, digits), digits), digits, ignoreProgress, {});
        };
        const Metrics on = figuresWith(presetSettings("classroom").independenceWeight);
        QCOMPARE(on.hY, std::log(10));
        QCOMPARE_GT(on.accuracy, 0.94);
        QCOMPARE_GT(on.iTY, 2.0);
        QCOMPARE_GT(on.iXT, on.iTY);
        QCOMPARE_LT(on.reconstructionMse, 0.033);
        QCOMPARE_GT(on.swapAccuracy, 0.95);
        QCOMPARE_GT(on.swapJudgeAccuracy, 0.95);
        QCOMPARE(on.noiselessLeak, on.iSTAudit);
        QCOMPARE_LT(on.noiselessLeak, 0.4);
        QCOMPARE_LT(on.blur, 1.8);
        const Metrics off = figuresWith(0);
        QCOMPARE_LT(on.iXT, 2.7);
        QCOMPARE_GT(off.iXT, 4.0);
        QCOMPARE_GT(off.iSTAudit, on.iSTAudit + 0.6);
        QCOMPARE_GT(off.labelLeakAccuracy, on.labelLeakAccuracy + 0.2);
        QCOMPARE_LT(off.swapAccuracy, on.swapAccuracy - 0.2);
    }

    void photographsSwapTheirLightWithoutSeeingIt() {
        const QTemporaryDir folder;
        writeReliefs(folder.path());
        const Dataset lit = loadDataset(folder.path(), {.labelPattern = reliefPattern});
        Settings settings = presetSettings("classroom", lit.info, lit.train.inputShape());
        settings.steps = 500;
        const Run run = trained(m_engine, newRun(Plan(settings), lit), lit);
        QVERIFY(!run.architecture->hasMap());
        const Metrics figures = m_engine.evaluate(run, lit, ignoreProgress, {});
        QCOMPARE_GT(figures.accuracy, 0.95);
        QCOMPARE_GT(figures.redrawn, 0.9);
        QCOMPARE_LT(figures.swapError, 0.2);

        Dataset blind = lit;
        blind.train.attributes.clear();
        QVERIFY(trained(m_engine, newRun(Plan(settings), lit), blind).history.back().reconstructionMse ==
                run.history.back().reconstructionMse);
    }

    void theRecordedJudgeReadsMnistAndNoOtherData() {
        const Dataset digits = loadDataset(defaultData);
        QVERIFY(!digits.swapJudge.bytes().empty());
        QVERIFY(loadDataset(defaultData, {.invert = true}).swapJudge.bytes().empty());
        const Run run = openRun(m_engine, recordingOf(Way::Bounds));
        const Metrics figures = m_engine.evaluate(run, digits, ignoreProgress, {});
        QCOMPARE_GT(figures.swapJudgeAccuracy, 0.98);
        VERIFY_NEAR(figures.swapAccuracy, run.metrics.value_or(Metrics()).swapAccuracy, 0.005);
    }

    void wrongLabelsLeaveTheDigitInT() {
        Dataset digits = loadDataset(defaultData, {.subset = 30'000, .labelNoise = 0.3});
        digits.test = loadDataset(defaultData, {.subset = 30'000}).test;
        Settings settings = presetSettings("classroom");
        settings.steps = 900;
        settings.sWidth = settings.sComponents = 8;
        const Metrics last = trained(m_engine, newRun(Plan(settings), digits), digits).history.back();
        QCOMPARE_GT(last.accuracy, 0.95);
        VERIFY_NEAR(last.iXT, 2.4, 0.25);
        QCOMPARE_LT(last.styleInT, 0.4);
        QCOMPARE_GT(last.iXT - last.iTY, last.styleInT + 0.2); // that gap would count the wrong labels as style
    }

    void withoutPredictionTIsEmptyAndTheLiveCurveFindsTheLeak() {
        const Dataset digits = loadDataset(sampleData);
        Settings settings = presetSettings("classroom");
        settings.predictionWeight = 0;
        settings.steps = 600;
        const Metrics last = trained(m_engine, newRun(Plan(settings), digits), digits).history.back();
        QCOMPARE_LT(last.iXTUpper, 0.1);
        QCOMPARE_GT(last.noiselessLeak, 1.0);
        QCOMPARE_LT(withinWhatTHolds(last.noiselessLeak, last), 0.1);
    }

    void switchingTheTermDuringARunMovesTheCompression() {
        const Dataset digits = loadDataset(sampleData);
        Settings settings = presetSettings("classroom");
        settings.steps = 1000;
        settings.sWidth = 16;
        const Plan plan(settings, {{400, "independence_weight", 0}, {600, "independence_weight", 1}});
        const Run run = trained(m_engine, newRun(plan, digits), digits, 800);
        const auto compressionAt = [&](int step) { return run.liveMetricsAt(step).iXT; };
        QCOMPARE_GT(compressionAt(100), compressionAt(400) + 1);
        QCOMPARE_GT(compressionAt(600), compressionAt(400) + 1);
        QCOMPARE_GT(compressionAt(600), compressionAt(800) + 1);
    }

    void convolutionsLearnAnySizeAndResumeExactly() {
        const QTemporaryDir folder;
        const Dataset shapes = loadDataset(shapesData, {.width = 37, .height = 18, .subset = 2000});
        Settings settings = presetSettings("classroom", shapes.info, shapes.train.inputShape());
        settings.steps = 400;
        settings.batchSize = 32;
        settings.tChannels = settings.sChannels = 8;
        const Run fresh = newRun(Plan(settings), shapes);
        writeRun(folder.filePath("run"), trained(m_engine, fresh, shapes, 7));
        const Run resumed = trained(m_engine, readRun(folder.filePath("run")), shapes, 12);
        QVERIFY(*resumed.state == *trained(m_engine, fresh, shapes, 12).state && resumed.gallery == fresh.gallery);
        const Metrics figures = m_engine.evaluate(trained(m_engine, resumed, shapes), shapes, ignoreProgress, {});
        QCOMPARE(figures.attributes.at(0).name, "x");
        QCOMPARE_GT(figures.attributes.at(0).fromS, 0.8);
        QCOMPARE_LT(figures.attributes.at(0).fromT, 0.3);
    }

    void darkInkOnWhiteLearnsJustAsItsNegativeDoes() {
        const auto negative = [](const Array& pixels) {
            std::vector<uchar> values;
            for (const uchar value : pixels.values<uchar>()) {
                values.push_back(255 - value);
            }
            return Array(ElementType::U8, pixels.shape(), values);
        };
        Dataset dark = m_stripes;
        dark.train.inputs = negative(dark.train.inputs);
        dark.test.inputs = negative(dark.test.inputs);
        dark.info.look.isNegated = true;
        const Plan plan(tinySettings(40));
        const Run ofLight = train(plan);
        const Run ofDark = trained(m_engine, newRun(plan, dark), dark);
        QVERIFY(ofDark.state->weights == ofLight.state->weights);
        const auto redrawn = [this](const Run& run) {
            const std::unique_ptr<Model> model = m_engine.model(run, *run.state);
            return model->reconstruct(model->encode(run.gallery.inputs).s, run.gallery.targets);
        };
        QVERIFY(redrawn(ofDark) == negative(redrawn(ofLight)));
    }

    void theSeedAloneDecidesTheWeights() {
        Settings settings = tinySettings();
        const Run first = train(Plan(settings));
        QVERIFY(*first.state == *train(Plan(settings)).state);
        settings.seed = 1;
        QVERIFY(first.state->weights != train(Plan(settings)).state->weights);
    }

    void resumingFromAFileIsExact() {
        const QTemporaryDir folder;
        const Run unbroken = train(m_eventful);
        for (const int stop : {0, 1, 71, 300}) {
            writeRun(folder.filePath("run"), train(m_eventful, stop));
            QVERIFY(*trained(m_engine, readRun(folder.filePath("run")), m_stripes).state == *unbroken.state);
        }
    }

    void anUnchangedForkRetracesTheOriginal() {
        const Run original = train(m_eventful);
        for (std::size_t i = 0; i < original.snapshots.size(); i += 9) {
            const Run fork = trained(m_engine, forkedAt(original, original.snapshots[i]->step), m_stripes);
            QVERIFY(*fork.state == *original.state);
            QVERIFY(fork.history == original.history);
            QVERIFY(fork.originalHistory == original.history);
        }
    }

    void aChangedForkPartsAtItsMoment() {
        const Run original = train(m_eventful);
        Training training(m_engine, forkedAt(original, 150), m_stripes);
        training.change("prediction_weight", 0);
        QVERIFY(*trained(m_engine, training.run(), m_stripes, 150).state == *train(m_eventful, 150).state);
        QVERIFY(*trained(m_engine, training.run(), m_stripes, 151).state != *train(m_eventful, 151).state);
    }

    void aSnapshotLooksLikeItsModel_data() {
        QTest::addColumn<bool>("hasMap");
        QTest::addColumn<double>("mostError");
        QTest::newRow("E_s alone") << false << 0.026; // a tenth of the noise on s
        // The stripes of a class hardly differ, so the map stretches their codes, and any error with them, to a spread
        // of 1. The test checks that spread, beside which this error moves no point visibly.
        QTest::newRow("through the class map") << true << 0.15;
    }

    void aSnapshotLooksLikeItsModel() {
        QFETCH(bool, hasMap);
        QFETCH(double, mostError);
        Settings settings = m_eventful.initial();
        settings.way = hasMap ? Way::Bounds : Way::Critic;
        const Run run = train(Plan(settings));
        const Array exact = m_engine.model(run, *run.state)->encode(run.gallery.inputs).s;
        const Array light = m_engine.model(run, *run.snapshots.back())->encode(run.gallery.inputs).s;
        float error = 0;
        for (std::size_t i = 0; i < exact.values<float>().size(); ++i) {
            error = std::max(error, std::abs(light.values<float>()[i] - exact.values<float>()[i]));
        }
        QCOMPARE_LT(error, mostError);
        if (hasMap) {
            const auto [least, most] = std::ranges::minmax(exact.values<float>());
            QCOMPARE_GT(most - least, 20 * error);
        }
    }

    void realOverflowStopsOnFiniteWeights() {
        Settings settings = tinySettings();
        settings.learningRate = 1e15;
        Training training(m_engine, newRun(Plan(settings), m_stripes), m_stripes);
        const auto run = [&] {
            while (training.step() < settings.steps) {
                training.advance();
            }
        };
        VERIFY_CONTAINS(errorOf(run), "Lower the learning rate");
        QVERIFY(allFinite(training.run().state->weights));
    }
};

REGISTER_TEST(LearningTest)

} // namespace disenib

#include "LearningTest.moc"
