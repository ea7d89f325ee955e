#include "model/core/Sampling.h"
#include "model/core/Traits.h"
#include "model/data/Datasets.h"
#include "model/data/pictures/Pictures.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Test.h"

#include <QPainter>

// What is decided from a set's pictures, whatever its name.
namespace disenib {

class LooksTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Samples m_digits = stratifiedSample(loadDataset(sampleData).test, 200);

    [[nodiscard]] QString freshFolder() const {
        const QString path = m_folder.filePath(QString(QTest::currentTestFunction()) + QTest::currentDataTag());
        QDir().mkpath(path);
        return path;
    }
    static void save(const QImage& picture, const QString& path) {
        QDir().mkpath(QFileInfo(path).path());
        picture.save(path);
    }
    // The digits as a folder for each class, after `change`.
    [[nodiscard]] QString folderOfDigits(const std::function<QImage(int index)>& change) const {
        const QString folder = freshFolder();
        for (int index = 0; index < m_digits.count(); ++index) {
            save(change(index), QString("%1/%2/%3.png").arg(folder).arg(QChar('a' + m_digits.label(index))).arg(index));
        }
        return folder;
    }

private Q_SLOTS:
    void aCopyOfBuiltInDataGetsItsLook_data() {
        QTest::addColumn<int>("kind");
        QTest::newRow(sampleData) << static_cast<int>(Look::Kind::Glyphs);
        QTest::newRow(shapesData) << static_cast<int>(Look::Kind::FlatShapes);
        QTest::newRow(spritesData) << static_cast<int>(Look::Kind::Characters);
    }

    void aCopyOfBuiltInDataGetsItsLook() {
        QFETCH(int, kind);
        const Samples images = loadDataset(QTest::currentDataTag(), {.subset = 1000}).train;
        const QString path = freshFolder() + "/mine.npz";
        writeNpz(path, {{"images", npyOf(images.inputs)}, {"labels", npyOf(images.targets)}});
        QCOMPARE(static_cast<int>(loadDataset(path).info.look.kind), kind);
    }

    void noiseHasNoGround() {
        Random random(1, Stream::Measure);
        writeClassFolders(freshFolder(), randomImages(random, 40, {16, 16, 3}, 2));
        const Look look = loadDataset(freshFolder()).info.look;
        QVERIFY(look.kind == Look::Kind::Scenes && !look.isNegated);
    }

    void darkInkIsNegatedAndKeptAsGiven() {
        const QString folder = folderOfDigits([this](int index) {
            QImage digit = imageAt(m_digits, index);
            digit.invertPixels();
            return digit;
        });
        const Dataset data = loadDataset(folder);
        QVERIFY(data.info.look.kind == Look::Kind::Glyphs && data.info.look.isNegated);
        QCOMPARE(data.train.inputs.values<uchar>().front(), 255);
        QVERIFY(!loadDataset(folder, {.invert = false}).info.look.isNegated);
        const Dataset inverted = loadDataset(folder, {.invert = true});
        QVERIFY(!inverted.info.look.isNegated);
        QCOMPARE(inverted.train.inputs.values<uchar>().front(), 0);
    }

    void largeThinGlyphsAreScaledAndThickened() {
        const Dataset data = loadDataset(folderOfDigits([this](int index) {
            QImage page(105, 105, QImage::Format_Grayscale8);
            page.fill(Qt::white);
            QPainter painter(&page);
            painter.setPen(QPen(Qt::black, 2));
            painter.drawLine(20, 15, 25 + 6 * m_digits.label(index), 70 + index % 20);
            return page;
        }));
        QVERIFY(data.info.look.isRedrawn);
        QCOMPARE(data.train.inputShape(), Shape({28, 28, 1}));
        VERIFY_NEAR(measureTraits(data.train.inputs)[Trait::StrokeWidth].front(), 2.4, 0.7);
    }

    void transparencyGetsOneGroundInEveryClass() {
        const Dataset data = loadDataset(folderOfDigits([this](int index) {
            QImage figure(28, 28, QImage::Format_ARGB32);
            figure.fill(m_digits.label(index) % 2 == 0 ? QColor(30, 25, 60) : QColor(250, 200, 60));
            figure.setAlphaChannel(imageAt(m_digits, index));
            return figure;
        }));
        for (int index = 0; index < data.train.count(); ++index) {
            QCOMPARE(data.train.inputs.row<uchar>(index).front(), data.train.inputs.values<uchar>().front());
        }
    }

    void anArrayForEachClassIsNamedAfterItsFile() {
        const QStringList names{"apple", "hot air balloon", "train"};
        for (int label = 0; label < names.size(); ++label) {
            writeFile(freshFolder() + "/bitmap_" + names[label] + ".npy",
                      npyOf(m_digits.inputs.rows(std::int64_t{20} * label, 10 * label + 10)));
        }
        const Dataset data = loadDataset(freshFolder());
        QCOMPARE(data.info.classNames, std::vector<std::string>({"apple", "hot air balloon", "train"}));
        QCOMPARE(data.classCounts(), std::vector({10, 20, 30}));
    }

    void aTableOfNamesBesideArraysNamesTheClasses() {
        writeFile(freshFolder() + "/images.npy", npyOf(m_digits.inputs));
        writeFile(freshFolder() + "/labels.npy", npyOf(m_digits.targets));
        QByteArray table = "index,char\n";
        for (int label = 0; label < 10; ++label) {
            table += QString("%1,%2\n").arg(label).arg(QChar(u'あ' + label)).toUtf8();
        }
        writeFile(freshFolder() + "/classmap.csv", table);
        const Dataset data = loadDataset(freshFolder());
        QCOMPARE(data.info.trainCount + data.info.testCount, m_digits.count());
        QCOMPARE(data.info.classNames.front(), "あ");
    }

    void deeperFoldersAreOfferedAsTheClasses() {
        for (int index = 0; index < m_digits.count(); ++index) {
            const int label = m_digits.label(index);
            save(imageAt(m_digits, index),
                 QString("%1/alphabet%2/letter%3/%4.png").arg(freshFolder()).arg(label / 5).arg(label % 5).arg(index));
        }
        const Dataset data = loadDataset(freshFolder());
        QCOMPARE(data.info.classCount(), 2);
        VERIFY_CONTAINS(notesOf(data), "--label-column subfolder");
        QCOMPARE(loadDataset(freshFolder(), {.labelColumn = "subfolder"}).info.classCount(), 10);
    }

    void aTrueSwapToItsOwnClassIsThePictureItself() {
        for (const char* name : {spritesData, shapesData}) {
            const Dataset data = loadDataset(name);
            for (int index = 0; index < 100; ++index) {
                const int label = data.test.label(index);
                QVERIFY(data.trueSwap(index, label) == data.test.inputs.rows(index, 1));
                QVERIFY(data.trueSwap(index, (label + 1) % 4) != data.test.inputs.rows(index, 1));
            }
        }
    }

    void onlyMnistsTestImagesHaveWriters() {
        QCOMPARE(loadDataset(defaultData).writers.size(), 10'000U);
        QVERIFY(loadDataset(sampleData).writers.empty());
    }
};

REGISTER_TEST(LooksTest)

} // namespace disenib

#include "LooksTest.moc"
