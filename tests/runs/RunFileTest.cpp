#include "model/storage/RunFile.h"
#include "model/core/Random.h"
#include "model/exports/Exports.h"
#include "model/graph/Pose.h"
#include "model/presets/Presets.h"
#include "model/run/NetworkChecks.h"
#include "model/run/Run.h"
#include "model/storage/RunArrays.h"
#include "model/storage/Safetensors.h"
#include "tests/support/Files.h"
#include "tests/support/StandInEngine.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QtEndian>
#include <clocale>

// Tests that a run file gives back all of a run, and that a damaged one is refused.
namespace disenib {

class RunFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("run.disenib");
    Run m_run;
    QByteArray m_bytes;

    [[nodiscard]] qsizetype headerSize() const { return qFromLittleEndian<qint64>(m_bytes.constData()); }

    // The file, with one entry of one object in its header replaced.
    [[nodiscard]] QByteArray edited(const QString& object, const QString& key, const QJsonValue& value) const {
        QJsonObject header = QJsonDocument::fromJson(m_bytes.mid(8, headerSize())).object();
        QJsonObject inner = header[object].toObject();
        inner[key] = value;
        header[object] = inner;
        const QByteArray text = QJsonDocument(header).toJson();
        const qint64 size = text.size();
        return QByteArray(reinterpret_cast<const char*>(&size), 8) + text + m_bytes.mid(8 + headerSize());
    }

    // With a right checksum, so that only the content can be at fault.
    QByteArray bytesOf(const Run& run) {
        writeRun(m_path, run);
        return readFile(m_path);
    }

    // The run, with one of its networks changed.
    QByteArray withNetwork(const char* name, const std::function<void(Network&)>& change) {
        Architecture architecture = *m_run.architecture;
        change(architecture.networks.at(name));
        Run run = m_run;
        run.architecture = std::make_shared<const Architecture>(architecture);
        return bytesOf(run);
    }

    // The same, with further nodes after E_t's.
    QByteArray withNodes(const std::function<void(Graph::Value)>& add) {
        return withNetwork("encoder_t", [&](Network& network) {
            Graph& graph = network.parts.at("layers");
            add({&graph, static_cast<int>(graph.nodes().size()) - 1});
        });
    }

    static void addHugePad(Graph::Value t) { graph::slice(graph::pad(t, 0, 90'000'000), 0, 2); }
    static void addHugeConstant(Graph::Value t) { graph::affine(t, 1e300); }
    static void spoilMemory(Network& map) { map.extraWeights[mapMemoryName] = {4, 2}; }

    static void addManyNodes(Graph::Value t) {
        for (int node = 0; node < 3000; ++node) {
            t = graph::affine(t, 1);
        }
    }

    static bool same(const Run& a, const Run& b) {
        return packArrays(a) == packArrays(b) && a.plan == b.plan && *a.architecture == *b.architecture &&
               a.data == b.data && a.machine == b.machine && a.metrics == b.metrics &&
               a.directionNames == b.directionNames && a.forkStep == b.forkStep && a.step() == b.step();
    }

    // The file with a flipped bit, a changed character or a few bytes cut out. Most rounds hit the header.
    [[nodiscard]] QByteArray mutated(int round, Random& random) const {
        const QByteArray jsonCharacters = "0123456789-e.,\"[]{}";
        QByteArray bytes = m_bytes;
        const int at = random.below(static_cast<int>(round % 4 == 0 ? bytes.size() : headerSize()));
        if (round % 3 == 0) {
            bytes[at] = static_cast<char>(bytes[at] ^ (1 << random.below(8)));
        } else if (round % 3 == 1) {
            bytes[at] = jsonCharacters[random.below(static_cast<int>(jsonCharacters.size()))];
        } else {
            bytes.remove(at, 1 + random.below(40));
        }
        return bytes;
    }

private Q_SLOTS:
    void initTestCase() {
        const StandInEngine engine;
        Dataset data = stripes();
        data.info.classNames = {"<b>", "\"=1+1\"", "数"};
        const Plan plan(tinySettings(12), {{7, "learning_rate", 0.1 + 0.2}});
        m_run = trained(engine, forkedAt(trained(engine, newRun(plan, data), data), 5), data);
        m_run.directionNames = {{"<i>loop", {0.6F, -0.8F}}};
        m_run.metrics = engine.evaluate(m_run, data, ignoreProgress, {});
        m_bytes = bytesOf(m_run);
    }

