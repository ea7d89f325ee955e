#include "model/data/Datasets.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Test.h"

#include <filesystem>

// npz files, CIFAR-10, class folders and the generated shapes.
namespace disenib {

class FormatsTest : public QObject {
    Q_OBJECT

    using Members = QMap<QString, QByteArray>;
    QTemporaryDir m_folder;
    Random m_random{2, Stream::Step};
    const Samples m_colour = randomImages(m_random, 15, {5, 6, 3}, 3);
    const Samples m_grey = randomImages(m_random, 15, {5, 5, 1}, 3);

    Dataset read(const Members& arrays, const DataOptions& options = {}) {
        writeNpz(m_folder.filePath("data.npz"), arrays, m_random.below(2) == 0);
        return loadDataset(m_folder.filePath("data.npz"), options);
    }
    Dataset read(const QByteArray& images, const DataOptions& options = {}) {
        return read({{"images", images}, {"labels", npyOf(m_colour.targets)}}, options);
    }

private Q_SLOTS:
    void copiesOfAPictureStayOnOneSideEvenAsJpeg() {
        const Samples digits = loadDataset(sampleData).test;
        const QTemporaryDir top;
        for (int index = 0; index < 60; ++index) {
            const QString name = top.filePath(QString("%1/scan%2").arg(index % 2).arg(100 + index));
            QDir().mkpath(QFileInfo(name).path());
            for (const char* ending : {".png", " (1).png", ".jpg"}) {
                QVERIFY(imageAt(digits, 16 * index).save(name + ending, nullptr, 90));
            }
        }
        const Dataset data = loadDataset(top.path());
        VERIFY_CONTAINS(notesOf(data), "120 of the 180 samples are copies");
        std::map<int, int> heldOutCopies; // of each picture, whose files follow one another
        for (const int row : data.test.sourceRows.values<int>()) {
            ++heldOutCopies[row / 3];
        }
        QVERIFY(heldOutCopies.size() == 12 && data.test.count() == 36);

        DataInfo ofEarlierRelease = data.info;
        ofEarlierRelease.groupsCopies = false;
        QCOMPARE(loadDataset(top.path(), {}, ignoreProgress, {.schema = &ofEarlierRelease}).info.fingerprint,
                 loadDataset(top.path(), {.group = noGroup}).info.fingerprint);
    }

    void filesThatWouldVanishAreNamed() {
        const QTemporaryDir top;
        writeClassFolders(top.path(), m_grey);
        const std::filesystem::path folder = top.filePath("1").toStdString();
        std::filesystem::copy(folder / "1.png", folder / "\xc4\xf1.txt");
        QVERIFY(holds(loadDataset(top.path()), m_grey));
        std::filesystem::create_symlink("nowhere.png", folder / "link.png");
        VERIFY_CONTAINS(errorOf([&] { loadDataset(top.path()); }), "lead nowhere: 1/link.png");
        std::filesystem::rename(folder / "1.png", folder / "caf\xe9.png");
        VERIFY_CONTAINS(errorOf([&] { loadDataset(top.path()); }), "not UTF-8, so they cannot be read: 1/caf");
        std::filesystem::remove_all(folder); // Qt could not
    }

    void everyTypeAndLayoutOfNpzGivesTheSameImages() {
        const Shape shape = m_colour.inputs.shape();
        const auto values = m_colour.inputs.values<uchar>();
        for (const QByteArray& images :
             {npyOf(m_colour.inputs), npyOf(permuted(m_colour.inputs, {0, 3, 1, 2})),
              npyBytes("|u1", shape, bytesAs<uchar>(permuted(m_colour.inputs, {3, 2, 1, 0}).values<uchar>()), true),
              npyBytes("<i8", shape, bytesAs<qint64>(values)), npyBytes(">i2", shape, bytesAs<qint16>(values, 1, true)),
              npyBytes("<u2", shape, bytesAs<quint16>(values, 1.0 / 257)),
              npyBytes("<f4", shape, bytesAs<float>(values, 255)), npyBytes("<f8", shape, bytesAs<double>(values))}) {
            QVERIFY2(holds(read(images), m_colour), images.mid(10, 70));
        }
        QVERIFY(holds(read(npyBytes("|u1", {15, 25}, bytesAs<uchar>(m_grey.inputs.values<uchar>()))), m_grey));
    }

