#include "model/data/Datasets.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Test.h"

// Loads the training images of DISENIB_DATA, once and ten times over. docs/results.md says what each figure is.

namespace disenib {

class LoadingBenchmark : public QObject {
    Q_OBJECT

    static void writeRepeated(const QString& path, const QByteArray& start, const QByteArray& body, int times) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(start) >= 0);
        for (int time = 0; time < times; ++time) {
            QCOMPARE(file.write(body), body.size());
        }
    }
    static void report(const char* format, const QString& location) {
        writeFile("/proc/self/clear_refs", "5"); // resets the peak
        const double before = megabytes("VmRSS");
        QElapsedTimer clock;
        clock.start();
        const Dataset data = loadDataset(location);
        qInfo("%s, %d samples: %.1f s, peak %.0f MB more", format, data.info.trainCount + data.info.testCount,
              static_cast<double>(clock.elapsed()) / 1000, megabytes("VmHWM") - before);
    }

    // A thousand rows of 80 numbers, 19 categories and a label.
    static QByteArray mixedRows(const std::vector<float>& values) {
        constexpr int numberCount = 80;
        constexpr int inputCount = 99;
        QByteArray rows;
        for (int row = 0; row < 1000; ++row) {
            for (int column = 0; column < inputCount; ++column) {
                const float value = values[row * inputCount + column];
                rows +=
                    column < numberCount ? QByteArray::number(value) : "kind " + QByteArray::number(qRound(value / 20));
                rows += ',';
            }
            rows += row % 2 == 0 ? "yes\n" : "no\n";
        }
        return rows;
    }

private Q_SLOTS:
    void loading() {
        const QString location = qEnvironmentVariable("DISENIB_DATA", sampleData);
        report("as given", location);
        const Samples images = loadDataset(location).train;
        const Shape shape = images.inputShape();
        QByteArray table;
        for (int index = 0; index < images.count(); ++index) {
            table += csvBytes(tableOf(images.subset(std::array{index})));
        }
        for (const int times : {1, 10}) {
            const QTemporaryDir folder;
            const qint64 count = qint64{times} * images.count();
            writeRepeated(folder.filePath("train-images-idx3-ubyte"), idxBytes({count, shape[0], shape[1]}, {}),
                          bytesAs<uchar>(images.inputs.values<uchar>()), times);
            writeRepeated(folder.filePath("train-labels-idx1-ubyte"), idxBytes({count}, {}),
                          bytesAs<uchar>(images.targets.values<int>()), times);
            writeRepeated(folder.filePath("train.csv"), {}, table, times);
            report("IDX", folder.path());
            report("CSV", folder.filePath("train.csv"));
        }
    }

    void tablesAndVectors() {
        Random random(0, Stream::Noise);
        std::vector<float> values(1000 * 1024);
        for (float& value : values) {
            value = random.within(100);
        }
        const QByteArray rows = mixedRows(values);
        for (const int times : {1, 10}) {
            const QTemporaryDir folder;
            const qint64 count = qint64{20'000} * times;
            writeRepeated(folder.filePath("X.npy"), npyBytes("<f4", {count, 1024}, {}), bytesAs<float>(values),
                          20 * times);
            writeRepeated(folder.filePath("y.npy"), npyBytes("|u1", {count}, {}),
                          QByteArray(500, 0) + QByteArray(500, 1), 20 * times);
            report("npy of 1,024", folder.path());
            writeRepeated(folder.filePath("table.csv"), {}, rows, 100 * times);
            report("table of 100 columns", folder.filePath("table.csv"));
        }
    }
};

REGISTER_TEST(LoadingBenchmark)

} // namespace disenib

#include "LoadingBenchmark.moc"
