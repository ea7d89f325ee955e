#include "model/data/Datasets.h"
#include "model/data/columns/CellText.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Stripes.h"
#include "tests/support/Test.h"

#include <QtTest>

// What is guessed of tables and arrays as people really have them, and how a run reads them again.
namespace disenib {

class SchemaTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;
    QTemporaryDir m_folder;
    int m_count = 0;

    // The path of the only file, or else of the folder.
    QString written(const Files& files) {
        const QDir folder(m_folder.filePath(QString::number(++m_count)));
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            QDir().mkpath(QFileInfo(folder, name).path());
            writeFile(folder.filePath(name), bytes);
        }
        return files.size() == 1 ? folder.filePath(files.firstKey()) : folder.path();
    }
    // Each column takes its cells in turn. "#" becomes the row's number.
    QString table(const QString& header, const QList<QStringList>& columns, const QByteArray& ending = {}) {
        QList<QStringList> rows{{header}};
        for (int row = 0; row < 60; ++row) {
            QStringList& cells = rows.emplaceBack();
            for (const QStringList& column : columns) {
                cells << QString(column[row % column.size()]).replace('#', QString::number(row));
            }
        }
        return written({{"table.csv", csvBytes(rows) + ending}});
    }
    // An npy file of floats that count up from `first`, and start again at `period`.
    static QByteArray counting(const Shape& shape, int first = 0, int period = 1'000'000) {
        std::vector<int> values(valueCount(shape));
        for (int index = 0; index < std::ssize(values); ++index) {
            values[index] = (first + index) % period;
        }
        return npyBytes("<f4", shape, bytesAs<float>(values));
    }
    static int sizeOf(const Dataset& data) { return data.info.trainCount + data.info.testCount; }
    static QString refusalOf(const QString& path) {
        return errorOf([&] { loadDataset(path); });
    }
    // Of its 60 rows, 12 have a label and no input.
    QString tableWithEmptyRows() {
        return table("a,b,label", {{"#.5", "#.5", "", "#.5", "#.5"}, {"#.25", "#.25", "", "#.25", ""}, {"x", "y"}});
    }
    // A run that was trained on the table while it treated empty rows in that way.
    static Run runOn(const QString& path, EmptyRows emptyRows) {
        DataInfo schema = loadDataset(path).info;
        schema.emptyRows = emptyRows;
        Run run = newRun(Plan(tinySettings()), loadDataset(path, {}, ignoreProgress, {.schema = &schema}));
        run.data.emptyRows = emptyRows;
        return run;
    }

