#include "model/data/Datasets.h"
#include "model/data/downloads/PublicData.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Mirror.h"
#include "tests/support/Test.h"

#include <QCryptographicHash>

// Downloads from a mirror on the loopback address that behaves well or badly.
namespace disenib {

class DownloadTest : public QObject {
    Q_OBJECT

    Mirror m_mirror;
    PublicData m_data{"stripes", "Stripes"};

    void fetch(const QStringList& behaviours, const QString& folder, const Progress& progress = ignoreProgress,
               int silence = 60'000) {
        m_mirror.requests.clear();
        m_data.mirrors.clear();
        for (const QString& behaviour : behaviours) {
            m_data.mirrors << m_mirror.url(behaviour);
        }
        download(m_data, folder, progress, std::chrono::milliseconds(silence));
    }
    static QStringList filesIn(const QTemporaryDir& folder) {
        return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

private Q_SLOTS:
    void initTestCase() {
        const QTemporaryDir folder;
        writeIdxFolder(folder.path(), stripes());
        for (std::size_t index = 0; index < publicFileNames.size(); ++index) {
            const QByteArray bytes = readFile(folder.filePath(publicFileNames.at(index)));
            m_data.sha256.at(index) = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
            m_mirror.files[publicFileNames.at(index) + QString(".gz")] = gzipped(bytes);
        }
    }

    void aBadMirrorLeavesNothingAndTheNextServes_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("403") << "status 403";
        QTest::newRow("503") << "status 503";
        QTest::newRow("html") << "checksum differs";
        QTest::newRow("other") << "checksum differs";
        QTest::newRow("cut") << "closed";
        QTest::newRow("stall") << "stopped answering";
    }
    void aBadMirrorLeavesNothingAndTheNextServes() {
        QFETCH(QString, cause);
        const QString bad = QTest::currentDataTag();
        const int silence = bad == "stall" ? 2000 : 60'000;
        const QTemporaryDir folder;
        const QString message = errorOf([&] { fetch({bad}, folder.path(), ignoreProgress, silence); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, folder.path() + "\": train-images-idx3-ubyte.gz, ");
        QCOMPARE(filesIn(folder), QStringList());
        fetch({bad, "good"}, folder.path(), ignoreProgress, silence);
        QVERIFY(loadDataset(folder.path()).train == stripes().train);
        QCOMPARE(filesIn(folder).size(), 4);
    }

    void onlyADamagedFileIsFetchedAgain() {
        const QTemporaryDir folder;
        writeIdxFolder(folder.path(), stripes());
        writeFile(folder.filePath("t10k-images-idx3-ubyte"), "damaged");
        fetch({"good"}, folder.path());
        QCOMPARE(m_mirror.requests, QStringList("/good/t10k-images-idx3-ubyte.gz"));
        QVERIFY(loadDataset(folder.path()).test == stripes().test);
    }

    void cancelWorksDuringAStall() {
        const QTemporaryDir folder;
        const auto cancel = [calls = 0](double fraction) mutable {
            if (fraction > 0 && ++calls > 3) {
                throw Cancelled();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, fetch({"stall", "good"}, folder.path(), cancel));
        QCOMPARE(m_mirror.requests.size(), 1);
        QCOMPARE(filesIn(folder), QStringList());
    }

    void aSetThatIsWrongInTheCacheSaysToFetch() {
        writeIdxFolder(cacheFolder(*findPublicData("fashion-mnist")), stripes());
        VERIFY_CONTAINS(errorOf([] { loadDataset("fashion-mnist"); }),
                        "are not Fashion-MNIST's. \"disenib fetch fashion-mnist\"");
    }
};

REGISTER_TEST(DownloadTest)

} // namespace disenib

#include "DownloadTest.moc"
