#include "model/data/Datasets.h"
#include "model/data/pictures/Pictures.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Test.h"

// The built-in digits, and IDX files whole and damaged.
namespace disenib {

class DataTest : public QObject {
    Q_OBJECT

    const Dataset m_stripes = stripes();

private Q_SLOTS:
    void theBuiltInDigitsAreWholeAndStratified() {
        const Dataset digits = loadDataset(sampleData);
        QCOMPARE(digits.train.classCounts(10), std::vector(10, 400));
        QCOMPARE(digits.test.classCounts(10), std::vector(10, 100));
        QCOMPARE(digits.test.inputShape(), Shape({28, 28, 1}));
        // Saved runs find their data by this, so the split may never change.
        QCOMPARE(QString::fromStdString(digits.info.fingerprint),
                 "4d05efc429ae7747bbfb210a58d5cde56e606b895fce9412e2c7eae65cfee64f");
    }

    void idxFormsGiveTheSameData_data() {
        QTest::addColumn<QString>("pattern"); // %1 the split, %2 the content, %3 the rank
        QTest::addColumn<bool>("packed");
        QTest::addColumn<QString>("testName");
        QTest::newRow("plain") << "%1-%2-idx%3-ubyte" << false << "t10k";
        QTest::newRow("packed") << "%1-%2-idx%3-ubyte.gz" << true << "t10k";
        QTest::newRow("packed under a bare name") << "%1-%2-idx%3-ubyte" << true << "t10k";
        QTest::newRow("unpacked under .gz") << "%1-%2-idx%3-ubyte.gz" << false << "t10k";
        QTest::newRow("7-Zip") << "%1-%2.idx%3-ubyte" << false << "t10k";
        QTest::newRow("prefix") << "手写-%1-%2-idx%3-ubyte" << false << "test";
        QTest::newRow("Kaggle") << "%1-%2-idx%3-ubyte/%1-%2-idx%3-ubyte" << false << "t10k";
        QTest::newRow("torchvision") << "MNIST/raw/%1-%2-idx%3-ubyte.gz" << true << "t10k";
    }
    void idxFormsGiveTheSameData() {
        QFETCH(QString, pattern);
        QFETCH(bool, packed);
        QFETCH(QString, testName);
        const QTemporaryDir clean;
        const QTemporaryDir folder;
        writeIdxFolder(clean.path(), m_stripes);
        QString oneFile;
        for (const QString& name : QDir(clean.path()).entryList(QDir::Files)) {
            const QStringList parts = name.split('-');
            const QByteArray bytes = readFile(clean.filePath(name));
            oneFile =
                folder.filePath(pattern.arg(parts[0] == "train" ? parts[0] : testName, parts[1], parts[2].right(1)));
            writeFile(oneFile, packed ? gzipped(bytes) : bytes);
        }
        for (const QString& location : {folder.path(), oneFile}) {
            const Dataset data = loadDataset(location);
            QVERIFY(data.train == m_stripes.train && data.test == m_stripes.test);
            QCOMPARE(data.info.fingerprint, loadDataset(clean.path()).info.fingerprint);
        }
    }

    void damageIsNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto pixels = m_stripes.train.inputs.bytes();
        const QByteArray whole = idxBytes({120, 6, 6}, pixels);
        QByteArray flipped = gzipped(whole);
        flipped[flipped.size() - 6] = static_cast<char>(~flipped[flipped.size() - 6]);
        QTest::newRow("empty") << QByteArray() << "empty or cut short";
        QTest::newRow("cut") << whole.chopped(1) << "cut short";
        QTest::newRow("cut gzip") << gzipped(whole).chopped(100) << "cut short";
        QTest::newRow("bad checksum") << flipped << "damaged";
        QTest::newRow("web page") << QByteArray("<!DOCTYPE html><h1>403</h1>") << "web page";
        QTest::newRow("foreign") << QByteArray("\x89PNG and more") << "not an IDX file";
        QTest::newRow("too long") << whole + "x"
                                  << "more than its header";
        QTest::newRow("counts differ") << idxBytes({119, 6, 6}, pixels.subspan(36)) << "119 samples";
        QTest::newRow("false promise") << idxBytes({120, 4000, 4000}, pixels) << "cut short";
        QTest::newRow("past the limit") << idxBytes({4'000'000'000, 28, 28}, pixels) << "the limit is";
        QTest::newRow("huge side") << idxBytes({1, 5000, 5000}, pixels) << "4096 pixels a side";
    }
    void damageIsNamed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        writeIdxFolder(folder.path(), m_stripes);
        writeFile(folder.filePath("train-images-idx3-ubyte"), bytes);
        const QString message = errorOf([&] { loadDataset(folder.path()); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, "train-images-idx3-ubyte");
    }

    void missingPartsAreNamed() {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder.filePath("nowhere")); }), "There is no data at");
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder.path()); }), "holds no data");
        writeIdxFolder(folder.path(), m_stripes);
        QFile::remove(folder.filePath("t10k-labels-idx1-ubyte"));
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder.path()); }), "lacks the file t10k-labels-idx1-ubyte");
        QFile::remove(folder.filePath("t10k-images-idx3-ubyte"));
        QCOMPARE(loadDataset(folder.path()).test.classCounts(3), std::vector({8, 8, 8}));
    }

    void emnistComesUprightAndQmnistFindsItsClasses() {
        const QTemporaryDir folder;
        const Samples& images = m_stripes.train;
        QByteArray fromOne;
        std::vector<int> wide; // QMNIST has eight numbers an image
        for (const int label : images.targets.values<int>()) {
            fromOne += static_cast<char>(label + 1);
            wide.insert(wide.end(), {label, 4, 2578, 69, 37, 279260, 0, 0});
        }
        writeFile(folder.filePath("emnist-letters-train-images-idx3-ubyte"),
                  idxBytes({120, 6, 6}, permuted(images.inputs, {0, 2, 1, 3}).bytes()));
        writeFile(folder.filePath("emnist-letters-train-labels-idx1-ubyte"), idxBytes({120}, fromOne));
        QCOMPARE(loadDataset(folder.path()).info.classNames, std::vector<std::string>({"1", "2", "3"}));
        writeFile(folder.filePath("emnist-letters-mapping.txt"), "1 65 97\n2 66 98\n3 67 99\n");
        const Dataset letters = loadDataset(folder.path());
        QCOMPARE(letters.info.classNames, std::vector<std::string>({"A", "B", "C"}));
        QVERIFY(loadDataset(folder.path(), {.transpose = false}).train != letters.train);

        writeFile(folder.filePath("qmnist-train-images-idx3-ubyte"), idxBytes({120, 6, 6}, images.inputs.bytes()));
        writeFile(folder.filePath("qmnist-train-labels-idx2-int"),
                  bytesAs<int>(std::array{0xc02, 120, 8}, 1, true) + bytesAs<int>(wide, 1, true));
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder.path()); }), "several sets");
        const Dataset digits = loadDataset(folder.filePath("qmnist-train-labels-idx2-int"));
        QVERIFY(holds(digits, images) && digits.train == letters.train);
    }

    void aPictureKeepsItsPixels() {
        const Array pixels(ElementType::U8, {2, 1, 3, 1}, std::vector<std::uint8_t>{0, 0, 0, 10, 20, 30});
        QCOMPARE(qGray(toPicture(pixels, 1, 1).pixel(2, 0)), 30);
        QCOMPARE(toPicture(pixels, 1, 4).size(), QSize(12, 4));
    }
};

REGISTER_TEST(DataTest)

} // namespace disenib

#include "DataTest.moc"
