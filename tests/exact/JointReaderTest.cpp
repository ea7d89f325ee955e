#include "model/data/formats/text/JointReader.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

// Joint tables, as people save them.
namespace disenib {

class JointReaderTest : public QObject {
    Q_OBJECT

    static JointTable read(const QByteArray& text) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("joint.csv"), text);
        return readJointTable(folder.filePath("joint.csv"));
    }

private Q_SLOTS:
    void eachFormGivesTheSameCounts_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("bare") << QByteArray("1,2,3\n4,0,6\n");
        QTest::newRow("header") << QByteArray("a,b,c\n1,2,3\n4,0,6");
        QTest::newRow("names") << QByteArray("cat,1,2,3\ndog,4,0,6\n");
        QTest::newRow("both") << QByteArray("animal,a,b,c\ncat,1,2,3\ndog,4,0,6\n");
        QTest::newRow("pandas") << QByteArray(",0,1,2\n0,1,2,3\n1,4,0,6\n");
        QTest::newRow("crosstab") << QByteArray("age,5,6,7,All\n20,1,2,3,6\n30,4,0,6,10\nAll,5,2,9,16\n");
        QTest::newRow("R") << QByteArray("\"a\" \"b\" \"c\"\n\"1\" 1 2 3\n\"2\" 4 0 6\n");
        QTest::newRow("spreadsheet") << QByteArray(
            "\xEF\xBB\xBFMy counts;;;\r\n;a;b;c\r\nu;1,0;2;3\r\nv;4;;6\r\n;;;\r\n");
        QTest::newRow("empty row") << QByteArray("1,2,3\n0,0,0\n4,0,6\n");
        QTest::newRow("numpy") << QByteArray("# a b c\n1.0e+00 2.0e+00 3.0e+00\n4.0e+00 0.0e+00 6.0e+00\n");
    }
    void eachFormGivesTheSameCounts() {
        QFETCH(QByteArray, text);
        const JointTable table = read(text);
        QCOMPARE(table.counts, std::vector<double>({1, 2, 3, 4, 0, 6}));
        QCOMPARE(table.columnNames.size(), 3U);
    }

    void numberedColumnsAboveProbabilitiesAreAHeader() {
        QCOMPARE(read("0,1\n0.4,0.1\n0.1,0.4\n").counts, std::vector<double>({0.4, 0.1, 0.1, 0.4}));
        QCOMPARE(read("0,1\n1,0\n").counts, std::vector<double>({0, 1, 1, 0}));
    }

    void aBadTableGetsItsCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("Row 2, column 2") << QByteArray("1,2\n3,-4\n");
        QTest::newRow("is no number: nan") << QByteArray("1,2\n3,nan\n5,6\n");
        QTest::newRow("has no counts") << QByteArray("a,b\n0,0\n0,0\n");
        QTest::newRow("has 2 cells") << QByteArray("1,2,3\n4,5,6\n7,8\n");
        QTest::newRow("at least two") << QByteArray("a,1\nb,2\n");
        QTest::newRow("may be a header or counts") << QByteArray("0,1,2\n4,5,6\n");
        QTest::newRow("may be row names or counts") << QByteArray("0,7,2\n1,5,6\n2,1,1\n3,1,1\n4,1,1\n");
        QTest::newRow("2000 rows") << QByteArray("5,2\n").repeated(2001);
        QTest::newRow("100 columns") << (QByteArray("5,").repeated(100) + "1\n").repeated(3);
    }
    void aBadTableGetsItsCause() {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(errorOf([&] { read(text); }), QTest::currentDataTag());
    }
};

REGISTER_TEST(JointReaderTest)

} // namespace disenib

#include "JointReaderTest.moc"