    void everythingComesBack() {
        QVERIFY(same(readRun(m_path), m_run));
        writeRun(m_path, smallCopy(m_run));
        QVERIFY(same(readRun(m_path), smallCopy(m_run)));
        QVERIFY(!readRun(m_path).canContinue());
    }

    void formatVersion1StillOpens() {
        const Run run = readRun(SOURCE_DIR "/tests/runs/fixtures/version1.disenib");
        QCOMPARE(weightsSha256(*run.state), "db36450be0804830498a7096716d7a43e9ced5af6ca0cb387ba112abb42272f2");
        QCOMPARE(run.step(), 8);
        QCOMPARE(run.plan.at(6).independenceWeight, 0.0);
        QCOMPARE(run.history.size(), 3U);
        QCOMPARE(run.snapshots.size(), 3U);
        QCOMPARE(run.checkpoints.size(), 1U);
        QVERIFY(run.canContinue() && run.metrics);
    }

    void oldAndLongRunsKeepTheirCheckpoints() {
        const Run old = readRun(SOURCE_DIR "/tests/runs/fixtures/version1.disenib");
        const Run lengthy = trained(StandInEngine(), newRun(Plan(tinySettings(20'001)), stripes()), stripes());
        for (const Run& run : {old, lengthy}) {
            writeRun(m_path, run);
            writeRun(m_path, readRun(m_path));
            QCOMPARE(readRun(m_path).checkpoints.size(), run.checkpoints.size());
            QVERIFY(*readRun(m_path).checkpoints.at(0) == *run.checkpoints.at(0));
        }
    }

    void aClassroomRunFitsItsBudget() {
        const StandInEngine engine;
        Dataset data = stripes();
        data.info.classNames.resize(10);
        data.test = {{ElementType::U8, {10000, 28, 28, 1}, std::vector<char>(7840000)},
                     {ElementType::I32, {10000}, std::vector<int>(10000)}};
        const Run run = trained(engine, newRun(Plan(presetSettings("classroom")), data), data);
        QCOMPARE_LT(bytesOf(run).size(), 25'000'000);
        QCOMPARE_GE(readRun(m_path).snapshots.size(), 19U);
        QCOMPARE_LT(bytesOf(smallCopy(run)).size(), 6'500'000);
    }

    void numbersIgnoreTheLocale() {
        exportMetrics(m_folder.filePath("plain.csv"), m_run);
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_folder.filePath("de_DE.UTF-8")}), 0);
        qputenv("LOCPATH", m_folder.path().toLocal8Bit());
        const auto restore = qScopeGuard([before = QLocale()] {
            std::setlocale(LC_ALL, "C.UTF-8");
            QLocale::setDefault(before);
        });
        QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8"));
        QLocale::setDefault(QLocale::German);
        QCOMPARE(std::to_string(0.5), "0,500000");
        QCOMPARE(bytesOf(m_run), m_bytes);
        QVERIFY(same(readRun(m_path), m_run));
        exportMetrics(m_folder.filePath("comma.csv"), m_run);
        QCOMPARE(readFile(m_folder.filePath("comma.csv")), readFile(m_folder.filePath("plain.csv")));
    }

    void badFilesAreRefusedByName_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QByteArray flipped = m_bytes;
        flipped.back() = static_cast<char>(flipped.back() ^ 1);
        Settings wider = tinySettings(12);
        wider.tSize = 3;
        Run wrongShapes = m_run;
        wrongShapes.plan = Plan(wider);
        Run wrongLabels = m_run;
        wrongLabels.data.classNames.resize(2);
        Run notFinite = m_run;
        notFinite.history.back().step = NAN;
        writeSafetensors(m_path, {{"format", "pt"}}, m_run.state->weights, ignoreProgress);
        QTest::newRow("another program's") << readFile(m_path) << "another program's safetensors";
        QTest::newRow("empty") << QByteArray() << "not a DisenIB run";
        QTest::newRow("text") << QByteArray("label,pixel0,pixel1\n") << "not a DisenIB run";
        QTest::newRow("cut in the header") << m_bytes.left(200) << "cut short";
        QTest::newRow("cut in the numbers") << m_bytes.chopped(1) << "cut short";
        QTest::newRow("flipped byte") << flipped << "checksum";
        QTest::newRow("edited step") << edited("__metadata__", "step", "11") << "checksum";
        QTest::newRow("newer") << edited("__metadata__", "format_version", "9") << "newer format version 9";
        QTest::newRow("overlap") << edited("decoder.0.bias", "data_offsets", QJsonArray{0, 12}) << "overlap";
        QTest::newRow("huge header") << QByteArray("\0\0\0\0\x10\0\0\0{}", 10) << "the limits are";
        QTest::newRow("huge array") << edited("decoder.0.bias", "shape", QJsonArray{4e9, 4e9, 4e9}) << "do not agree";
        QTest::newRow("transposed") << edited("decoder.0.weight", "shape", QJsonArray{2, 3}) << "wrong shape";
        QTest::newRow("wrong shapes") << bytesOf(wrongShapes) << "\"encoder_t\" does not fit";
        QTest::newRow("wrong labels") << bytesOf(wrongLabels) << "gallery.labels";
        QTest::newRow("huge pad") << withNodes(addHugePad) << "values for one sample";
        QTest::newRow("many nodes") << withNodes(addManyNodes) << "more than 2000 nodes";
        QTest::newRow("huge constant") << withNodes(addHugeConstant) << "constant";
        QTest::newRow("wrong memory") << withNetwork("map", spoilMemory) << "\"map\" does not fit";
        QTest::newRow("not finite") << bytesOf(notFinite) << "history.step";
    }
    void badFilesAreRefusedByName() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        writeFile(m_path, bytes);
        const QString message = errorOf([&] { readRun(m_path); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, m_path);
    }

