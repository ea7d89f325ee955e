#include "model/data/Datasets.h"
#include "model/exports/Differences.h"
#include "model/presets/Presets.h"
#include "model/storage/Output.h"
#include "model/storage/RunFile.h"
#include "model/storage/RunSummary.h"
#include "model/storage/TextFormats.h"
#include "tests/support/Files.h"
#include "tests/support/PictureForms.h"
#include "tests/support/Test.h"

#include <QDirIterator>
#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <csignal>
#include <sys/resource.h>

// Runs the real program, in a scratch folder and with no display.
namespace disenib {

class CommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QByteArray output;
        QString messages;
        [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    };

    QTemporaryDir m_folder;
    const QString m_tiny = "--data data --config tiny.json ";

    void start(QProcess& process, const QString& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(PROGRAM, QProcess::splitCommand(arguments));
    }

    static Outcome finish(QProcess& process) {
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Outcome run(const QString& arguments) const {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }

    [[nodiscard]] QString hashOf(const QString& name) const {
        return weightsSha256(*readRun(m_folder.filePath(name)).state);
    }

    // The result of `encode` for a picture of these black strokes.
    [[nodiscard]] QJsonValue encodeStrokes(const QList<QPolygon>& strokes) const {
        QImage picture(600, 300, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygon& stroke : strokes) {
            painter.drawPolyline(stroke);
        }
        picture.save(m_folder.filePath("written.png"));
        const Outcome outcome = run("encode \"" SOURCE_DIR "/resources/runs/recorded.disenib\" written.png --json");
        return QJsonDocument::fromJson(outcome.output)[0];
    }

    // The config of a run of one step that is trained with these flags.
    [[nodiscard]] QJsonObject configTrainedWith(const QString& flags) const {
        run("train --data mnist-sample --subset 200 --steps 1 --out short.disenib --force " + flags);
        return run("inspect short.disenib --json").json().value("config").toObject();
    }

    [[nodiscard]] QByteArray codesOfNewPeople(const QString& flags) const {
        run("encode people.disenib --data new.csv --out new.codes.csv " + flags);
        return readFile(m_folder.filePath("new.codes.csv"));
    }

    // Linux lists the signals that a process catches as a hexadecimal mask.
    static bool catchesSigterm(const QProcess& process) {
        const QByteArray status = readFile(QString("/proc/%1/status").arg(process.processId()));
        const QByteArray label = "SigCgt:\t";
        const qulonglong mask = status.mid(status.indexOf(label) + label.size(), 16).toULongLong(nullptr, 16);
        return (mask & (1ULL << (SIGTERM - 1))) != 0;
    }

private Q_SLOTS:
    void initTestCase() {
        writeIdxFolder(m_folder.filePath("data"), stripes());
        writeFile(m_folder.filePath("tiny.json"),
                  R"({"steps": 200, "batch_size": 16, "outer_width": 16, "inner_width": 16, "shift": 0})");
        const Outcome outcome = run("train --out whole.disenib --json " + m_tiny);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json()["steps"].toInt(), 200);
        QVERIFY(outcome.json()["seconds"].isDouble());
        writeFile(m_folder.filePath("cut.disenib"), readFile(m_folder.filePath("whole.disenib")).chopped(9));
    }

    void theCommandOfAReportRepeatsItsRun() {
        writeIdxFolder(m_folder.filePath("it's $data"), stripes());
        writeFile(
            m_folder.filePath("changed.json"),
            R"({"steps": 30, "way": "critic", "changes": [{"step": 10, "key": "learning_rate", "value": 0.002}]})");
        QCOMPARE(run("train --data \"it's $data\" --config changed.json --label-noise 0.1 --transpose --stop-after 20 "
                     "--out first.disenib")
                     .status,
                 0);
        const QString command = commandThatRepeats(readRun(m_folder.filePath("first.disenib")), 20, "again");
        QProcess shell;
        shell.setWorkingDirectory(m_folder.path());
        shell.start("sh", {"-c", "PATH=" + QFileInfo(PROGRAM).path() + ":$PATH; " + command});
        QCOMPARE(finish(shell).status, 0);
        QCOMPARE(hashOf("again.disenib"), hashOf("first.disenib"));
    }