    void splitsAreKept() {
        const QByteArray images = npyOf(m_grey.inputs);
        const QByteArray column = npyBytes("|u1", {15, 1}, bytesAs<uchar>(m_grey.targets.values<int>()));
        const Members twice{{"x_train", images}, {"y_train", column}, {"x_test", images}, {"y_test", column}};
        VERIFY_CONTAINS(notesOf(read(twice)), "own split was not used");
        const DataOptions allowingCopies{.group = noGroup};
        const Dataset keras = read(twice, allowingCopies);
        QVERIFY(keras.train == m_grey && keras.test == m_grey);
        const Dataset medical = read({{"train_images", images},
                                      {"train_labels", column},
                                      {"val_images", images},
                                      {"val_labels", column},
                                      {"test_images", images},
                                      {"test_labels", column}},
                                     allowingCopies);
        QCOMPARE(medical.train.count(), 30);
        QVERIFY(medical.test == m_grey);
    }

    void whatAnNpzCannotGiveIsNamed() {
        const auto refusal = [&](const auto& content) { return errorOf([&] { read(content); }); };
        const QByteArray images = npyOf(m_grey.inputs);
        std::vector<float> pixels(15 * 25, 0.5F);
        pixels[60] = NAN;
        VERIFY_CONTAINS(refusal(npyBytes("<f4", {15, 5, 5}, bytesAs<float>(pixels))), "index 2");
        VERIFY_CONTAINS(refusal(npyBytes("|u1", {15, 5, 5, 5}, QByteArray(15 * 125, 9))), "volumes");
        VERIFY_CONTAINS(refusal(npyBytes("|u1", {15, 4000, 4000}, {})), "cut short");
        VERIFY_CONTAINS(
            refusal(Members{{"images", npyBytes("|u1", {1'000'000, 128, 128}, {})},
                            {"labels", npyBytes("|u1", {1'000'000}, QByteArray(500'000, 0) + QByteArray(500'000, 1))}}),
            "the limit is");
        VERIFY_CONTAINS(refusal(Members{{"images", images}}), "Labels are missing");
        VERIFY_CONTAINS(refusal(Members{{"images", images}, {"labels", npyBytes("|u1", {15, 4}, QByteArray(60, 1))}}),
                        "multi-label");
        VERIFY_CONTAINS(refusal(Members{{"images", images}, {"labels", npyBytes("|O", {15}, "pickle")}}), "pickled");
    }

    void tooManyPixelsAreRefusedBeforeTheyAreRead() {
        constexpr int count = 200'000;
        const Members arrays{{"images", npyBytes("|u1", {count, 128, 128}, QByteArray(128 * 128, 0))},
                             {"labels", npyBytes("|u1", {count}, QByteArray("\1\2").repeated(count / 2))}};
        VERIFY_CONTAINS(errorOf([&] { read(arrays); }), "Draw up to 122070 of them");
    }

    void optionsChangeTheImages() {
        const QByteArray images = npyOf(m_colour.inputs);
        QVERIFY(holds(read(images, {.transpose = true}), {permuted(m_colour.inputs, {0, 2, 1, 3}), m_colour.targets}));
        QCOMPARE(read(images, {.invert = true}).report.firstImage.values<uchar>()[0],
                 255 - m_colour.inputs.values<uchar>()[0]);
        QCOMPARE(read(images, {.width = 3, .height = 2}).train.inputShape(), Shape({2, 3, 3}));
        QCOMPARE(read(images, {.subset = 9}).classCounts(), std::vector({3, 3, 3}));
        const Dataset large = read(npyOf(randomImages(m_random, 15, {100, 256, 1}, 3).inputs)); // photographs
        QCOMPARE(large.train.inputShape(), Shape({25, 64, 1}));
        VERIFY_CONTAINS(large.report.notes.front().source, "scaled down");
    }

