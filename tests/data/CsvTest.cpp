#include "model/data/Datasets.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Test.h"

#include <QStringEncoder>

// Tables of pixels, in each way of writing them.
namespace disenib {

class CsvTest : public QObject {
    Q_OBJECT

    using Table = QList<QStringList>;
    QTemporaryDir m_folder;
    Random m_random{1, Stream::Step};
    const Samples m_images = randomImages(m_random, 30, {4, 4, 1}, 3);
    const Table m_plain = tableOf(m_images);

    Dataset read(const QByteArray& bytes, const DataOptions& options = {}) {
        writeFile(m_folder.filePath("table.csv"), bytes);
        return loadDataset(m_folder.filePath("table.csv"), options);
    }
    static Table edited(Table rows, const std::function<void(QStringList&, int)>& edit) {
        for (int index = 0; index < rows.size(); ++index) {
            edit(rows[index], index);
        }
        return rows;
    }
    static QString usualPixelName(int pixel) { return QString("pixel%1").arg(pixel); }
    static Table headed(const Table& rows, const std::function<QString(int)>& pixelName = usualPixelName) {
        QStringList header{"label"};
        while (header.size() < rows.first().size()) {
            header << pixelName(static_cast<int>(header.size()) - 1);
        }
        return Table{header} + rows;
    }
    static Table labelLast(const Table& rows) {
        return edited(rows, [](QStringList& row, int) { row.append(row.takeFirst()); });
    }
    static Table withCell(Table rows, int row, int column, const QString& cell) {
        rows[row][column] = cell;
        return rows;
    }
    // With a first column that counts from `first`. A number below 0 is the header's empty cell.
    static Table indexed(Table rows, int first) {
        for (int index = 0; index < rows.size(); ++index) {
            rows[index].prepend(index + first < 0 ? "" : QString::number(index + first));
        }
        return rows;
    }
    static Table unlabelled(Table rows) {
        for (QStringList& row : rows) {
            row.removeFirst();
        }
        return rows;
    }

private Q_SLOTS:
    void everyFormGivesTheSameData_data() {
        QTest::addColumn<QByteArray>("bytes");
        const Table named = headed(m_plain);
        QTest::newRow("Kaggle") << csvBytes(named);
        QTest::newRow("1x1") << csvBytes(
            headed(m_plain, [](int at) { return QString("%1x%2").arg(at / 4 + 1).arg(at % 4 + 1); }));
        QTest::newRow("label first") << csvBytes(m_plain);
        QTest::newRow("label last") << csvBytes(labelLast(m_plain));
        QTest::newRow("class last") << csvBytes(labelLast(withCell(named, 0, 0, "class")));
        QTest::newRow("any name") << csvBytes(labelLast(withCell(named, 0, 0, "Zeichen")));
        QTest::newRow("columns reversed")
            << csvBytes(edited(named, [](QStringList& row, int) { std::ranges::reverse(row); }));
        QTest::newRow("units row") << csvBytes(named.mid(0, 1) + Table{QStringList(17, "grey")} + m_plain);
        QTest::newRow("pandas index") << csvBytes(indexed(named, -1));
        QTest::newRow("index and no header") << csvBytes(indexed(m_plain, 0));
        QTest::newRow("pandas numbers") << csvBytes(
            indexed(withCell(headed(m_plain, [](int at) { return QString::number(at + 1); }), 0, 0, "0"), -1));
        QTest::newRow("BOM and CRLF") << "\xef\xbb\xbf" + csvBytes(m_plain, ",", "\r\n");
        QTest::newRow("UTF-16 tabs") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(csvBytes(named, "\t")));
        QTest::newRow("spaces") << csvBytes(m_plain, " ");
        QTest::newRow("quotes") << csvBytes(
            edited(named, [](QStringList& row, int) { row = QStringList('"' + row.join("\",\"") + '"'); }));
        QTest::newRow("empty rows") << csvBytes(named, ";", "\n\n;;;\n");
        QTest::newRow("trailing comma") << csvBytes(named, ",", ",\n");
        QTest::newRow("title") << "Digits; set 3, of 2024\n\n" + csvBytes(named);
        QTest::newRow("title and no header") << "My digits,,,\n" + csvBytes(m_plain);
        QTest::newRow("padded with spaces") << csvBytes(
            edited(named, [](QStringList& row, int) { row.replaceInStrings(QRegularExpression("^(.)$"), "  \\1"); }),
            "  ");
        QTest::newRow("fractions") << csvBytes(tableOf(m_images, 255));
        QTest::newRow("decimal commas") << csvBytes(tableOf(m_images, 255), ";").replace('.', ',');
        QTest::newRow("floats") << csvBytes(m_plain, ".0,", ".0\n");
        QTest::newRow("gzip") << gzipped(csvBytes(named));
    }
    void everyFormGivesTheSameData() {
        QFETCH(QByteArray, bytes);
        const Dataset data = read(bytes);
        QVERIFY(holds(data, m_images));
        QVERIFY(data.report.firstImage == m_images.subset(std::array{0}).inputs);
    }

    void whatIsAmbiguousOrDamagedIsNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const Table named = headed(m_plain);
        QTest::newRow("no labels") << csvBytes(unlabelled(named)) << "Labels are missing";
        QTest::newRow("no labels, no header") << csvBytes(unlabelled(m_plain)) << "Labels are missing";
        QTest::newRow("one class") << csvBytes(headed(edited(m_plain, [](QStringList& row, int) { row[0] = "7"; })))
                                   << "only one class";
        QTest::newRow("both ends") << csvBytes(edited(m_plain, [](QStringList& row, int at) {
            row.last() = QString::number(at % 2);
        })) << "both look like labels";
        QTest::newRow("NaN") << csvBytes(withCell(named, 4, 2, "nan")) << "Row 5, column 3";
        QTest::newRow("too bright") << csvBytes(withCell(named, 4, 2, "256"), ",", "\r\n") << "Row 5, column 3";

        QTest::newRow("short row") << csvBytes(edited(m_plain, [](QStringList& row, int at) {
            row.resize(at == 0 ? 9 : 17);
        })) << "Row 1 of";
        QTest::newRow("long row") << csvBytes(withCell(named, 20, 2, "1,2")) << "Row 21 of";
        QTest::newRow("not square") << csvBytes(edited(named, [](QStringList& row, int) { row.removeLast(); }))
                                    << "--size";
        QTest::newRow("Latin-1") << csvBytes(withCell(named, 3, 0, "X")).replace('X', '\xe9') << "not UTF-8";
        QTest::newRow("cut gzip") << gzipped(csvBytes(named)).chopped(40) << "cut short";
        QTest::newRow("web page") << QByteArray("<html><body>404</body>") << "web page";
        QTest::newRow("empty") << QByteArray() << "is empty";
    }
    void whatIsAmbiguousOrDamagedIsNamed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = errorOf([&] { read(bytes); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, "table.csv");
    }

    void theUserSettlesWhatIsAmbiguous() {
        const Table twoLabels = edited(
            headed(m_plain), [](QStringList& row, int at) { row << (at == 0 ? "target" : QString::number(at % 2)); });
        VERIFY_CONTAINS(errorOf([&] { read(csvBytes(twoLabels)); }), "label, target");
        QVERIFY(holds(read(csvBytes(twoLabels), {"label"}), m_images));
        QCOMPARE(read(csvBytes(twoLabels), {"last"}).info.classCount(), 2);
        const Samples wide = randomImages(m_random, 12, {3, 5, 1}, 2);
        QVERIFY(holds(read(csvBytes(tableOf(wide)), {.width = 5, .height = 3}), wide));
    }

    void labelsKeepTheirNamesInNaturalOrder() {
        const QStringList names{"10", "b10", "2", "b2", "-1", "=1+1"};
        const Dataset data = read(csvBytes(
            headed(edited(m_plain, [&](QStringList& row, int at) { row[0] = at == 0 ? "鞋" : names[at % 6]; }))));
        QCOMPARE(data.info.classNames, std::vector<std::string>({"-1", "2", "10", "=1+1", "b2", "b10", "鞋"}));
        QCOMPARE(data.classCounts(), std::vector({5, 5, 4, 5, 5, 5, 1}));
        // A note names the class that has no held-out image.
        QCOMPARE(std::ranges::count(data.report.notes, std::vector<std::string>{"鞋"}, &Text::arguments), 1);
    }

    void aKaggleFolderSkipsItsUnlabelledTestFile() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("train.csv"), csvBytes(headed(m_plain)));
        writeFile(folder.filePath("test.csv"), csvBytes(unlabelled(headed(m_plain))));
        QVERIFY(holds(loadDataset(folder.path()), m_images));
        QCOMPARE(loadDataset(folder.path()).report.skipped.size(), 1U);
        writeFile(folder.filePath("test.csv"), csvBytes(m_plain));
        QVERIFY(loadDataset(folder.path(), {.group = noGroup}).test == m_images); // they are copies
    }
};

REGISTER_TEST(CsvTest)

} // namespace disenib

#include "CsvTest.moc"