    void ompNumThreadsLimitsTheThreads() {
        qputenv("OMP_NUM_THREADS", "1");
        const Outcome outcome = run("train --out single.disenib --stop-after 1 " + m_tiny);
        qunsetenv("OMP_NUM_THREADS");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(readRun(m_folder.filePath("single.disenib")).plan.initial().threads, 1);
    }

    void helpListsEverySetting() {
        const Outcome help = run("train --help");
        QCOMPARE(help.status, 0);
        for (const Setting& setting : settingsTable()) {
            VERIFY_CONTAINS(help.output, setting.key.c_str());
        }
        QCOMPARE(run("--version").output, "disenib " DISENIB_VERSION "\n");
    }

    void evaluateAndExportGiveTheirResults() {
        const QJsonObject figures = run("evaluate whole.disenib --json").json();
        for (const char* key : {"i_ty", "i_xt", "i_st_critic", "i_st_audit", "label_leak_accuracy",
                                "reconstruction_mse", "swap_accuracy"}) {
            QVERIFY2(figures[key].isDouble(), key);
        }
        QCOMPARE(figures["accuracy"].toDouble(), 1.0);
        // The stripes of a class differ only by noise, which no model can draw.
        QCOMPARE(figures["warnings"].toArray().size(), 3);
        VERIFY_CONTAINS(figures["warnings"][0].toString(), "all alike");
        VERIFY_CONTAINS(figures["warnings"][2].toString(), "only 40 samples a class");
        QCOMPARE(figures["h_y"].toDouble(), std::log(3));
        QCOMPARE(run("export whole.disenib --latents a.npz --metrics a.csv --small-copy a.disenib --samples").status,
                 0);
        QVERIFY(readFile(m_folder.filePath("a.npz")).startsWith("PK") &&
                readFile(m_folder.filePath("a.csv")).startsWith("step,"));
        QCOMPARE(hashOf("a.disenib"), hashOf("whole.disenib"));
        QCOMPARE(csvText("-1") + csvText("-1+A1"), "-1\"'-1+A1\"");
        VERIFY_CONTAINS(run("train --resume a.disenib").messages, "small copy");
    }

    // One thread leaves a core for the swap judge, which then trains beside the run.
    void evaluatingWithTheTrainingGivesTheSameFigures() {
        const Outcome together = run("train --out together.disenib --threads 1 --evaluate --json " + m_tiny);
        QCOMPARE(together.status, 0);
        QCOMPARE(run("train --out apart.disenib --threads 1 " + m_tiny).status, 0);
        const Metrics kept = readRun(m_folder.filePath("together.disenib")).metrics.value_or(Metrics());
        const QJsonObject figures = run("evaluate apart.disenib --json").json();
        QCOMPARE(kept.swapAccuracy, figures["swap_accuracy"].toDouble());
        QCOMPARE(kept.accuracy, figures["accuracy"].toDouble());
        QCOMPARE(hashOf("together.disenib"), hashOf("apart.disenib"));
    }

    void aBaselineHasNullsAndSaysWhatItLacks() {
        QCOMPARE(run("train --out plain.disenib --method plain " + m_tiny).status, 0);
        const QJsonObject figures =
            run("evaluate plain.disenib --attacks --ood mnist-sample --protocol authors --json").json();
        QVERIFY(figures["i_xt"].isNull() && figures["swap_accuracy"].isNull() && figures["i_ty"].toDouble() > 1);
        QCOMPARE(figures["protocol"].toString(), "authors");
        QCOMPARE(figures["pgd"].toObject().keys(), QStringList({"0.1", "0.2", "0.3"}));
        QCOMPARE_LE(figures["pgd"]["0.3"].toDouble(), figures["fgsm"]["0.3"].toDouble());
        QCOMPARE(figures["ood"].toObject().keys(),
                 QStringList({"aupr_in", "aupr_out", "auroc", "detection_error", "fpr_at_95_tpr"}));
        QCOMPARE(run("export plain.disenib --latents plain.npz --figure map-t --out plain.png").status, 0);
        VERIFY_CONTAINS(run("export plain.disenib --figure swap-grid --out x.png").messages, "only DisenIB learns");
    }