    void theLargestSettingsAreWithinTheLimits() {
        Settings settings = presetSettings("classroom");
        for (const char* key :
             {"t_size", "s_size", "t_channels", "s_channels", "outer_width", "inner_width", "s_width"}) {
            findSetting(key).set(settings, findSetting(key).maximum);
        }
        settings.pose = tintedPose;
        Dataset data = stripes();
        data.info.classNames.resize(maxClasses);
        for (const std::int64_t side : {8, 28, 32, 64, 128}) {
            for (const std::int64_t channels : {1, 3}) {
                data.test = {{ElementType::U8, {1, side, side, channels}, std::vector<char>(side * side * channels)},
                             {ElementType::I32, {1}, std::vector<int>(1)}};
                QCOMPARE(errorOf([&] { checkNetworks(newRun(Plan(settings), data)); }), QString());
            }
        }
    }

    void aMutatedFileIsRefusedOrUnchanged() {
        Random random(3, Stream::Step);
        int refused = 0;
        for (int round = 0; round < 600; ++round) {
            writeFile(m_path, mutated(round, random));
            Run run;
            if (errorOf([&] { run = readRun(m_path); }).isEmpty()) {
                QVERIFY(same(run, m_run));
            } else {
                ++refused;
            }
        }
        QCOMPARE_GT(refused, 550);
    }
};

REGISTER_TEST(RunFileTest)

} // namespace disenib

#include "RunFileTest.moc"
