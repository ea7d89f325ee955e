#include "tests/support/Files.h"
#include "tests/support/Test.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

// Which folder may include what.
namespace disenib {

// Debian puts every header on the default path, so only a scan can hold the table in docs/architecture.md.
class LayersTest : public QObject {
    Q_OBJECT

    static QStringList violations(const QString& source, const QString& allowed) {
        const QRegularExpression permitted("^(?:[a-z_]+|" + allowed + ")$"); // standard headers, and these
        QStringList found;
        for (const auto& match : QRegularExpression("#\\s*include\\s*[<\"](.+?)[>\"]").globalMatch(source)) {
            const QString header = match.captured(1);
            const bool isQt = header.startsWith('Q');
            if (!permitted.match(isQt ? qtModuleOf(header) : header).hasMatch()) {
                found << header;
            }
        }
        return found;
    }

    static QString qtModuleOf(const QString& header) {
        for (const char* module :
             {"QtCore", "QtGui", "QtNetwork", "QtConcurrent", "QtWidgets", "QtSvg", "QtHttpServer"}) {
            if (QFile::exists(QLibraryInfo::path(QLibraryInfo::HeadersPath) + '/' + module + '/' + header)) {
                return module;
            }
        }
        return header;
    }

private Q_SLOTS:
    void includesStayInTheirLayer_data() {
        QTest::addColumn<QString>("allowed");
        // The plain library's headers lie directly in these folders, and what needs LibTorch in a subfolder "torch".
        const QString plain = R"(model/(core|system|presets|graph|training|measuring|audit)/\w+\.h|)";
        const QString runs = "model/(runs|exports|audit/report)/.*|";
        const QString state = plain + runs + "model/(analysis|data|live)/.*|";
        for (const char* folder : {"model/core", "model/graph", "model/training", "model/measuring", "model/audit"}) {
            QTest::newRow(folder) << plain;
        }
        QTest::newRow("model/system") << plain + "(sched|unistd|io|sys/resource).h";
        QTest::newRow("model/presets") << plain + "PresetFiles.inc|nlohmann/json.hpp";
        for (const char* folder : {"model/engine", "model/kernels", "model/kinds", "model/methods", "model/graph/torch",
                                   "model/training/torch", "model/measuring/torch", "model/audit/torch"}) {
            QTest::newRow(folder)
                << plain + R"(model/(engine|kernels|kinds|methods|\w+/torch)/.*|ATen/.*|torch/.*|(omp|dnnl).h)";
        }
        QTest::newRow("model/analysis") << plain + "model/analysis/.*|opencv2/(core|imgproc).hpp";
        QTest::newRow("model/data")
            << plain + "model/data/.*|QtCore|QtGui|QtNetwork|(zlib|zip|csv|gif_lib).h|opencv2/(core|imgproc).hpp";
        for (const char* folder : {"model/runs", "model/exports", "model/audit/report"}) {
            QTest::newRow(folder) << plain + runs + "QtCore|(zlib|zip|utime).h|onnx/.*";
        }
        QTest::newRow("model/live") << state + "QtCore|QtConcurrent";
        QTest::newRow("model/lessons") << state + "model/lessons/.*|QtCore|yaml-cpp/yaml.h";
        QTest::newRow("widgets") << "widgets/.*|Qt.*|qcustomplot.h";
        QTest::newRow("ui") << state + "model/lessons/.*|widgets/.*|ui/.*|Qt.*|qrencode.h";
        QTest::newRow("app") << state + "(app|ui)/.*|model/engine/TorchEngine.h|Qt.*";
    }
    void includesStayInTheirLayer() {
        QFETCH(QString, allowed);
        QDirIterator files(QString(SOURCE_DIR "/") + QTest::currentDataTag(), QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const QString folder = QFileInfo(files.next()).path();
            const bool hasOwnRow = folder.endsWith("/torch") || folder.endsWith("/report");
            if (hasOwnRow && !folder.endsWith(QTest::currentDataTag())) {
                continue;
            }
            const QStringList found = violations(readFile(files.filePath()), allowed);
            QVERIFY2(found.empty(), qPrintable(files.filePath() + " includes " + found.join(", ")));
        }
    }

    void theScanSeesAViolation() {
        QCOMPARE(
            violations("#include <vector>\n#include <QFile>\n#include <QWidget>\n#include \"ATen/ATen.h\"", "QtCore"),
            QStringList({"QWidget", "ATen/ATen.h"}));
    }
};

REGISTER_TEST(LayersTest)

} // namespace disenib

#include "LayersTest.moc"