    void aSweepSurvivesAFailureAndSkipsWhatIsDone() {
        const QString sweep = "sweep --out swept --vary method=vib,plain --vary beta=0.01,0.5 --json " + m_tiny;
        QVERIFY(QDir(m_folder.path()).mkpath("swept/method-plain_seed-0.disenib"));
        const Outcome first = run(sweep);
        QCOMPARE(first.status, 1);
        QCOMPARE(first.json()["runs"].toInt(), 2);
        QCOMPARE(first.json()["failed"].toInt(), 1);
        QVERIFY(QDir(m_folder.path()).rmdir("swept/method-plain_seed-0.disenib"));
        QCOMPARE(run("train --out swept/method-plain_seed-0.disenib --method plain --stop-after 9 " + m_tiny).status,
                 0);
        const Outcome second = run(sweep);
        QCOMPARE(second.status, 0);
        QCOMPARE(second.json()["runs"].toInt(), 3);
        QCOMPARE(second.json()["skipped"].toInt(), 2);
        QCOMPARE(readSummaries(m_folder.filePath("swept/summary.json")).at(1).settings().beta, 0.5);
        VERIFY_CONTAINS(run(sweep + " --steps 7").messages, "has other settings or data");
    }

    void printedCommandsSurviveAShell() {
        const QString sweep = "sweep --out \"it's $(touch x) *\" --method nib --print-commands " + m_tiny;
        QCOMPARE(QProcess::execute("sh", {"-c", run(sweep).output}), 0);
        QVERIFY(QFile::exists(m_folder.filePath("it's $(touch x) */seed-0.disenib")));
        QCOMPARE(run(sweep).output, "");
    }

    void everyFigureInTheHelpIsMadeWithNoDisplay() {
        const QString help = run("export --help").output;
        int made = 0;
        for (const auto& line : QRegularExpression(R"(\n  ([a-z-]+) .*\((?:.*, )?(\w+)\)(?=\n))")
                                    .globalMatch(help.mid(help.indexOf("Figures:")))) {
            const QString file = line.captured(1) + '.' + line.captured(2); // in its last format
            if (line.captured(1) == "swap-table") {
                continue; // it needs a table
            }
            const Outcome outcome =
                run("export whole.disenib --text 012 --figure " + line.captured(1) + " --out " + file);
            QCOMPARE(outcome.messages, "");
            const QByteArray bytes = readFile(m_folder.filePath(file));
            QVERIFY2(bytes.startsWith("%PDF") || bytes.startsWith("true_class,") ||
                         QImageReader(m_folder.filePath(file)).imageCount() >= (file.endsWith("gif") ? 5 : 1),
                     qPrintable(file));
            ++made;
        }
        QCOMPARE(made, 15);
    }

