#include "model/core/Sampling.h"
#include "model/data/Datasets.h"
#include "model/data/ReadCache.h"
#include "model/data/formats/FileNames.h"
#include "model/data/pictures/Pixels.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Reliefs.h"
#include "tests/support/Test.h"

#include <QDirIterator>
#include <QPainter>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

// Folders of pictures as people have them: with labels in the names, with companions, deep or cropped.
namespace disenib {

class FoldersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Samples m_digits = stratifiedSample(loadDataset(sampleData).test, 100);

    [[nodiscard]] QString folder() const {
        return m_folder.filePath(QString(QTest::currentTestFunction()) + QTest::currentDataTag());
    }
    [[nodiscard]] QString madePath(const QString& name) const {
        const QString path = folder() + '/' + name;
        QDir().mkpath(QFileInfo(path).path());
        return path;
    }

private Q_SLOTS:
    void theSuggestedPatternReadsTheClass_data() {
        QTest::addColumn<QString>("form"); // of a name, from the class and a number
        QTest::addColumn<QString>("label");
        QTest::newRow("turntable") << "obj%1__%2.png"
                                   << "obj2";
        QTest::newRow("lights") << "yaleB0%1_P00A+0%2E-10.pgm"
                                << "yaleB02";
        QTest::newRow("endings") << "subject0%1.light%2"
                                 << "subject02";
        QTest::newRow("last") << "input_%2%1%2_%1.jpg"
                              << "2";
    }

    void theSuggestedPatternReadsTheClass() {
        QFETCH(QString, form);
        QFETCH(QString, label);
        QStringList names;
        for (int index = 0; index < 40; ++index) {
            names << form.arg(index % 4).arg(10 + index / 4);
        }
        QCOMPARE(QRegularExpression(patternThatFits(names)).match(names[6]).captured("label"), label);
    }

    void numberedPicturesGetNoPattern() {
        QStringList names;
        for (int index = 0; index < 40; ++index) {
            names << QString("IMG_%1.jpg").arg(index);
        }
        QCOMPARE(patternThatFits(names), "");
    }

