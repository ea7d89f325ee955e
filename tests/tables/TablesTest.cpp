#include "model/data/Datasets.h"
#include "model/tables/Features.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Test.h"

#include <QtTest>

// Rows of numbers and categories, numeric targets, and labels that lie beside their inputs.
namespace disenib {

class TablesTest : public QObject {
    Q_OBJECT

    using Table = QList<QStringList>;
    using Files = QMap<QString, QByteArray>;
    Random m_random{5, Stream::Step};

    // `edit` gets each row with its index, which is -1 for the header.
    static Table people(const std::function<void(QStringList&, int)>& edit = [](QStringList&, int) {}) {
        Table rows{{"income", "town", "age", "label"}};
        const QStringList towns{"Lima", "São Paulo", "Oslo"};
        for (int row = 0; row < 60; ++row) {
            const QString income = QString::number(1000.5 + 37 * row);
            const QString town = row % 7 == 0 ? "" : towns[row % 3];
            const QString age = row % 10 == 4 ? "" : QString::number(20 + row * 7 % 45);
            rows.append({income, town, age, row % 2 == 0 ? "no" : "yes"});
        }
        for (int row = 0; row < rows.size(); ++row) {
            edit(rows[row], row - 1);
        }
        return rows;
    }

    // The people, with a further column at `place`.
    static QByteArray peopleWith(const QString& name, int place, const std::function<QString(int)>& cell) {
        return csvBytes(people([&](QStringList& row, int at) { row.insert(place, at < 0 ? name : cell(at)); }));
    }

    static QByteArray labelsOf(const std::function<double(int)>& label, int count = 30) {
        std::vector<double> values(count);
        for (int row = 0; row < count; ++row) {
            values[row] = label(row);
        }
        return npyBytes("<f8", {count}, bytesAs<double>(values));
    }

private Q_SLOTS:
    void everyFormOfATableGivesTheSameRows_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("spaces after commas") << csvBytes(people(), ", ", "\r\n") + "\n\n";
        QTest::newRow("decimal commas") << csvBytes(people(), ";").replace('.', ',');
        QTest::newRow("marks for missing") << csvBytes(people([](QStringList& row, int at) {
            row.replaceInStrings(QRegularExpression("^$"), at % 4 == 0 ? "?" : "NA");
        }));
        QTest::newRow("money") << csvBytes(people([](QStringList& row, int at) {
            row[0] = at < 0 ? row[0] : "\"$" + QLocale().toString(row[0].toDouble(), 'f', 2) + '"';
        }));
        QTest::newRow("no-break spaces") << csvBytes(people([](QStringList& row, int at) {
            row[0].insert(1, at < 0 ? "" : "\u202f");
            row[1].replace(" ", at % 2 == 0 ? "\u00a0" : " ");
        }));
        QTest::newRow("title") << "Survey of 2024\n\n" + csvBytes(people(), "\t");
        QTest::newRow("joined files") << csvBytes(people().mid(0, 31) + people().mid(0, 1) + people().mid(31));
        QTest::newRow("index") << peopleWith("", 0, [](int at) { return QString::number(at); });
        QTest::newRow("identifier") << peopleWith("customer_id", 0,
                                                  [](int at) { return QString::number(90'000'001 + 13 * at); });
        QTest::newRow("dates") << peopleWith("seen", 0, [](int at) { return QString("2024-01-%1").arg(10 + at % 5); });
        QTest::newRow("free text") << peopleWith("remark", 0,
                                                 [](int at) { return QString("\"well, %1\nthings\"").arg(at); });
        QTest::newRow("one name twice") << peopleWith("age", 3, [](int at) { return QString::number(at % 5); });
    }

    void everyFormOfATableGivesTheSameRows() {
        QFETCH(QByteArray, bytes);
        const Dataset clean = loadFiles({{"t.csv", csvBytes(people())}});
        const Dataset data = loadFiles({{"t.csv", bytes}});
        QCOMPARE(clean.info.features.at(1).categories, std::vector<std::string>({"", "Lima", "Oslo", "São Paulo"}));
        QVERIFY(data.info.features == clean.info.features && data.train == clean.train && data.test == clean.test);
    }

    void scalesAndCategoriesComeFromTrainingAlone() {
        const Dataset data = loadFiles({{"train.csv", "v,c,label\n1,a,x\n3,b,y\n1,a,x\n3,b,y\n"},
                                        {"test.csv", "label,c,v\nx.,new,1000\ny.,b,\n"}});
        QCOMPARE(data.info.classNames, std::vector<std::string>({"x", "y"}));
        QVERIFY(featuresOf(data.info.features, data.test.inputs) ==
                Array(ElementType::F32, {2, 3}, std::vector<float>{scaledLimit, 0, 0, 0, 0, 1}));
        VERIFY_CONTAINS(notesOf(data), "count as none of the others: c (1)");
        QVERIFY(valuesOf(data.info.features, featuresOf(data.info.features, data.train.inputs)) == data.train.inputs);
    }