    void classNamesStayText() {
        Run named = readRun(m_folder.filePath("whole.disenib"));
        named.data.classNames = {"=1+1", "<b>", "a,\"b\a"};
        writeRun(m_folder.filePath("named.disenib"), named);
        QCOMPARE(run("export named.disenib --figure confusion --out named.csv").status, 0);
        QCOMPARE(readFile(m_folder.filePath("named.csv")).split('\n').mid(0, 2),
                 QByteArrayList({"true_class,\"'=1+1\",\"<b>\",\"a,\"\"b\a\"", R"("'=1+1",10,0,0)"}));
        QCOMPARE(run("export named.disenib --figure map-t --out named.svg").status, 0);
        QXmlStreamReader svg(readFile(m_folder.filePath("named.svg")));
        QStringList texts;
        while (!svg.atEnd()) {
            svg.readNext();
            texts << svg.text().toString();
        }
        QVERIFY(!svg.hasError() && texts.contains("<b>") && texts.contains("=1+1"));
    }

    void oneBadPictureDoesNotLoseTheOthers() {
        const Samples digits = loadDataset(sampleData).test;
        Random random(1, Stream::Measure);
        writeFile(m_folder.filePath("digit.jpg"), pictureFile(digits.inputs, 0, "photo", random));
        const Outcome outcome =
            run("encode \"" SOURCE_DIR "/resources/runs/recorded.disenib\" tiny.json digit.jpg --json");
        const QJsonArray results = QJsonDocument::fromJson(outcome.output).array();
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.messages.count('\n'), 1);
        QVERIFY(results[0]["label"].isNull() && results[0]["error"].toString().contains("tiny.json"));
        QCOMPARE(results[1]["file"].toString(), "digit.jpg");
        QCOMPARE(results[1]["label"].toString(), QString::number(digits.label(0)));
        QCOMPARE(results[1]["s"].toArray().size(), presetSettings("classroom").sSize);
    }

    void aNumberIsReadDigitByDigitAndAScribbleIsUnsure() {
        // A 1 with an upstroke, and a crossed 7.
        const QJsonValue number = encodeStrokes(
            {{{110, 130}, {170, 50}, {165, 250}}, {{300, 55}, {410, 50}, {340, 250}}, {{325, 150}, {425, 150}}});
        QCOMPARE(number["label"].toString(), "17");
        QCOMPARE(number["parts"][1]["label"].toString(), "7");
        QCOMPARE(number["unsure"], false);
        QCOMPARE(encodeStrokes(
                     {{{100, 250}, {100, 50}, {190, 200}, {280, 50}, {280, 250}, {90, 120}, {290, 130}}})["unsure"],
                 true);
    }

    void aRunAtChanceSaysSo() {
        const Outcome outcome = run("train --out chance.disenib --json --set prediction_weight=0  --steps 5 " + m_tiny);
        VERIFY_CONTAINS(outcome.json().value("warnings")[0].toString(), "no better than guessing");
        VERIFY_CONTAINS(outcome.json().value("warnings")[1].toString(), "prediction_weight is 0");
    }

    void aPresetFileIsAConfig() {
        QCOMPARE(configTrainedWith("--config \"" SOURCE_DIR "/resources/presets/best.json\""),
                 configTrainedWith("--preset best"));
        QCOMPARE(configTrainedWith("--preset best")["t_size"], 10);
    }

    void stoppingAndResumingIsExact() {
        QCOMPARE(run("train --out parts.disenib --stop-after 77 --json " + m_tiny).json()["steps"].toInt(), 77);
        QCOMPARE(run("train --resume parts.disenib").status, 0);
        QCOMPARE(hashOf("parts.disenib"), hashOf("whole.disenib"));
    }

    void whatInspectPrintsRepeatsARun() {
        QCOMPARE(run("train --resume whole.disenib --out more.disenib --steps 260 --set independence_weight=0").status,
                 0);
        const Outcome inspection = run("inspect more.disenib --json");
        QCOMPARE(inspection.json()["format_version"].toInt(), runFormatVersion);
        QCOMPARE(inspection.json()["step"].toInt(), 260);
        writeFile(m_folder.filePath("config.json"), QJsonDocument(inspection.json()["config"].toObject()).toJson());
        QCOMPARE(run("train --config config.json --out again.disenib").status, 0);
        QCOMPARE(hashOf("again.disenib"), inspection.json()["weights_sha256"].toString());
    }

    void aSignalSavesAndStops() {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            QProcess process;
            start(process, "train --out stopped.disenib --force --steps 9000000 --json " + m_tiny);
            QVERIFY(QTest::qWaitFor([&] { return catchesSigterm(process); }, 60'000));
            QTest::qWait(300);
            kill(static_cast<pid_t>(process.processId()), signal);
            const Outcome outcome = finish(process);
            QCOMPARE(outcome.status, 0);
            VERIFY_CONTAINS(outcome.messages, "--resume continues it");
            QCOMPARE(readRun(m_folder.filePath("stopped.disenib")).step(), outcome.json()["steps"].toInt(-1));
        }
    }

    void aSecondWriterIsRefusedBeforeItTrains() {
        const std::map<QString, QString> lockFiles{{"train --out busy.disenib", ".busy.disenib.lock"},
                                                   {"sweep --out busy", "busy/.summary.json.lock"}};
        for (const auto& [command, lockFile] : lockFiles) {
            const QString lockPath = m_folder.filePath(lockFile);
            QProcess first;
            start(first, command + " --steps 9000000 " + m_tiny);
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(lockPath), 60'000);
            const Outcome second = run(command + ' ' + m_tiny);
            first.terminate();
            finish(first);
            QCOMPARE(second.status, 1);
            VERIFY_CONTAINS(second.messages, "Another process");
        }
    }

    void aRunThatWouldNotFitIsRefused() {
        QImage picture(128, 128, QImage::Format_RGB32);
        for (int index = 0; index < 60; ++index) {
            const QString folder = m_folder.filePath(QString("colours/%1").arg(index % 2));
            picture.fill(QColor::fromHsv(6 * index, 255, 255));
            QVERIFY(QDir().mkpath(folder) && picture.save(QString("%1/%2.png").arg(folder).arg(index)));
        }
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit room{8'000'000'000, 8'000'000'000};
            setrlimit(RLIMIT_AS, &room);
        });
        start(process, "train --out huge.disenib --preset paper --data colours --size 128");
        const Outcome outcome = finish(process);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "outer_width");
    }