private Q_SLOTS:
    void anyKindOfSpaceGroupsThousands() {
        for (const char* cell : {"5 553,5", "5\u00a0553,5", "5\u202f553,5\u00a0€"}) {
            QCOMPARE(numberIn(cell, true), 5553.5);
        }
    }
    void spellingsAreOneValue() {
        const Dataset data = loadDataset(
            table("a,b,label", {{"#.5"},
                                {"Y", "y", "N", "N", "N"},
                                {"Smoker", "Smoker", "SMOKER ", "Never smoked", "Never smoked", "never  smoked"}}));
        QCOMPARE(data.info.classNames, std::vector<std::string>({"Never smoked", "Smoker"}));
        QCOMPARE(data.info.features.at(1).categories.size(), 2U);
        VERIFY_CONTAINS(notesOf(data), "letter case");
    }

    void typesAreFoundAndOverruled() {
        const QString path = table("branch,length,price,grade,label",
                                   {{"00120", "90210"}, {"#.5 mm"}, {"R$ #"}, {"1", "2", "7"}, {"a", "b"}});
        const std::vector<Field> found = loadDataset(path).info.features;
        QCOMPARE(found[0].categories, std::vector<std::string>({"00120", "90210"}));
        QVERIFY(found[1].isNumber() && found[1].unit == "mm" && found[1].high > 55 && found[2].isNumber() &&
                found[3].isNumber());
        const std::vector<Field> chosen =
            loadDataset(path, {.categories = {"grade"}, .numbers = {"branch"}}).info.features;
        QVERIFY(chosen[0].low == 120 && chosen[3].categories.size() == 3);
        VERIFY_CONTAINS(errorOf([&] { loadDataset(path, {.numbers = {"label"}}); }), "holds no numbers");
    }

    void chineseWorksAsEnglishDoes() {
        const Dataset data =
            loadDataset(table("日期,标签,密度,色泽,划分",
                              {{"2025年1月#日"}, {"好", "坏"}, {"0.#"}, {"青", "黑"}, {"训练集", "训练集", "测试集"}}));
        QVERIFY(data.info.target.name == "标签" && data.info.features.size() == 2 && data.info.testCount == 20);
    }

    void anUnclearTargetIsAskedFor() {
        VERIFY_CONTAINS(refusalOf(table("size,smoker,town", {{"#.5"}, {"y", "n"}, {"a", "b", "c"}})), "smoker, town");
        const Dataset data = loadDataset(table(
            "size,weight,species,comment", {{"#.5"}, {"#.25"}, {"x", "y"}, {"late", "", "", "", "", "torn", "", ""}}));
        QCOMPARE(data.info.target.name, "species");
    }

    void aTableWhoseOnlyInputHasTheTargetsNameIsRefused() {
        VERIFY_CONTAINS(refusalOf(table("label,label", {{"x", "y"}, {"#.5"}})), "is left as an input");
    }

    void notesAreExact() {
        const Dataset data =
            loadDataset(table("a,b,label", {{"#.5", "#.5", "inf"}, {"#.25"}, {"x", "y"}}, "Total,99,\n"));
        VERIFY_CONTAINS(notesOf(data), "Infinite numbers, which count as the column's mean: a (20)");
        VERIFY_CONTAINS(notesOf(data), "Row 62");
        QVERIFY(!notesOf(data).contains("Missing cells"));
        QCOMPARE(sizeOf(loadDataset(table("kind,b,label", {{"Partial", "Total"}, {"#.25"}, {"x", "y", "y"}}))), 60);
    }

    void newRowsFollowTheRunsSchema() {
        const Dataset data = loadDataset(table("Sex,length,label", {{"Female", "Male"}, {"#.5 mm"}, {"a", "b", "b"}}));
        const Run run = newRun(Plan(tinySettings()), data);
        const Array rows =
            loadInputsFor(run, written({{"new.csv", "LENGTH,sex\n4.5mm,MALE\n7 mm,female\nTotal,\n"}})).train.inputs;
        QVERIFY(std::ranges::equal(rows.values<float>(), std::array{1.0, 4.5, 0.0, 7.0}));
        const QString inOtherUnit = written({{"new.csv", "length,Sex\n4 cm,Male\n5 cm,Male\n"}});
        VERIFY_CONTAINS(errorOf([&] { loadInputsFor(run, inOtherUnit); }), "is in cm");
    }

    void shardsAreReadWholeAndInOrder() {
        Files files;
        for (int shard = 0; shard < 12; ++shard) {
            files[QString("embeddings_%1.npy").arg(shard)] = counting({5, 2}, 10 * shard);
            files[QString("labels_%1.npy").arg(shard)] = counting({5}, 5 * shard, 3);
        }
        const Dataset data = loadDataset(written(files));
        QCOMPARE(sizeOf(data), 60);
        for (int row = 0; row < data.train.count(); ++row) {
            QCOMPARE(data.train.inputs.row<float>(row)[0], 2 * data.train.sourceRows.values<int>()[row]);
        }
        files.remove("embeddings_4.npy");
        VERIFY_CONTAINS(refusalOf(written(files)), "shards are missing");
    }

    void failedRowsAndTokenStatesAreNoSamples() {
        Random random(0, Stream::Step);
        std::vector<double> values(60 * 24);
        for (double& value : values) {
            value = random.normal();
        }
        const auto path = [&](const Shape& shape) {
            return written(
                {{"x.npy", npyBytes("<f4", shape, bytesAs<float>(values))}, {"y.npy", counting({60}, 0, 2)}});
        };
        VERIFY_CONTAINS(refusalOf(path({60, 4, 6})), "one vector a sample");
        std::fill_n(values.begin() + 24, 48, NAN);
        QCOMPARE(sizeOf(loadDataset(path({60, 24}))), 58);
    }

    void aRunReadsEmptyRowsAsItDidInTraining() {
        const QString path = tableWithEmptyRows();
        QVERIFY(loadDataset(path).info.emptyRows == EmptyRows::LeftOut);

        const Dataset without = loadDataOf(runOn(path, EmptyRows::LeftOut), path);
        QCOMPARE(sizeOf(without), 48);
        VERIFY_CONTAINS(notesOf(without), "12 rows are NaN or empty in every input");

        const Dataset with = loadDataOf(runOn(path, EmptyRows::Kept), path);
        QCOMPARE(sizeOf(with), 60);
        QVERIFY(!notesOf(with).contains("in every input"));
    }

    void whereARunDoesNotSayItsFingerprintDecidesOnEmptyRows() {
        const QString path = tableWithEmptyRows();
        Run leftThemOut = runOn(path, EmptyRows::LeftOut);
        leftThemOut.data.emptyRows = EmptyRows::NotSaid;
        QCOMPARE(sizeOf(loadDataOf(leftThemOut, path)), 48);

        Run keptThem = runOn(path, EmptyRows::Kept);
        keptThem.data.emptyRows = EmptyRows::NotSaid;
        QCOMPARE(sizeOf(loadDataOf(keptThem, path)), 60);

        // What a run does say is not overruled, and other data fits neither way.
        keptThem.data.emptyRows = EmptyRows::LeftOut;
        VERIFY_CONTAINS(errorOf([&] { loadDataOf(keptThem, path); }), "fingerprints differ");
        const QString other = table("a,b,label", {{"#.75"}, {"#.25"}, {"x", "y"}});
        VERIFY_CONTAINS(errorOf([&] { loadDataOf(leftThemOut, other); }), "fingerprints differ");
    }

    void newRowsThatAreEmptyAreNeverEncoded() {
        const QString path = tableWithEmptyRows();
        QCOMPARE(loadInputsFor(runOn(path, EmptyRows::Kept), path).train.count(), 48);
    }

    void theColumnsAreReportedAlsoIfLoadingFails() {
        const auto columnsAfterFailure = [](const QString& path) {
            std::vector<ColumnReport> columns;
            const QString message = errorOf([&] { loadDataset(path, {}, ignoreProgress, {.columns = &columns}); });
            return message.isEmpty() ? "no failure" : listOf(columns, &ColumnReport::name);
        };
        const QString secondFileIsRagged =
            written({{"train.csv", "a,label\n1,x\n2,y\n"}, {"test.csv", "a,label\n1,x\n2,y\n3,x,9\n"}});
        const QString targetIsUnclear = table("smoker,town", {{"y", "n"}, {"a", "b", "c"}});
        const QString hasOneClass = table("b,label", {{"#.5"}, {"x"}});
        QCOMPARE(columnsAfterFailure(secondFileIsRagged), "a, label");
        QCOMPARE(columnsAfterFailure(targetIsUnclear), "smoker, town");
        QCOMPARE(columnsAfterFailure(hasOneClass), "b, label");
    }

    void jsonLinesAndHalfFloatsAreRead() {
        QByteArray lines = "\xef\xbb\xbf";
        QByteArray halves;
        QByteArray labels;
        for (int row = 0; row < 30; ++row) {
            lines += QString(R"({"embedding": [1.5, %1, NaN], "label": "%2", "meta": {"town": "NaN x"}})")
                         .arg(row)
                         .arg(row % 2)
                         .toUtf8() +
                     "\r\n";
            halves += bytesAs<quint16>(std::array{0x3fc0, 0xc000}); // 1.5 and -2 as bfloat16
            labels += static_cast<char>(row % 2);
        }
        const Dataset json = loadDataset(written({{"rows.jsonl", lines}}));
        QVERIFY(sizeOf(json) == 30 && json.info.features.size() == 3 && json.train.inputs.values<float>()[0] == 1.5F);
        QCOMPARE(json.info.attributes.at(0).categories, std::vector<std::string>{"NaN x"});
        VERIFY_CONTAINS(refusalOf(written({{"rows.jsonl", lines + "{\"embedding\": [1"}})), "Line 31");

        const QByteArray header =
            R"({"embeddings":{"dtype":"BF16","shape":[30,2],"data_offsets":[0,120]},"labels":{"dtype":"U8","shape":[30],"data_offsets":[120,150]}})";
        const QByteArray headerLength = bytesAs<qint64>(std::array{static_cast<int>(header.size())});
        const Dataset data = loadDataset(written({{"a.safetensors", headerLength + header + halves + labels}}));
        QVERIFY(std::ranges::equal(data.train.inputs.row<float>(0), std::array{1.5, -2.0}));
    }

    void jsonLinesKeepTheirOrderAndNameARaggedList() {
        const auto linesOf = [this](const QString& form) {
            QByteArray lines;
            for (int row = 0; row < 30; ++row) {
                lines += form.arg(row).arg(row % 2).arg(QString("7, ").repeated(row + 1)).toUtf8() + '\n';
            }
            return written({{"rows.jsonl", lines}});
        };
        const QString path = linesOf(R"({"z": %1.5, "\u00e4": 1.%1, "ids": [%3 7], "box": [[%1], [2]], "kind": %2})");
        VERIFY_CONTAINS(refusalOf(path), "\"ids\" in row 2");
        const DataOptions options{.labelColumn = "last", .ignored = {"ids"}};
        const Dataset data = loadDataset(path, options);
        QCOMPARE(data.info.target.name, "kind");
        QCOMPARE(listOf(data.info.features, &Field::name), "z, ä");
        VERIFY_CONTAINS(notesOf(data), "free text, or for having too many values: box");

        // A run reads its own rows by their names, in whatever order they come.
        const QString reordered = linesOf(R"({"ids": [%3 7], "kind": %2, "\u00e4": 1.%1, "z": %1.5})");
        QCOMPARE(loadDataset(reordered, options, ignoreProgress, {.schema = &data.info}).info.fingerprint,
                 data.info.fingerprint);
    }

    void classNamesOfPicturesAndArraysKeepTheirCase() {
        Random random(0, Stream::Step);
        const Samples images = randomImages(random, 20, {8, 8, 1}, 2);
        const QString folders = m_folder.filePath("letters");
        writeClassFolders(folders, images);
        QDir(folders).rename("0", "A");
        QDir(folders).rename("1", "a");
        const QString arrays = m_folder.filePath("letters.npz");
        writeNpz(arrays,
                 {{"images", npyOf(images.inputs)}, {"labels", npyBytes("|S1", {20}, QByteArray("Aa").repeated(10))}});
        QList<QStringList> rows = tableOf(images);
        for (QStringList& row : rows) {
            row.first() = row.first() == "0" ? "A" : "a";
        }
        for (const QString& path : {folders, arrays, written({{"letters.csv", csvBytes(rows)}})}) {
            QCOMPARE(loadDataset(path).info.classCount(), 2);
        }
    }

    void otherFormatsAreRefusedByName() {
        const QList<std::array<const char*, 3>> files{
            {"a.parquet", "PAR1....", "Save it as CSV"},
            {"a.heic", "....ftypheic", "mogrify"},
            {"a.xlsx", "PK\3\4....", "read_excel"},
            {"a.pt", "PK\3\4....", "torch.load"},
            {"a.txt", "2 3\nthe 0.1 -0.2 0.3\nof 0.4 0.5 0.6\n", "word2vec"},
            {"a.csv", "\xc3\xdc\xb6\xc8,\xb1\xea\xc7\xa9\n1,2\n3,4\n", "iconv"}};
        for (const auto& [name, bytes, line] : files) {
            VERIFY_CONTAINS(refusalOf(written({{name, bytes}})), line);
        }
    }

    void theProjectorsMetadataHasNoQuotes() {
        const Dataset data = loadDataset(written(
            {{"tensors.tsv", QByteArray("0.5\t1.5\n0.25\t2.5\n").repeated(15)},
             {"metadata.tsv", "word\tlabel\n\"open\ta\n" + QByteArray("x\tb\ny\ta\n").repeated(14) + "x\tb\n"}}));
        QCOMPARE(sizeOf(data), 30);
    }

    void foldersOfPicturesAreUnderstood() {
        Random random(0, Stream::Step);
        const Samples images = randomImages(random, 30, {4, 4, 1}, 3);
        const QString wrapped = m_folder.filePath("wrapped");
        writeClassFolders(wrapped + "/Dataset", images);
        QDir().mkpath(wrapped + "/Examples");
        imageAt(images, 0).save(wrapped + "/Examples/a.png");
        QVERIFY(holds(loadDataset(wrapped), images));

        const QString faces = m_folder.filePath("faces");
        QDir().mkpath(faces + "/pictures");
        QByteArray list = "30\nYoung Smiling\n";
        for (int index = 0; index < images.count(); ++index) {
            const QString name = QString("%1.png").arg(index, 6, 10, QChar('0'));
            imageAt(images, index).save(faces + "/pictures/" + name);
            list += name.toUtf8() + (index % 2 == 0 ? "  1 -1\n" : " -1  1\n");
        }
        writeFile(faces + "/list_attr.txt", list);
        QCOMPARE(loadDataset(faces, {.labelColumn = "Smiling"}).info.classNames, std::vector<std::string>({"-1", "1"}));
    }

    void labelNoiseRedrawsItsShareOfBothSplits() {
        const Dataset clean = loadDataset(sampleData);
        const Dataset noisy = loadDataset(sampleData, {.labelNoise = 0.3});
        for (const auto split : {&Dataset::train, &Dataset::test}) {
            int changed = 0;
            for (int row = 0; row < (clean.*split).count(); ++row) {
                changed += (clean.*split).label(row) != (noisy.*split).label(row) ? 1 : 0;
            }
            VERIFY_NEAR(changed / static_cast<double>((clean.*split).count()), 0.27, 0.04); // a tenth draw their own
            QVERIFY((clean.*split).inputs == (noisy.*split).inputs);
        }
        QVERIFY(noisy.info.fingerprint != clean.info.fingerprint);
        QCOMPARE(loadDataset(sampleData, {.labelNoise = 0.3}).info.fingerprint, noisy.info.fingerprint);
        VERIFY_CONTAINS(errorOf([] { loadDataset(sampleData, {.labelNoise = 1.5}); }), "from 0 to 1");
        VERIFY_CONTAINS(errorOf([] { loadDataset(adultData, {.labelColumn = "age", .labelNoise = 0.1}); }), "classes");
    }

    void onlyTrainingDigitsAgreeWithTheirColour() {
        const Dataset data = loadDataset(colouredData, {.subset = 7000, .colourAgreement = 0.8});
        const auto usualShare = [&](const Samples& digits) { // of the zeros that are red
            int red = 0;
            for (int row = 0; row < digits.count(); ++row) {
                const auto colour = static_cast<std::size_t>(digits.attributes.at(0).values.values<float>()[row]);
                red += digits.label(row) == 0 && data.info.attributes.at(0).categories.at(colour) == "red" ? 1 : 0;
            }
            return red / static_cast<double>(digits.classCounts(10)[0]);
        };
        VERIFY_NEAR(usualShare(data.train), 0.82, 0.05);
        VERIFY_NEAR(usualShare(data.test), 0.1, 0.08);
    }
};

REGISTER_TEST(SchemaTest)

} // namespace disenib

#include "SchemaTest.moc"
