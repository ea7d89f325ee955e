#include "tests/support/Files.h"
#include "tests/support/Test.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

// The one order of the rooms, and the libraries that each may use.
namespace disenib {

// Debian puts every header on the default path, so only a scan can hold these rules.
class LayersTest : public QObject {
    Q_OBJECT

    // As docs/architecture.md lists them, so that the page cannot go stale.
    static QStringList roomsInOrder() {
        QStringList rooms;
        const QRegularExpression row("^\\| `((?:model|ui)/\\w+|widgets|app)` \\|", QRegularExpression::MultilineOption);
        for (const auto& match : row.globalMatch(readFile(SOURCE_DIR "/docs/architecture.md"))) {
            rooms << match.captured(1);
        }
        return rooms;
    }

    static QStringList sourceFiles() {
        QStringList paths;
        for (const char* folder : {"/model", "/widgets", "/ui", "/app"}) {
            QDirIterator files(QString(SOURCE_DIR) + folder, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                paths << QDir(SOURCE_DIR).relativeFilePath(files.next());
            }
        }
        return paths;
    }

    // Empty for a library's header.
    static QString roomOf(const QString& path) {
        return QRegularExpression("^((model|ui)/\\w+|widgets|app)(?=/)").match(path).captured();
    }

    static QString qtModuleOf(const QString& header) {
        for (const char* module : {"QtCore", "QtGui", "QtNetwork", "QtWidgets", "QtSvg", "QtHttpServer"}) {
            if (QFile::exists(QLibraryInfo::path(QLibraryInfo::HeadersPath) + '/' + module + '/' + header)) {
                return module;
            }
        }
        return header;
    }

    static bool usesLibTorch(const QString& path) {
        return path.contains(QRegularExpression("^model/(kernels|networks|methods|engine|\\w+/torch)/"));
    }

    // As a pattern. The standard library is always allowed.
    static QString librariesOf(const QString& path) {
        const QString files = "QtCore|(zlib|zip).h|onnx/.*";
        const QString openCv = "opencv2/(core|imgproc|imgcodecs).hpp";
        const std::map<QString, QString> byRoom{
            {"model/system", "(sched|unistd|io|sys/resource).h"},
            {"model/presets", "PresetFiles.inc|nlohmann/json.hpp"},
            {"model/exact", "Eigen/.*"},
            {"model/analysis", openCv},
            {"model/data", "QtCore|QtGui|QtNetwork|(zlib|zip|csv|gif_lib|openssl/evp).h|nlohmann/json.hpp|" + openCv},
            {"model/storage", files},
            {"model/exports", files},
            {"model/live", "QtCore"},
            {"model/lessons", "QtCore|yaml-cpp/yaml.h"},
            {"model/tables", files},
            {"widgets", "Qt.*|qcustomplot.h"},
        };
        if (usesLibTorch(path)) {
            return "ATen/.*|torch/.*|(omp|dnnl|jemalloc/jemalloc).h";
        }
        if (!path.startsWith("model/") && !path.startsWith("widgets/")) {
            return "Qt.*|qrencode.h";
        }
        return byRoom.contains(roomOf(path)) ? byRoom.at(roomOf(path)) : QString();
    }

    static bool mayInclude(const QString& path, const QString& header, const QStringList& rooms) {
        const QString room = roomOf(path);
        const QString other = roomOf(header);
        if (other.isEmpty()) {
            const QRegularExpression permitted("^(?:[a-z_]+|" + librariesOf(path) + ")$");
            return permitted.match(header.startsWith('Q') ? qtModuleOf(header) : header).hasMatch();
        }
        if (room == "widgets") {
            return other == room;
        }
        if (other.endsWith("/tables") && !room.endsWith("/tables")) { // a plug-in is named by nothing
            return false;
        }
        if (usesLibTorch(header) && !usesLibTorch(path)) {
            return room == "app" && header == "model/engine/TorchEngine.h";
        }
        return rooms.indexOf(other) <= rooms.indexOf(room);
    }

private Q_SLOTS:
    void eachRoomUsesOnlyThoseBeforeIt() {
        const QStringList rooms = roomsInOrder();
        const QRegularExpression include("#\\s*include\\s*[<\"](.+?)[>\"]");
        for (const QString& path : sourceFiles()) {
            QVERIFY2(rooms.contains(roomOf(path)), qPrintable(path + " is in no listed room"));
            for (const auto& match : include.globalMatch(readFile(SOURCE_DIR "/" + path))) {
                QVERIFY2(mayInclude(path, match.captured(1), rooms), qPrintable(path + " has " + match.captured()));
            }
        }
    }

    void theScanSeesEachKindOfViolation() {
        const QStringList rooms = roomsInOrder();
        QVERIFY(mayInclude("model/live/A.cpp", "model/core/B.h", rooms));
        QVERIFY(mayInclude("model/live/A.cpp", "QFile", rooms));
        QVERIFY(!mayInclude("model/core/A.cpp", "model/run/B.h", rooms));
        QVERIFY(!mayInclude("ui/live/A.cpp", "ui/shell/B.h", rooms));
        QVERIFY(!mayInclude("ui/live/A.cpp", "model/tables/B.h", rooms));
        QVERIFY(!mayInclude("model/live/A.cpp", "model/methods/B.h", rooms));
        QVERIFY(!mayInclude("model/live/A.cpp", "QWidget", rooms));
        QVERIFY(!mayInclude("model/training/A.cpp", "ATen/ATen.h", rooms));
    }

    void noTwoHeadersDefineTheSameName() {
        const QRegularExpression definition("^(?:class|struct|enum class) (\\w+)[^;(]*\\{",
                                            QRegularExpression::MultilineOption);
        std::map<QString, QString> homes;
        for (const QString& path : sourceFiles().filter(QRegularExpression("\\.h$"))) {
            const QString source = readFile(SOURCE_DIR "/" + path);
            const QString space = QRegularExpression("namespace disenib.*").match(source).captured();
            for (const auto& match : definition.globalMatch(source)) {
                const auto [home, isNew] = homes.emplace(space + match.captured(1), path);
                QVERIFY2(isNew, qPrintable(home->first + " is in " + home->second + " and " + path));
            }
        }
        QCOMPARE_GT(homes.size(), 100);
    }
};

REGISTER_TEST(LayersTest)

} // namespace disenib

#include "LayersTest.moc"
