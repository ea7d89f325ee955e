#include "model/data/Datasets.h"
#include "tests/support/DataFiles.h"

// A libFuzzer target. DISENIB_FORMAT says which reader gets the bytes. See scripts/fuzz.sh.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace disenib;
    static const QString format = qEnvironmentVariable("DISENIB_FORMAT");
    static const QTemporaryDir folder;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    // Where a set has two arrays, "@@" parts them. The archive is made here, or its checksums would stop most inputs.
    const QByteArray first = bytes.left(bytes.indexOf("@@") < 0 ? 0 : bytes.indexOf("@@"));
    const QByteArray second = bytes.mid(first.size() + 2);
    if (format == "idx") {
        writeFile(folder.filePath("train-images-idx3-ubyte"), first);
        writeFile(folder.filePath("train-labels-idx1-ubyte"), second);
    } else if (format == "npz") {
        const bool isDSprites = size % 4 == 0;
        writeNpz(folder.filePath("data.npz"),
                 {{isDSprites ? "imgs" : "images", first}, {isDSprites ? "latents_classes" : "labels", second}});
    } else {
        writeFile(folder.filePath(format == "cifar" ? "data_batch_1.bin" : "data.csv"), bytes);
    }
    try {
        const Dataset read = loadDataset(folder.path());
        if (std::ssize(read.train.inputs.bytes()) != qint64{read.train.count()} * read.train.inputSize() ||
            read.test.count() == 0) {
            std::abort();
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}

// Writes a few sound inputs into the corpus, which is the first argument.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments) {
    using namespace disenib;
    const QString format = qEnvironmentVariable("DISENIB_FORMAT");
    Random random(0, Stream::Step);
    const Samples images = randomImages(random, 6, format == "cifar" ? Shape{32, 32, 3} : Shape{2, 2, 3}, 2);
    const QByteArray pixels = bytesAs<uchar>(images.inputs.values<uchar>());
    const QMap<QString, QByteArrayList> seeds{
        {"idx", {idxBytes({6, 3, 4}, pixels) + "@@" + idxBytes({6}, bytesAs<uchar>(images.targets.values<int>()))}},
        {"npz",
         {npyOf(images.inputs) + "@@" + npyOf(images.targets),
          npyBytes("<f2", {6, 2, 3}, pixels, true) + "@@" + npyBytes("|S1", {6}, "ababab"),
          npyBytes("|u1", {6, 12}, pixels) + "@@" +
              npyBytes("|u1", {6, 6}, QByteArray("\0\0\0\0\0\1\0\1\0\0\0\0", 12).repeated(3))}},
        {"csv",
         {csvBytes(tableOf(images)),
          "title\n;1x1;1x2;2x1;2x2;\"class\"\r\n" + QByteArray("0;0,5;1;0;0;a\n1;1;1;1;0;b\n").repeated(3)}},
        {"cifar", {format == "cifar" ? cifarBytes(images) : QByteArray()}}};
    for (const QByteArray& seed : seeds[format]) {
        if (const QString corpus = (*arguments)[1]; QFileInfo(corpus).isDir()) {
            writeFile(corpus + "/seed" + QString::number(seed.size()), seed);
        }
    }
    return 0;
}