    void aTableIsTrainedOnAuditedAndEncodedByName() {
        QByteArray table = "id,height,town,sex,paid\n";
        QByteArray unlabelled = "id,extra,town,height\n";
        for (int row = 0; row < 300; ++row) {
            const QByteArray height = QByteArray::number(160 + 20 * (row % 2) + row % 7 + row / 1000.0);
            const QByteArray town = row % 3 == 0 ? "Oslo" : "Lima";
            const QByteArray id = "00" + QByteArray::number(7 * row) + ',';
            table += id + height + ',' + town + (row % 2 == 0 ? ",f," : ",m,") + (row % 3 == 0 ? "yes\n" : "no\n");
            unlabelled += id + "1," + town + ',' + height + '\n';
        }
        writeFile(m_folder.filePath("people.csv"), table);
        writeFile(m_folder.filePath("new.csv"), unlabelled);
        const QString columns = " --label-column sex --attribute paid";
        const QJsonObject seen = run("inspect people.csv --json" + columns).json();
        QCOMPARE(seen["feature_names"], QJsonArray({"height", "town"}));
        QVERIFY(seen["kind"] == "vectors" && seen["width"].isNull());
        QCOMPARE(run("train --data people.csv --out people.disenib --steps 300" + columns).status, 0);

        const QJsonValue codes = run("audit people.disenib --json --code t --code input").json().value("codes");
        QCOMPARE(codes.toObject().keys(), QStringList({"input", "t"}));
        QVERIFY(codes["t"]["y"]["found"].toBool() && codes["input"]["paid"]["accuracy"] == 1);

        QCOMPARE(run("encode people.disenib --data people.csv --out old.codes.csv --seed 1").status, 0);
        QCOMPARE(run("encode people.disenib --data new.csv --out new.codes.csv --seed 1").status, 0);
        const QByteArray written = readFile(m_folder.filePath("new.codes.csv"));
        QCOMPARE(written, readFile(m_folder.filePath("old.codes.csv")));
        QVERIFY(written.startsWith("row,id,s0,s1\n0,000,") && written.count('\n') == 301);
        const QByteArray noisy = codesOfNewPeople("");
        QVERIFY(noisy != written && noisy != codesOfNewPeople("--no-sample"));
        // A row keeps its noise in another place, beside another code, and after more training.
        const auto lastS = [](const QByteArray& text) { return QString(text).section(',', -2, -2).toDouble(); };
        writeFile(m_folder.filePath("new.csv"), "id,extra,town,height\n" + unlabelled.split('\n').at(300) + '\n');
        VERIFY_NEAR(lastS(codesOfNewPeople("--codes t,s")), lastS(noisy), 1e-5);
        writeFile(m_folder.filePath("new.csv"), unlabelled);
        const std::string secret = readRun(m_folder.filePath("people.disenib")).secret;
        QCOMPARE(run("train --resume people.disenib --steps 301").status, 0);
        QCOMPARE(readRun(m_folder.filePath("people.disenib")).secret, secret);
        QVERIFY(secret != readRun(m_folder.filePath("whole.disenib")).secret);
        QVERIFY(codesOfNewPeople("--codes t,prediction").startsWith("row,id,prediction,t0,t1\n0,000,\"f\","));

        QCOMPARE(run("export people.disenib --small-copy people-small.disenib").status, 0);
        const Run copy = readRun(m_folder.filePath("people-small.disenib"));
        QVERIFY(!copy.secret.empty() && copy.secret != secret);
        QVERIFY(copy.hasInventedGallery &&
                copy.gallery.inputs != readRun(m_folder.filePath("people.disenib")).gallery.inputs);
        writeFile(m_folder.filePath("new.csv"), unlabelled.replace("town", "city"));
        VERIFY_CONTAINS(run("encode people.disenib --data new.csv --out x.npz").messages, "which the run reads: town");
        QCOMPARE(run("export people.disenib --figure swap-table --out swap.csv --onnx people").status, 0);
        QCOMPARE(QDir(m_folder.filePath("people")).entryList(QDir::Files),
                 QStringList({"encoder.onnx", "model.json", "reconstructor.onnx"}));
    }

