#include "tests/support/Files.h"
#include "tests/support/Test.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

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
        QTest::newRow("model/core") << "model/core/.*|PresetValues.inc|(sched|unistd|io|sys/resource).h";
        QTest::newRow("model/learning") << "model/(core|learning)/.*|ATen/.*|torch/.*|(omp|dnnl).h";
        QTest::newRow("model/analysis") << "model/(core|analysis)/.*|opencv2/(core|imgproc).hpp";
        QTest::newRow("model/data")
            << "model/(core|data)/.*|QtCore|QtGui|QtNetwork|(zlib|zip|csv|gif_lib).h|opencv2/(core|imgproc).hpp";
        QTest::newRow("model/runs") << "model/(core|runs)/.*|QtCore|(zlib|zip|utime).h|onnx/.*";
        QTest::newRow("model/live") << "model/(core|analysis|data|runs|live)/.*|QtCore|QtConcurrent";
        QTest::newRow("model/lessons") << "model/(core|data|runs|live|lessons)/.*|QtCore|yaml-cpp/yaml.h";
        QTest::newRow("widgets") << "widgets/.*|Qt.*|qcustomplot.h";
        QTest::newRow("ui") << "model/(core|analysis|data|runs|live|lessons)/.*|widgets/.*|ui/.*|Qt.*|qrencode.h";
        QTest::newRow("app") << "(app|ui|model/(core|analysis|data|runs|live))/.*|model/engine/TorchEngine.h|Qt.*";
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
