#include "model/data/Datasets.h"
#include "model/engine/TorchEngine.h"
#include "model/live/Opening.h"
#include "model/presets/Presets.h"
#include "model/storage/RunFile.h"
#include "model/storage/RunSummary.h"
#include "model/storage/migration/Migration.h"
#include "model/training/NewRun.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>

// Opens files that earlier releases wrote, and compares them with the codes and figures that those releases gave.
namespace disenib {

class ReleasesTest : public QObject {
    Q_OBJECT

    const TorchEngine m_engine{};

    static QString fixture(const QString& name) { return SOURCE_DIR "/tests/runs/fixtures/" + name; }

    static QJsonObject jsonFixture(const QString& name) { return readJsonFile(fixture(name), 100'000); }

    template <typename Value> static double largestError(const Array& actual, const QJsonValue& expected) {
        double largest = 0;
        for (qsizetype i = 0; i < expected.toArray().size(); ++i) {
            largest = std::max(largest, std::abs(actual.values<Value>()[i] - expected[i].toDouble()));
        }
        return largest;
    }

private Q_SLOTS:
    void aRunKeepsItsCodesAndFiguresAndTrainsOn_data() {
        QTest::addColumn<bool>("hasS");
        QTest::newRow("version1/classroom") << true;
        QTest::newRow("version1/best") << true;
        QTest::newRow("version1/nib") << false;
        QTest::newRow("version3/classroom") << true;
        QTest::newRow("version4/classroom") << true;
        QTest::newRow("version5/classroom") << true;
    }

    void aRunKeepsItsCodesAndFiguresAndTrainsOn() {
        QFETCH(bool, hasS);
        const Run run = readRun(fixture(QTest::currentDataTag()) + runSuffix);
        const QJsonObject old = jsonFixture(QString(QTest::currentDataTag()) + ".json");
        const Dataset data = loadDataset(sampleData, run.data.options);
        const Samples first = data.test.subset(std::array{0, 1, 2});
        QVERIFY(!old["t"].toArray().empty() && old.contains("s") == hasS);

        const std::unique_ptr<Model> model = m_engine.model(run, *run.state);
        const Codes codes = model->encode(first.inputs);
        VERIFY_NEAR(largestError<float>(codes.t, old["t"]), 0, 1e-4);
        VERIFY_NEAR(largestError<float>(codes.s, old["s"]), 0, 1e-4);
        if (hasS) {
            VERIFY_NEAR(largestError<uchar>(model->reconstruct(codes.s, first.targets), old["reconstruction"]), 0, 1);
        }

        const QJsonObject stored = toJson(run.metrics.value_or(Metrics()));
        const QJsonObject again = toJson(m_engine.evaluate(run, data, ignoreProgress, {}));
        for (const char* key : {"accuracy", "h_y", "i_ty", "i_xt", "i_st_critic", "reconstruction_mse"}) {
            QCOMPARE(stored[key], old["figures"][key]);
            double expected = old["figures"][key].toDouble();
            if (QLatin1String(key) == "i_st_critic") { // which now stops at I(X;T)
                expected = std::min(expected, std::max(old["figures"]["i_xt"].toDouble(), 0.0));
            }
            VERIFY_NEAR(again[key].toDouble(), expected, 1e-4);
        }

        VERIFY_CONTAINS(Error(exactnessWarning(m_engine, run).value_or(Text())).what(),
                        run.formatVersion < 5 ? "no longer exist" : "another build");
        QVERIFY(run.metrics.value_or(Metrics()).isOutdated() && again["style_in_t"].isDouble());
        Run resumed = run;
        if (run.isFinished()) { // it would make no step, so its schedule is doubled
            resumed.plan.change({run.step(), "steps", 2.0 * run.step()});
        }
        const Run finished = trained(m_engine, resumed, data);
        QVERIFY(finished.unknownSettings.empty() && finished.isFinished());
        // The runs of release 0.1 have only 10 steps left, in which they gain 0.011 to 0.025 nats.
        constexpr double leastGain = 0.005;
        QCOMPARE_GT(finished.history.back().iTY, run.history.back().iTY + leastGain);
    }

    void version4KeepsItsPublishedVariant() {
        const Run run = readRun(fixture("version4/paper.disenib"));
        const DatasetPtr data = dataOf(run);
        const Metrics stored = run.metrics.value_or(Metrics());
        const Metrics again = m_engine.evaluate(run, *data, ignoreProgress, {});
        for (const auto figure : {&Metrics::iTY, &Metrics::iXT, &Metrics::iSTCritic, &Metrics::reconstructionMse}) {
            VERIFY_NEAR(again.*figure, stored.*figure, 1e-4);
        }
        QCOMPARE_GT(trained(m_engine, run, *data).history.back().iTY, run.history.back().iTY);
    }

    // Its deviation was a softplus, which a new run of that preset no longer has.
    void version5KeepsTheNoiseOfItsVib() {
        const Run run = readRun(fixture("version5/vib.disenib"));
        const Metrics again = m_engine.evaluate(run, *dataOf(run), ignoreProgress, {});
        VERIFY_NEAR(again.iXT, run.metrics.value_or(Metrics()).iXT, 1e-4);
    }

    void aRunOnATableKeepsItsRowsAndItsScore_data() {
        QTest::addColumn<int>("version");
        QTest::newRow("version3/table") << 3;
        QTest::newRow("version3/number") << 3;
        QTest::newRow("version4/table") << 4;
        QTest::newRow("version4/number") << 4;
    }

    void aRunOnATableKeepsItsRowsAndItsScore() {
        QFETCH(int, version);
        const Run run = readRun(fixture(QTest::currentDataTag()) + runSuffix);
        const Dataset data = loadDataOf(run, adultData);
        QCOMPARE(run.formatVersion, version);
        QVERIFY(run.data.features == data.info.features && run.gallery == data.test);
        const Metrics stored = run.metrics.value_or(Metrics());
        const Metrics again =
            m_engine.model(run, *run.state)->information(data.test, Protocol::Standard, ignoreProgress);
        const auto score = run.has(Needs::Classes) ? &Metrics::accuracy : &Metrics::r2;
        VERIFY_NEAR(again.*score, stored.*score, 1e-4);
        QCOMPARE(trained(m_engine, run, data, run.step() + 2).step(), run.step() + 2);
    }

    void anOldRunFindsItsDataAsItWasReadThen() {
        const QTemporaryDir folder;
        QByteArray table = "label,a1,a2,a3,a4\n";
        const std::array labels{-1, 0, 2};
        for (int row = 0; row < 30; ++row) {
            table += QByteArray::number(labels[row % 3]) + ",1,2," + QByteArray::number(row % 9) + ",4\n";
        }
        const QString path = folder.filePath("table.csv");
        writeFile(path, table);
        // As a run of release 0.1 is migrated.
        const DataInfo schema{.classNames = {"-1", "0", "2"}, .brightensDimArrays = false};
        const Dataset then = loadDataset(path, {}, ignoreProgress, {.schema = &schema});
        QVERIFY(!loadDataset(path).info.hasImages());
        QCOMPARE(then.info.classNames, std::vector<std::string>({"-1", "0", "2"}));
        QCOMPARE(QString::fromStdString(then.info.fingerprint),
                 "19ae361a1832b8a2151e36455a7c5394666e846e330e958a57f08ac2acdfb440"); // as release 0.1 gave it
    }

    void aSmallCopyKeepsItsWeightsAndCurves_data() {
        QTest::addColumn<QString>("hash"); // as that release printed it
        QTest::newRow("version3/") << jsonFixture("version3/classroom.json").value("weights_sha256").toString();
        QTest::newRow("version4/") << "03ae5944240d9fbace882850d283f4a8cb8af1c1cb3d1f2c9a190a0d1eef5753";
        QTest::newRow("version5/") << jsonFixture("version5/classroom.json").value("weights_sha256").toString();
    }

    void aSmallCopyKeepsItsWeightsAndCurves() {
        QFETCH(QString, hash);
        const QString folder = fixture(QTest::currentDataTag());
        const Run small = readRun(folder + "small.disenib");
        QCOMPARE(weightsSha256(*small.state), hash);
        QVERIFY(small.history == readRun(folder + "classroom.disenib").history);
        QVERIFY(!small.canContinue());
    }

    void aConfigRepeatsItsRun() {
        for (const QString release : {"version1/", "version3/", "version4/", "version5/"}) {
            const QJsonObject json = readConfigFile(fixture(release + "config.json"));
            const Config config = configFromJson(json, presetSettings("classroom"));
            const Run run = readRun(fixture(release + "classroom.disenib"));
            QVERIFY2(config.plan.initial() == run.plan.initial(), qPrintable(release));
        }
    }

    void aSummaryOpensWhole_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("1") << fixture("version1/summary.json");
        QTest::newRow("2") << fixture("version3/summary.json");
        QTest::newRow("3") << fixture("version4/summary.json");
        QTest::newRow("4") << fixture("version5/summary.json");
    }

    void aSummaryOpensWhole() {
        QFETCH(QString, path);
        const QJsonValue old = readJsonFile(path, 100'000).value("runs")[0];
        const QByteArray written = QJsonDocument(sweepSummary(readSummaries(path))).toJson();
        const QJsonValue now = QJsonDocument::fromJson(written).object().value("runs")[0];
        for (const char* part : {"config", "figures", "history"}) {
            QVERIFY(!old[part].toObject().empty());
            for (const QString& key : old[part].toObject().keys()) {
                if (key == "class_map") {
                    QCOMPARE(now[part]["way"], old[part][key].toDouble() > 0 ? "bounds" : "critic");
                } else if (!isRetiredSetting(key)) {
                    QCOMPARE(now[part][key], old[part][key]);
                }
            }
        }
    }
};

REGISTER_TEST(ReleasesTest)

} // namespace disenib

#include "ReleasesTest.moc"