    void noOutputReplacesAnInputOrARun() {
        QVERIFY(QFile::copy(m_folder.filePath("whole.disenib"), m_folder.filePath("other.disenib")));
        QDirIterator inData(m_folder.filePath("data"), QDir::Files, QDirIterator::Subdirectories);
        const QString sample = QDir(m_folder.path()).relativeFilePath(inData.next());
        QVERIFY(QFile::link(sample, m_folder.filePath("link.csv")));
        const QList<std::pair<QString, QString>> commandsAndFiles{
            {"export whole.disenib --latents ", sample},
            {"export whole.disenib --metrics ", "link.csv"},
            {"encode whole.disenib --data data --out ", "link.csv"},
            {"train --force " + m_tiny + "--out ", sample},
            {"train --force " + m_tiny + "--out ", "tiny.json"},
            {"train --force --resume whole.disenib --out ", sample},
            {"export whole.disenib --metrics ", "other.disenib"},
            {"export whole.disenib --small-copy ", "other.disenib"}};
        for (const auto& [command, file] : commandsAndFiles) {
            const QByteArray before = readFile(m_folder.filePath(file));
            const Outcome outcome = run(command + '"' + file + '"');
            VERIFY_CONTAINS(outcome.messages, "another name");
            QCOMPARE(outcome.status, 2);
            QVERIFY(readFile(m_folder.filePath(file)) == before);
        }
        QCOMPARE(run("export whole.disenib --metrics twice --latents data/../twice").status, 2);
        for (int round = 0; round < 2; ++round) { // an earlier export may be replaced
            QCOMPARE(run("export whole.disenib --metrics repeated.csv --small-copy repeated.disenib").status, 0);
        }
        const std::shared_ptr<void> lock = lockOutput(m_folder.filePath("repeated.csv"));
        VERIFY_CONTAINS(run("export whole.disenib --metrics repeated.csv").messages, "Another process");
    }

    void aResultThatCannotBePrintedIsAFailure() {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        start(process, "inspect whole.disenib --json");
        QCOMPARE(finish(process).status, 1);
    }

