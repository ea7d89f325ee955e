#include "model/core/Sampling.h"
#include "model/data/Datasets.h"
#include "model/data/handwriting/Handwriting.h"
#include "model/data/pictures/Gif.h"
#include "tests/support/Files.h"
#include "tests/support/PictureForms.h"
#include "tests/support/Test.h"

#include <QImageReader>
#include <QTemporaryDir>

// Users' photos and drawings, as they are prepared for a model, and GIFs.
namespace disenib {

class PicturesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Samples m_digits = loadDataset(sampleData).test;

    static double cosine(std::span<const uchar> a, std::span<const uchar> b) {
        const auto product = [](auto x, auto y) { return std::inner_product(x.begin(), x.end(), y.begin(), 0.0); };
        return product(a, b) / std::sqrt(product(a, a) * product(b, b));
    }
    static QImage canvas(const QColor& ground) {
        QImage picture(400, 300, QImage::Format_ARGB32);
        picture.fill(ground);
        return picture;
    }
    QString refusalOf(const QImage& picture) {
        return errorOf([&] { preparePicture(picture, m_digits); });
    }
    QString refusalOfFile(const QByteArray& bytes) {
        writeFile(m_folder.filePath("bad.png"), bytes);
        return errorOf([&] { loadPicture(m_folder.filePath("bad.png"), m_digits); });
    }

private Q_SLOTS:
    void everyFormGivesTheDigitBack_data() {
        QTest::addColumn<int>("count");
        for (const QString& form : pictureForms) {
            QTest::newRow(qPrintable(form)) << (form == "12 megapixels" ? 2 : 10);
        }
    }
    void everyFormGivesTheDigitBack() {
        QFETCH(int, count);
        Random random(5, Stream::Measure);
        const std::vector<int> order = browsingOrder(m_digits);
        double total = 0;
        for (const int index : std::span(order).first(count)) {
            writeFile(m_folder.filePath("digit.bmp"),
                      pictureFile(m_digits.inputs, index, QTest::currentDataTag(), random));
            total += cosine(loadPicture(m_folder.filePath("digit.bmp"), m_digits).parts.row<uchar>(0),
                            m_digits.inputs.row<uchar>(index));
        }
        QCOMPARE_GT(total / count, 0.9);
    }

    void aPreparedDigitIsLeftAsItIs() {
        QVERIFY(preparePicture(toPicture(m_digits.inputs, 7, 1), m_digits).parts ==
                m_digits.subset(std::array{7}).inputs);
    }

    void aHairlineOneBecomesAStrokeInTheMiddle() {
        QImage picture = canvas(Qt::white);
        QPainter(&picture).drawLine(60, 30, 60, 260);
        const Array one = preparePicture(picture, m_digits).parts;
        const auto row = one.values<uchar>().subspan(14 * 28, 28);
        VERIFY_NEAR(std::reduce(row.begin(), row.end(), 0.0) / 255, 2.2, 0.8);
        QCOMPARE_GT(row[14], 200);
    }

    void aFormsDigitsComeBackInReadingOrder_data() {
        QTest::addColumn<QRect>("frame"); // round each digit's cell of 140 by 140
        QTest::newRow("plain") << QRect();
        QTest::newRow("boxes") << QRect(0, 0, 140, 140);
        QTest::newRow("lines") << QRect(0, 124, 140, 1);
    }

    void aFormsDigitsComeBackInReadingOrder() {
        QFETCH(QRect, frame);
        const std::vector<int> order = browsingOrder(m_digits);
        QImage page(760, 620, QImage::Format_RGB32);
        page.fill(Qt::black);
        QPainter painter(&page);
        painter.setCompositionMode(QPainter::CompositionMode_Lighten);
        painter.setPen(QPen(Qt::white, 3));
        painter.rotate(1.5);
        for (int place = 0; place < 15; ++place) {
            const QPoint corner(30 + 140 * (place % 5), 30 + 180 * (place / 5));
            painter.drawImage(corner, toPicture(m_digits.inputs, order[place], 5));
            if (!frame.isNull()) {
                painter.drawRect(frame.translated(corner));
            }
        }
        painter.end();
        page.invertPixels();
        const Array parts = preparePicture(page, m_digits).parts;
        QCOMPARE(parts.shape().front(), 15);
        for (int place = 0; place < 15; ++place) {
            QCOMPARE_GT(cosine(parts.row<uchar>(place), m_digits.inputs.row<uchar>(order[place])), 0.7);
        }
    }

    void smallDigitsAreFoundOnSquaredPaper() {
        const std::vector<int> order = browsingOrder(m_digits);
        QImage page(1300, 900, QImage::Format_RGB32);
        page.fill(Qt::black);
        QPainter painter(&page);
        painter.setCompositionMode(QPainter::CompositionMode_Lighten);
        painter.setPen(QPen(QColor(70, 70, 70), 2));
        for (int at = 10; at < page.width(); at += 45) {
            painter.drawLines(QList{QLine(0, at, 1300, at + 30), QLine(at, 0, at - 20, 900)});
        }
        const auto cornerOf = [](int place) {
            return QPoint(90 + 110 * (place % 10), 230 + 260 * (place / 10) + 5 * (place % 10));
        };
        for (int place = 0; place < 20; ++place) {
            painter.drawImage(cornerOf(place), toPicture(m_digits.inputs, order[place], 3));
        }
        painter.end();
        page.invertPixels();
        const PreparedPicture found = preparePicture(page, m_digits);
        const Array& parts = found.parts;
        const QList<QRectF>& boxes = found.boxes;
        QCOMPARE(boxes.size(), 20);
        for (int place = 0; place < 20; ++place) {
            QCOMPARE_GT(cosine(parts.row<uchar>(place), m_digits.inputs.row<uchar>(order[place])), 0.7);
            QVERIFY(QRectF(cornerOf(place), QSizeF(84, 84))
                        .contains(QTransform::fromScale(1300, 900).mapRect(boxes[place])));
        }
    }

