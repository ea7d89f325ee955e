#include "model/storage/GraphJson.h"
#include "model/storage/Json.h"
#include "model/storage/RunFile.h"
#include "tests/support/Test.h"

#include <QCryptographicHash>

// Pins the networks that the runs of earlier releases open with.
namespace disenib {

class MigrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Each hash is the start of the SHA-256 of the metadata "networks", once the run is saved again.
    void theGraphsStayTheSameNodeForNode_data() {
        QTest::addColumn<QByteArray>("hash");
        QTest::newRow("version1") << QByteArray("a5c7a446dbecf276");
        QTest::newRow("version1/classroom") << QByteArray("16c36da902f8dc1a");
        QTest::newRow("version1/best") << QByteArray("e9f8e61fb248c27e");
        QTest::newRow("version1/nib") << QByteArray("0f5e0eb25e1dd70f");
        QTest::newRow("version3/classroom") << QByteArray("87de7a8757be00b7");
        QTest::newRow("version3/small") << QByteArray("87de7a8757be00b7");
        QTest::newRow("version3/table") << QByteArray("b1e7d0e8954e59e2");
        QTest::newRow("version3/number") << QByteArray("a8674125ef669963");
        QTest::newRow("version4/classroom") << QByteArray("b70ddf86ccfe281d");
        QTest::newRow("version4/small") << QByteArray("b70ddf86ccfe281d");
        QTest::newRow("version4/paper") << QByteArray("852172c3329423e3");
        QTest::newRow("version4/table") << QByteArray("a0a93eecfe3e6c25");
        QTest::newRow("version4/number") << QByteArray("688592684b5aa068");
    }

    void theGraphsStayTheSameNodeForNode() {
        QFETCH(QByteArray, hash);
        const Run run = readRun(QString(SOURCE_DIR "/tests/runs/fixtures/") + QTest::currentDataTag() + runSuffix);
        const QByteArray networks = jsonText(toJson(*run.architecture)).toUtf8();
        QCOMPARE(QCryptographicHash::hash(networks, QCryptographicHash::Sha256).toHex().left(hash.size()), hash);
    }
};

REGISTER_TEST(MigrationTest)

} // namespace disenib

#include "MigrationTest.moc"
