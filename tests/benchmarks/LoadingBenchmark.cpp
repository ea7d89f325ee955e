#include "model/data/Datasets.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Test.h"

namespace disenib {

// The training images of DISENIB_DATA, once and ten times over. docs/results.md says what each figure is.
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
        qInfo("%s, %d images: %.1f s, peak %.0f MB more", format, data.info.trainCount + data.info.testCount,
              static_cast<double>(clock.elapsed()) / 1000, megabytes("VmHWM") - before);
    }

private Q_SLOTS:
    void loading() {
        const QString location = qEnvironmentVariable("DISENIB_DATA", builtInData);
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
};

REGISTER_TEST(LoadingBenchmark)

} // namespace disenib

#include "LoadingBenchmark.moc"
