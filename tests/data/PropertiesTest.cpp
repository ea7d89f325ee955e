#include "model/data/Datasets.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Test.h"

#include <QDirIterator>

// Random data sets in each format, whole and damaged.
namespace disenib {

class PropertiesTest : public QObject {
    Q_OBJECT

    // One that the format can hold.
    static Shape randomShape(const QString& format, Random& random) {
        const int side = 2 + random.below(7);
        if (format == "cifar") {
            return {32, 32, 3};
        }
        if (format == "csv") {
            return {side + 1, side + 1, 1};
        }
        const int height = 5 + random.below(6);
        const bool isGrey = format == "idx" || random.below(2) == 0;
        return {height, side + 3, isGrey ? 1 : 3};
    }

    static QStringList filesBelow(const QString& folder) {
        QStringList paths;
        QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            paths << files.next();
        }
        paths.sort();
        return paths;
    }

    // Writes a random set into `folder`, and returns it.
    static Samples writeRandom(const QString& format, const QDir& folder, Random& random) {
        const int classCount = 2 + random.below(10);
        const Shape shape = randomShape(format, random);
        Samples images = randomImages(random, classCount * (3 + random.below(3)), shape, classCount);
        const QByteArray labels = bytesAs<uchar>(images.targets.values<int>());
        const auto sometimesPacked = [&](const QByteArray& bytes) {
            return random.below(3) == 0 ? gzipped(bytes) : bytes;
        };
        if (format == "idx") {
            writeFile(folder.filePath("train-images-idx3-ubyte"),
                      sometimesPacked(idxBytes({images.count(), shape[0], shape[1]}, images.inputs.bytes())));
            writeFile(folder.filePath("train-labels-idx1-ubyte"), idxBytes({images.count()}, labels));
        } else if (format == "csv") {
            QList<QStringList> rows = tableOf(images);
            QStringList header(rows.first().size(), "p1");
            header.first() = "label";
            const QChar delimiter = QString(",;\t").at(random.below(3));
            writeFile(folder.filePath("data.csv"),
                      sometimesPacked(csvBytes(QList<QStringList>{header} + rows, delimiter)));
        } else if (format == "npz") {
            writeNpz(folder.filePath("data.npz"), {{"images", npyOf(images.inputs)}, {"labels", npyOf(images.targets)}},
                     random.below(2) == 0);
        } else if (format == "cifar") {
            writeFile(folder.filePath("data_batch_1.bin"), cifarBytes(images));
        } else {
            writeClassFolders(folder.path(), images);
        }
        return images;
    }

    static QByteArray mutated(QByteArray bytes, Random& random) {
        const int size = static_cast<int>(bytes.size());
        const int at = random.below(random.below(2) == 0 ? size : std::min(size, 160));
        switch (random.below(4)) {
        case 0:
            return bytes.left(at);
        case 1:
            return bytes.remove(at, 1 + random.below(8));
        case 2:
            return bytes.insert(at, bytes.mid(random.below(size), 1 + random.below(8)));
        default:
            return bytes.replace(at, 1, QByteArray(1, static_cast<char>(random.below(256))));
        }
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"idx", "csv", "npz", "cifar", "folders"}) {
            QTest::newRow(format) << format;
        }
    }

    void randomSetsComeBack() {
        QFETCH_GLOBAL(QString, format);
        Random random(3, Stream::Step);
        for (int round = 0; round < 15; ++round) {
            const QTemporaryDir folder;
            const Samples images = writeRandom(format, folder.path(), random);
            QVERIFY(holds(loadDataset(folder.path()), images));
        }
    }

    void damagedFilesAreReadOrRefused() {
        QFETCH_GLOBAL(QString, format);
        Random random(4, Stream::Step);
        int noticed = 0;
        for (int round = 0; round < 10; ++round) {
            const QTemporaryDir folder;
            writeRandom(format, folder.path(), random);
            const QStringList paths = filesBelow(folder.path());
            for (int mutation = 0; mutation < 25; ++mutation) {
                const QString& path = paths[random.below(static_cast<int>(paths.size()))];
                const QByteArray whole = readFile(path);
                writeFile(path, mutated(whole, random));
                bool hasSkipped = false;
                const QString message =
                    errorOf([&] { hasSkipped = !loadDataset(folder.path()).report.skipped.empty(); });
                QVERIFY2(message.isEmpty() || message.contains(folder.path()), qPrintable(message));
                if (hasSkipped || !message.isEmpty()) {
                    ++noticed;
                }
                writeFile(path, whole);
            }
        }
        QCOMPARE_GT(noticed, 100);
    }
};

REGISTER_TEST(PropertiesTest)

} // namespace disenib

#include "PropertiesTest.moc"