    void dSpritesIsDrawnEvenlyWithItsFactors() {
        constexpr int count = 3 * 32 * 4; // sorted by shape, with x changing fastest
        QByteArray pixels(count * 4, 0);
        std::vector<int> latents;
        for (int index = 0; index < count; ++index) {
            pixels[4 * index + index % 4] = 1;
            latents.insert(latents.end(), {0, index / 128, 0, 0, index % 4, 0});
        }
        const Dataset data = read({{"imgs", npyBytes("|u1", {count, 2, 2}, pixels)},
                                   {"metadata", npyBytes("|O", {}, "pickle")},
                                   {"latents_classes", npyBytes("<i8", {count, 6}, bytesAs<qint64>(latents))}},
                                  {.subset = 96});
        QCOMPARE(data.info.classNames, std::vector<std::string>({"square", "ellipse", "heart"}));
        QCOMPARE(data.classCounts(), std::vector({32, 32, 32}));
        std::set<int> places;
        for (int index = 0; index < data.train.count(); ++index) {
            const auto x = static_cast<int>(rowsOf(data.train.attributes).row<float>(index)[0]);
            QCOMPARE(data.train.inputs.row<uchar>(index)[x], 255);
            places.insert(x);
        }
        QCOMPARE(places.size(), 4U);
    }