    void aPatternGivesTheClassTheAttributesAndTheTrueSwaps() {
        writeReliefs(folder());
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder()); }), "--label-pattern '^(?<label>who");
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder(), {.labelPattern = "(?<label>cat)"}); }), "matches no name");
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder(), {.labelPattern = "who("}); }), "no regular expression");
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder(), {.labelPattern = "who(.)"}); }), "names no group");

        const Dataset data =
            loadDataset(folder(), {.labelPattern = reliefPattern, .numbers = {"azimuth", "elevation"}});
        QCOMPARE(data.classCounts(), std::vector(reliefCount, 65));
        QCOMPARE(data.info.classNames[3], "who3");
        QVERIFY(data.info.look.isPainted);
        VERIFY_NEAR(data.info.look.dimensions, 2.5, 1.5); // the light has two
        for (int index = 0; index < data.test.count(); ++index) {
            const auto attribute = [&](int place) {
                return static_cast<int>(data.test.attributes[place].values.values<float>()[index]);
            };
            const QImage expected = litRelief(5, attribute(0), attribute(1));
            QVERIFY(std::ranges::equal(data.trueSwap(index, 5).values<uchar>(),
                                       std::span(expected.constBits(), expected.sizeInBytes())));
        }
        // The azimuth alone names five pictures.
        QVERIFY(!loadDataset(folder(), {.labelPattern = "(?<label>who.)_A(?<azimuth>[^_]+)"}).trueSwap);
    }

    void companionsAreNoSamples_data() {
        QTest::addColumn<QString>("form");
        QTest::newRow("mask") << "%1/%2_mask.png";
        QTest::newRow("folder of masks") << "%1/masks/%2.png";
        QTest::newRow("thumbnail") << "%1/thumb_%2.png";
        QTest::newRow("file server") << "%1/@eaDir/%2.png/SYNOPHOTO_THUMB_M.png";
    }

    void companionsAreNoSamples() {
        QFETCH(QString, form);
        for (int index = 0; index < m_digits.count(); ++index) {
            imageAt(m_digits, index).save(madePath(QString("%1/%2.png").arg(m_digits.label(index)).arg(index)));
            litRelief(index, 0, 0).save(madePath(form.arg(m_digits.label(index)).arg(index)));
        }
        QVERIFY(holds(loadDataset(folder()), m_digits));
    }

    void aClassCalledMaskIsAClass() {
        for (int index = 0; index < 40; ++index) {
            imageAt(m_digits, index)
                .save(madePath(QString(index % 2 == 0 ? "mask/%1.png" : "bare/%1.png").arg(index / 2)));
        }
        QCOMPARE(loadDataset(folder()).classCounts(), std::vector({20, 20}));
    }

    void deepPixelsGiveTheBytesBack_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<double>("black");
        QTest::addColumn<double>("step");
        QTest::newRow("signed.tif") << CV_16S << -1000.0 << 5.0;
        QTest::newRow("offset.png") << CV_16U << 32768.0 << 4.0;
        QTest::newRow("float.tif") << CV_32F << 0.0 << 1.0 / 255;
        QTest::newRow("full.png") << CV_16U << 0.0 << 257.0;
    }

    void deepPixelsGiveTheBytesBack() {
        QFETCH(int, type);
        QFETCH(double, black);
        QFETCH(double, step);
        for (int index = 0; index < m_digits.count(); ++index) {
            cv::Mat deep;
            imageAt(m_digits.inputs, index).convertTo(deep, type, step, black);
            const QString name = QString("%1/%2%3").arg(m_digits.label(index)).arg(index).arg(QTest::currentDataTag());
            cv::imwrite(madePath(name).toStdString(), deep);
        }
        QVERIFY(holds(loadDataset(folder()), m_digits));
    }

    void croppedGlyphsKeepTheirProportions() {
        for (int index = 0; index < 90; ++index) {
            const int length = 30 + index / 3;
            const QSize size =
                std::array{QSize(length, 5), QSize(length, length), QSize(length / 2, length)}[index % 3];
            QImage crop(size, QImage::Format_Grayscale8);
            crop.fill(Qt::white);
            QPainter painter(&crop);
            painter.setPen(QPen(Qt::black, 4));
            painter.drawRect(crop.rect().adjusted(2, 2, -2, -2));
            crop.save(madePath(QString("%1/%2.png").arg(index % 3).arg(index)));
        }
        const Dataset data = loadDataset(folder());
        for (int index = 0; index < data.train.count(); ++index) {
            const double aspect = cv::boundingRect(imageAt(data.train.inputs, index) < 128).size().aspectRatio();
            if (data.train.label(index) == 0) {
                QCOMPARE_GT(aspect, 3);
            } else {
                VERIFY_NEAR(aspect, 1.0 / data.train.label(index), 0.15);
            }
        }
    }

    void otherOptionsNeedNoFile_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("pictures") << "";
        QTest::newRow("array") << "digits.npz";
        QTest::newRow("table") << "digits.csv";
    }

    void otherOptionsNeedNoFile() {
        QFETCH(QString, file);
        const QString path = madePath(file);
        if (file.isEmpty()) {
            writeClassFolders(path, m_digits);
        } else if (file.endsWith("npz")) {
            writeNpz(path, {{"images", npyOf(m_digits.inputs)}, {"labels", npyOf(m_digits.targets)}}, true);
        } else {
            writeFile(path, csvBytes(tableOf(m_digits)));
        }
        const std::vector<DataOptions> choices{
            {}, {.transpose = true, .invert = true}, {.width = 20, .height = 18}, {.subset = 60}};
        std::vector<std::string> expected;
        expected.reserve(choices.size());
        for (const DataOptions& options : choices) {
            expected.push_back(loadDataset(path, options).info.fingerprint);
        }
        ReadCache cache;
        loadDataset(path, {}, ignoreProgress, {.cache = &cache});
        for (QDirIterator files(folder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile::resize(files.next(), 0);
        }
        for (std::size_t place = 0; place < choices.size(); ++place) {
            QCOMPARE(loadDataset(path, choices[place], ignoreProgress, {.cache = &cache}).info.fingerprint,
                     expected[place]);
        }
    }

    void largePhotographsAreShrunkUnlessASizeIsGiven() {
        for (int index = 0; index < 40; ++index) {
            litRelief(index % 2, 5 * index - 100, 0)
                .scaled(120, 90)
                .save(madePath(QString("%1/%2.png").arg(index % 2).arg(index)));
        }
        QCOMPARE(loadDataset(folder()).train.inputShape(), Shape({48, 64, 1}));
        QCOMPARE(loadDataset(folder(), {.width = 120, .height = 90}).train.inputShape(), Shape({90, 120, 1}));
    }
};

REGISTER_TEST(FoldersTest)

} // namespace disenib

#include "FoldersTest.moc"