    void adultIsWholeAndItsColumnsTakeTheirRoles() {
        const Dataset data =
            loadDataset(adultData, {.labelColumn = "10", .attributes = {"last"}, .ignored = {"fnlwgt"}});
        QCOMPARE(data.classCounts(), std::vector({16192, 32650}));
        QCOMPARE((QList{data.info.trainCount, static_cast<int>(data.info.features.size())}), (QList{32561, 12}));
        QCOMPARE(data.info.attributes.at(0).categories, std::vector<std::string>({"<=50K", ">50K"}));
        QCOMPARE(std::ranges::count(data.test.attributes[0].values.values<float>(), 1), 3846);
        VERIFY_CONTAINS(errorOf([] { loadDataset(adultData, {.labelColumn = "gender"}); }), "age, workclass");
    }

    void vectorsComeInManyFormsAndAreNoPictures() {
        std::vector<float> values(30 * 16);
        for (float& value : values) {
            value = static_cast<float>(std::round(64 * m_random.normal()) / 64); // exact as text too
        }
        const QByteArray vectors = npyBytes("<f4", {30, 16}, bytesAs<float>(values));
        const QByteArray labels = labelsOf([](int row) { return row % 3; });
        QByteArray tsv;
        QByteArray metadata;
        QByteArray lists = "text,embedding,label\n";
        for (int row = 0; row < 30; ++row) {
            QStringList cells;
            for (const float value : std::span(values).subspan(16 * row, 16)) {
                cells << QString::number(value, 'g', 9);
            }
            tsv += cells.join('\t').toUtf8() + '\n';
            metadata += QByteArray::number(row % 3) + '\n';
            lists += QString("row %1,\"[%2]\",%3\n").arg(row).arg(cells.join(", ")).arg(row % 3).toUtf8();
        }
        const Dataset pair = loadFiles({{"X.npy", vectors}, {"y.npy", labels}}, {}, "y.npy");
        QCOMPARE(pair.train.inputShape(), Shape{16});
        for (const Dataset& other :
             {loadFiles({{"vectors.tsv", tsv}, {"metadata.tsv", metadata}}),
              loadFiles({{"vecs.tsv", tsv}, {"meta.tsv", "kind\n" + metadata}}, {}, "meta.tsv"),
              loadFiles({{"embeddings.npy", vectors}, {"labels.csv", metadata}}), loadFiles({{"t.csv", lists}})}) {
            QVERIFY(other.train == pair.train && other.test == pair.test);
        }
        QCOMPARE(loadFiles({{"X.npy", vectors}, {"y.npy", labels}}, {.kind = InputKind::Images}).train.inputShape(),
                 Shape({4, 4, 1}));
        const Files twoLabelsTooMany{{"vectors.tsv", tsv}, {"metadata.tsv", metadata + "1\n2\n"}};
        VERIFY_CONTAINS(errorOf([&] { loadFiles(twoLabelsTooMany); }), "has 32");
    }

    void aTargetIsClassesOrANumberOrAbsent() {
        const Samples images = randomImages(m_random, 30, {5, 5, 1}, 3);
        const auto with = [&](const std::function<double(int)>& label, const DataOptions& options = {}) {
            return loadFiles({{"images.npy", npyOf(images.inputs)},
                              {"labels.npy", labelsOf(label)},
                              {"y.npy", labelsOf([](int row) { return row / 4.0; })}},
                             options);
        };
        const Dataset number = with([](int row) { return row % 4 / 2.0; });
        const int row = number.test.sourceRows.values<int>().back();
        QVERIFY(!number.info.hasClasses());
        QCOMPARE(number.test.numbers.values<float>().back(), row % 4 / 2.0F);
        QCOMPARE(number.test.attributes.at(0).values.values<float>().back(), row / 4.0F);
        QCOMPARE(with([](int at) { return at % 4 / 2.0; }, {.targetKind = TargetKind::Classes}).info.classCount(), 4);
        for (const double mark : {-1.0, -100.0, qQNaN()}) {
            const Dataset data = with([=](int at) { return at < 12 ? mark : at % 3; });
            QCOMPARE(data.classCounts(), std::vector({6, 6, 6}));
            VERIFY_CONTAINS(notesOf(data), "12 samples");
        }
        QCOMPARE(with([](int at) { return at % 2 * 2 - 1; }).info.classNames, std::vector<std::string>({"-1", "1"}));
    }

    void vectorsPastTheLimitAreRefusedByTheirHeader() {
        const auto refusal = [](int rows, int columns) {
            return errorOf([&] {
                loadFiles({{"embeddings.npy", npyBytes("<f4", {rows, columns}, {})},
                           {"y.npy", labelsOf([](int row) { return row % 2; }, rows)}});
            });
        };
        VERIFY_CONTAINS(refusal(30, 30'000), "the limit is 20000");
        VERIFY_CONTAINS(refusal(40'000, 19'000), "Keep fewer of its rows");
    }
};

REGISTER_TEST(TablesTest)

} // namespace disenib

#include "TablesTest.moc"