    void thePageIsFoundOnADeskAndOnItsSide_data() {
        QTest::addColumn<QColor>("desk");
        QTest::addColumn<int>("degrees");
        QTest::newRow("dark desk") << QColor(70, 45, 30) << 0;
        QTest::newRow("grey desk, turned left") << QColor(120, 120, 125) << -90;
        QTest::newRow("no desk, turned right") << QColor(225, 222, 215) << 90;
    }

    void thePageIsFoundOnADeskAndOnItsSide() {
        QFETCH(QColor, desk);
        QFETCH(int, degrees);
        constexpr int count = 10;
        const std::vector<int> order = browsingOrder(m_digits);
        QImage photo(1900, 1000, QImage::Format_RGB32);
        photo.fill(desk);
        QPainter painter(&photo);
        painter.fillRect(300, 300, 1300, 400, QColor(225, 222, 215));
        painter.setCompositionMode(QPainter::CompositionMode_Darken);
        for (int place = 0; place < count; ++place) {
            QImage digit = toPicture(m_digits.inputs, order[place], 4);
            digit.invertPixels();
            painter.drawImage(350 + 120 * place, 440, digit);
        }
        painter.end();

        const PreparedPicture found = preparePicture(photo.transformed(QTransform().rotate(degrees)), m_digits);
        QCOMPARE(found.parts.shape().front(), count);
        QCOMPARE(found.isTurned, degrees != 0);
        const auto likeness = [&](const Array& parts) {
            double total = 0;
            for (int place = 0; place < count; ++place) {
                total += cosine(parts.row<uchar>(place), m_digits.inputs.row<uchar>(order[place]));
            }
            return total / count;
        };
        // Only a model can tell which of the two is upright.
        QCOMPARE_GT(std::max(likeness(found.parts), likeness(found.upsideDown)), 0.85);
    }

    void aBentPageIsReadUnderUnevenLight() {
        constexpr int count = 60;
        const std::vector<int> order = browsingOrder(m_digits);
        QImage photo(1500, 1000, QImage::Format_RGB32);
        photo.fill(Qt::white);
        QPainter painter(&photo);
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        for (int place = 0; place < count; ++place) {
            QImage digit = toPicture(m_digits.inputs, order[place], 3);
            digit.invertPixels();
            painter.drawImage(150 + 100 * (place % 12), 130 + 160 * (place / 12), digit);
        }
        QLinearGradient light(0, 0, 500, 1000); // the page ends darker than the desk begins
        light.setStops({{0, QColor(255, 245, 225)}, {1, QColor(75, 70, 65)}});
        painter.fillRect(photo.rect(), light);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(90, 120, 170));
        painter.drawPolygon(QPolygon({{0, 0}, {90, 0}, {0, 900}}));
        painter.drawPolygon(QPolygon({{1500, 0}, {1400, 0}, {1500, 700}}));
        painter.end();
        const Array parts = preparePicture(photo, m_digits).parts;
        QCOMPARE(parts.shape().front(), count);
        for (int place = 0; place < count; ++place) {
            QCOMPARE_GT(cosine(parts.row<uchar>(place), m_digits.inputs.row<uchar>(order[place])), 0.7);
        }
    }

    void otherDataGetsItsOwnResize() {
        QImage stripe(60, 60, QImage::Format_RGB32);
        stripe.fill(Qt::black);
        QPainter(&stripe).fillRect(0, 20, 60, 10, Qt::white);
        std::vector<uchar> expected(36);
        std::fill_n(expected.begin() + 12, 6, 255);
        QVERIFY(preparePicture(stripe, stripes().test, {.look = {Look::Kind::Scenes}}).parts ==
                Array(ElementType::U8, {1, 6, 6, 1}, expected));
    }

    void whatHoldsNoDigitIsRefused() {
        for (const QColor ground : {Qt::white, Qt::black, Qt::transparent}) {
            VERIFY_CONTAINS(refusalOf(canvas(ground)), "blank");
        }
        Random random(1, Stream::Measure);
        QImage paper = canvas(Qt::white);
        shade(paper, random);
        VERIFY_CONTAINS(refusalOf(paper), "blank");

        for (const int size : {1, 3, 24}) {
            QImage dot = canvas(Qt::white);
            QPainter(&dot).fillRect(90, 90, size, size, Qt::black);
            VERIFY_CONTAINS(refusalOf(dot), size == 1 ? "blank" : "only a dot");
        }
    }

    void aBadFileIsNamed() {
        VERIFY_CONTAINS(refusalOfFile("not a picture"), "bad.png\" as a picture");
        VERIFY_CONTAINS(refusalOfFile("P5 30000 30000 255\n"), "limit is 64 megapixels");
        VERIFY_CONTAINS(refusalOfFile("P5 30 30 255\n" + QByteArray(900, 'x')), "bad.png\": The picture is blank");
    }

    void aGifHoldsItsFramesAndTheirTimes() {
        QBuffer file;
        file.setData(toGif({{canvas(Qt::red), 100}, {canvas(Qt::gray), 250}}));
        QImageReader reader(&file);
        QCOMPARE(reader.imageCount(), 2);
        QCOMPARE(reader.loopCount(), -1);
        QCOMPARE(reader.read().pixelColor(5, 5), QColor(Qt::red));
        QCOMPARE(reader.read().pixelColor(399, 299), QColor(Qt::gray));
        QCOMPARE(reader.nextImageDelay(), 250);
    }
};

REGISTER_TEST(PicturesTest)

} // namespace disenib

#include "PicturesTest.moc"
