#include "model/data/Datasets.h"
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

    // Reads the file `given`, or else the folder.
    static Dataset read(const Files& files, const DataOptions& options = {}, const QString& given = {}) {
        const QTemporaryDir folder;
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            writeFile(folder.filePath(name), bytes);
        }
        return loadDataset(folder.filePath(given), options);
    }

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
        const Dataset clean = read({{"t.csv", csvBytes(people())}});
        const Dataset data = read({{"t.csv", bytes}});
        QCOMPARE(clean.info.features.at(1).categories, std::vector<std::string>({"", "Lima", "Oslo", "São Paulo"}));
        QVERIFY(data.info.features == clean.info.features && data.train == clean.train && data.test == clean.test);
    }

    void scalesAndCategoriesComeFromTrainingAlone() {
        const Dataset data = read({{"train.csv", "v,c,label\n1,a,x\n3,b,y\n1,a,x\n3,b,y\n"},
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
        const Dataset pair = read({{"X.npy", vectors}, {"y.npy", labels}}, {}, "y.npy");
        QCOMPARE(pair.train.inputShape(), Shape{16});
        for (const Dataset& other :
             {read({{"vectors.tsv", tsv}, {"metadata.tsv", metadata}}),
              read({{"vecs.tsv", tsv}, {"meta.tsv", "kind\n" + metadata}}, {}, "meta.tsv"),
              read({{"embeddings.npy", vectors}, {"labels.csv", metadata}}), read({{"t.csv", lists}})}) {
            QVERIFY(other.train == pair.train && other.test == pair.test);
        }
        QCOMPARE(read({{"X.npy", vectors}, {"y.npy", labels}}, {.kind = InputKind::Images}).train.inputShape(),
                 Shape({4, 4, 1}));
        const Files twoLabelsTooMany{{"vectors.tsv", tsv}, {"metadata.tsv", metadata + "1\n2\n"}};
        VERIFY_CONTAINS(errorOf([&] { read(twoLabelsTooMany); }), "has 32");
    }

    void aTargetIsClassesOrANumberOrAbsent() {
        const Samples images = randomImages(m_random, 30, {5, 5, 1}, 3);
        const auto with = [&](const std::function<double(int)>& label, const DataOptions& options = {}) {
            return read({{"images.npy", npyOf(images.inputs)},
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

    void imagesComeInManyForms() {
        const Samples images = randomImages(m_random, 30, {4, 4, 1}, 3);
        const QByteArray labels = npyOf(images.targets);
        Table oneHot = tableOf(images);
        Table listed{{"emotion", "pixels", "Usage"}};

        for (int row = 0; row < 30; ++row) {
            listed.append({oneHot[row].takeFirst(), oneHot[row].join(' '), row < 21 ? "Training" : "PublicTest"});
            for (int label = 0; label < 3; ++label) {
                oneHot[row] << (label == images.label(row) ? "1" : "0");
            }
        }
        QVERIFY(holds(read({{"a.data", csvBytes(oneHot, " ")}}), images));
        QVERIFY(holds(read({{"a.csv", csvBytes(listed)}}), images));
        QCOMPARE(read({{"a.csv", csvBytes(listed)}}).test.count(), 9);
        QVERIFY(holds(read({{"X.npy", npyOf(permuted(images.inputs, {1, 2, 3, 0}))}, {"y.npy", labels}}), images));
        QVERIFY(holds(read({{"b", idxBytes({30, 4, 4}, images.inputs.bytes())},
                            {"a", idxBytes({30}, bytesAs<uchar>(images.targets.values<int>()))}}),
                      images));
        const auto peakingAt = [&](double peak) {
            const QByteArray pixels =
                bytesAs<float>(images.inputs.values<uchar>(), 255).replace(0, 4, bytesAs<float>(std::array{peak}));
            const Dataset data = read({{"images.npy", npyBytes("<f4", {30, 4, 4}, pixels)}, {"y.npy", labels}});
            return std::pair(data.train, data.test);
        };
        QVERIFY(peakingAt(1.01) == peakingAt(1));
    }

    void foldersOfPicturesComeInManyForms() {
        const Samples images = randomImages(m_random, 12, {5, 5, 1}, 3);
        const QTemporaryDir top;
        writeClassFolders(top.filePath("sets/training_set"), images);
        writeClassFolders(top.filePath("sets/test_set"), randomImages(m_random, 12, {5, 5, 1}, 3));
        QCOMPARE(loadDataset(top.filePath("sets")).test.classCounts(3), std::vector({4, 4, 4}));

        QByteArray metadata = "file_name,label,age\n";
        QDir(top.path()).mkpath("flat/images");
        for (int index = 11; index >= 0; --index) {
            QImage deep(5, 5, QImage::Format_Grayscale16);
            for (int at = 0; at < 25; ++at) {
                reinterpret_cast<quint16*>(deep.scanLine(at / 5))[at % 5] =
                    qRound(images.inputs.row<uchar>(index)[at] * 4095 / 255.0);
            }
            deep.save(top.filePath("flat/images/%1.png").arg(index));
            metadata += QString("images/%1.png,%2,%1.5\n").arg(index).arg(images.label(index)).toUtf8();
        }
        writeFile(top.filePath("flat/metadata.csv"), metadata);
        const Dataset data = loadDataset(top.filePath("flat"));
        QVERIFY(holds(data, images));
        QCOMPARE(data.test.attributes.at(0).values.values<float>()[0], data.test.sourceRows.values<int>()[0] + 0.5F);
    }

    void vectorsPastTheLimitAreRefusedByTheirHeader() {
        const auto refusal = [](int rows, int columns) {
            return errorOf([&] {
                read({{"embeddings.npy", npyBytes("<f4", {rows, columns}, {})},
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