    void badInputGivesOneMessageAndItsStatus_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << 1 << "These commands need none: train";
        QTest::newRow("trian") << 2 << "not a command";
        QTest::newRow("train") << 2 << "--out";
        QTest::newRow("train --out x --frobnicate") << 2 << "frobnicate";
        QTest::newRow("train --out x --label-column a --label-column b") << 2 << "given twice";
        QTest::newRow("train --out x --set nope=1") << 2 << "no setting";
        QTest::newRow("train --out x --set learning_rate=-1") << 2 << "must be between";
        QTest::newRow("train --out x --set learning_rate=0,1") << 2 << "needs a number";
        QTest::newRow("train --out x --data nowhere") << 1 << "no data at";
        QTest::newRow("train --out nowhere/x --steps 9000000") << 1 << "Cannot write";
        QTest::newRow("train --out whole.disenib") << 1 << "--force";
        QTest::newRow("train --resume whole.disenib --seed 3") << 2 << "cannot change";
        QTest::newRow("train --out x --method ib") << 2 << "squared-vib";
        QTest::newRow("sweep --out x --vary beta") << 2 << "KEY=V1,V2";
        QTest::newRow("sweep --out x --vary beta=0.1,-1") << 2 << "must be between";
        QTest::newRow("sweep --out x --vary beta=1,2 --seeds 1000") << 2 << "up to 1000 runs";
        QTest::newRow("evaluate whole.disenib --protocol kind") << 2 << "standard, authors";
        QTest::newRow("evaluate missing.disenib") << 1 << "Cannot open";
        QTest::newRow("evaluate whole.disenib --data mnist-sample") << 1 << "does not fit this run";
        QTest::newRow("inspect data --size 500") << 2 << "from 2 to 128";
        QTest::newRow("fetch cifar") << 2 << "Only mnist and fashion-mnist";
        QTest::newRow("fetch mnist --mirror file:///nowhere") << 1 << "Without a network";
        QTest::newRow("inspect cut.disenib") << 1 << "cut short";
        QTest::newRow("export whole.disenib --metrics ./whole.disenib") << 2 << "named twice";
        QTest::newRow("export whole.disenib --figure nope --out x") << 2 << "no figure";
        QTest::newRow("export whole.disenib --figure swap --out x") << 2 << "must end in";
        QTest::newRow("export whole.disenib --figure map-s --out x.png --projection 0,99")
            << 2 << "dimensions are 0 to 11";
        QTest::newRow("encode whole.disenib") << 2 << "at least one picture";
        QTest::newRow("encode whole.disenib a.png --seed 1") << 2 << "--seed has no effect";
        QTest::newRow("inspect adult --colour-agreement 0 --json") << 2 << "only to coloured-mnist";
        QTest::newRow("inspect adult --no-invert --json") << 2 << "only to images";
        QTest::newRow("train --out x --data mnist-sample --set prediction_loss=l1") << 2 << "does not apply";
        QTest::newRow("inspect whole.disenib --label-column y") << 2 << "leave out --label-column";
        QTest::newRow("audit data --data data") << 2 << "this is no run";
        QTest::newRow("export whole.disenib --metrics x --twin whole.disenib") << 2 << "--twin has no effect";
    }
    void badInputGivesOneMessageAndItsStatus() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Outcome outcome = run(QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.messages, cause);
        QCOMPARE(outcome.messages.count('\n'), 1);
        QCOMPARE(outcome.status, status);
        QVERIFY(outcome.output.isEmpty() && !QFile::exists(m_folder.filePath("x")));
    }

    void exactPrintsTheOptimumAndTheCurve() {
        const QJsonObject noisy = run("exact --label-noise 0.2 --objective ib --beta 0.5 --curve --json").json();
        VERIFY_NEAR(noisy["i_xt"].toDouble(), 1.1435, 1e-4);
        QVERIFY(noisy["i_st"].isNull());
        QCOMPARE(noisy["curve"].toArray().size(), 50);
        writeFile(m_folder.filePath("joint.csv"), "9,1\n1,9\n");
        VERIFY_NEAR(run("exact --joint joint.csv --json").json()["i_xy"].toDouble(), 0.3681, 1e-4);
        for (const char* flags : {"--beta 0.5", "--objective ib --s-states 2", "--joint joint.csv --overlap 0.5"}) {
            QCOMPARE(run(QString("exact ") + flags).status, 2);
        }
        QCOMPARE(run("exact --joint missing.csv").status, 1);
    }
};

REGISTER_TEST(CommandTest)

} // namespace disenib

#include "CommandTest.moc"