    void cifarKeepsRedRed() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("py/data_batch_1"), "\x80\x02pickle");
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder.filePath("py")); }), "binary version");
        const Samples images = randomImages(m_random, 4, {32, 32, 3}, 2);
        const QString inner = folder.filePath("cifar-10-batches-bin/");
        for (const char* name : {"data_batch_1.bin", "data_batch_2.bin", "test_batch.bin"}) {
            writeFile(inner + name, cifarBytes(images));
        }
        writeFile(inner + "batches.meta.txt", "airplane\nautomobile\n\n");
        for (const QString& location : {folder.path(), inner + "test_batch.bin"}) {
            const Dataset data = loadDataset(location);
            QVERIFY(data.test == images && data.train.count() == 8);
            QCOMPARE(data.info.classNames, std::vector<std::string>({"airplane", "automobile"}));
        }
        writeFile(inner + "data_batch_2.bin", cifarBytes(images).chopped(1));
        VERIFY_CONTAINS(errorOf([&] { loadDataset(inner); }), "data_batch_2.bin\" is cut short");
    }

    void classFoldersIgnoreJunkAndNameWhatIsUnreadable() {
        const QTemporaryDir top;
        const QString folder = top.filePath("数据");
        writeClassFolders(folder, m_grey);
        const QByteArray picture = readFile(folder + "/0/0.png");
        for (const char* junk :
             {"/.DS_Store", "/0/._0.png", "/__MACOSX/0/0.png", "/1/.ipynb_checkpoints/1.png", "/2/Thumbs.db"}) {
            writeFile(folder + junk, picture);
        }
        writeFile(folder + "/1/cut.png", picture.left(60));
        QDir().mkpath(folder + "/empty");
        QFile::rename(folder + "/1/1.png", folder + "/1/A.JPG");
        imageAt(m_grey, 2).convertToFormat(QImage::Format_Grayscale16).save(folder + "/2/2.png");
        imageAt(m_grey, 3).convertToFormat(QImage::Format_RGB32).save(folder + "/0/3.png");
        const Dataset data = loadDataset(folder);
        QVERIFY(holds(data, m_grey));
        QCOMPARE(data.report.skipped, std::vector{(folder + "/1/cut.png").toStdString()});
        VERIFY_CONTAINS(errorOf([&] { loadDataset(folder + "/0"); }), "Labels are missing");

        imageAt(m_colour, 0).scaled(40, 30).save(folder + "/0/large.png");
        QCOMPARE(loadDataset(folder).train.inputShape(), Shape({5, 5, 3}));
    }

    void bothSplitsOfFoldersShareOneLabelMap() {
        const QTemporaryDir folder;
        writeClassFolders(folder.filePath("train"), m_colour);
        writeClassFolders(folder.filePath("Test"), m_colour.subset(std::array{2, 5}));
        const Dataset data = loadDataset(folder.path(), {.group = noGroup}); // the test pictures are copies
        QCOMPARE(data.train.count(), 15);
        QVERIFY(data.test == m_colour.subset(std::array{2, 5}));
    }

    void imagesComeInManyForms() {
        const Samples images = randomImages(m_random, 30, {4, 4, 1}, 3);
        const QByteArray labels = npyOf(images.targets);
        QList<QStringList> oneHot = tableOf(images);
        QList<QStringList> listed{{"emotion", "pixels", "Usage"}};

        for (int row = 0; row < 30; ++row) {
            listed.append({oneHot[row].takeFirst(), oneHot[row].join(' '), row < 21 ? "Training" : "PublicTest"});
            for (int label = 0; label < 3; ++label) {
                oneHot[row] << (label == images.label(row) ? "1" : "0");
            }
        }
        QVERIFY(holds(loadFiles({{"a.data", csvBytes(oneHot, " ")}}), images));
        QVERIFY(holds(loadFiles({{"a.csv", csvBytes(listed)}}), images));
        QCOMPARE(loadFiles({{"a.csv", csvBytes(listed)}}).test.count(), 9);
        QVERIFY(holds(loadFiles({{"X.npy", npyOf(permuted(images.inputs, {1, 2, 3, 0}))}, {"y.npy", labels}}), images));
        QVERIFY(holds(loadFiles({{"b", idxBytes({30, 4, 4}, images.inputs.bytes())},
                                 {"a", idxBytes({30}, bytesAs<uchar>(images.targets.values<int>()))}}),
                      images));
        const auto peakingAt = [&](double peak) {
            const QByteArray pixels =
                bytesAs<float>(images.inputs.values<uchar>(), 255).replace(0, 4, bytesAs<float>(std::array{peak}));
            const Dataset data = loadFiles({{"images.npy", npyBytes("<f4", {30, 4, 4}, pixels)}, {"y.npy", labels}});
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

    void shapesLieWhereTheirFactorsSay() {
        const Dataset shapes = loadDataset(shapesData);
        // Saved runs find their data by this.
        QCOMPARE(QString::fromStdString(shapes.info.fingerprint),
                 "d147c33ac050ed1c5a889f9911ff0080a49150d527f7ba3e278ff4204894eadd");
        for (int index = 0; index < 40; ++index) {
            double area = 0;
            double momentX = 0;
            double momentY = 0;
            for (int at = 0; at < 32 * 32; ++at) {
                const double ink = shapes.test.inputs.row<uchar>(index)[at] / 255.0;
                const auto [row, column] = std::div(at, 32);
                area += ink;
                momentX += ink * (column - 15.5);
                momentY += ink * (row - 15.5);
            }
            const Array row = rowsOf(shapes.test.subset(std::array{index}).attributes);
            const auto factors = row.values<float>();
            VERIFY_NEAR(momentX / area, factors[0], 0.1);
            VERIFY_NEAR(momentY / area, factors[1], 0.1);
            VERIFY_NEAR(area / std::pow(factors[2], 2), 1.9, 0.25);
        }
    }
};

REGISTER_TEST(FormatsTest)

} // namespace disenib

#include "FormatsTest.moc"
