#include "model/data/Datasets.h"
#include "tests/support/DataFiles.h"

// A libFuzzer target. DISENIB_FORMAT says which reader gets the bytes. See scripts/fuzz.sh.
namespace disenib {
namespace {

const QByteArray separator = "@@"; // between the two arrays of a set

// The npz archive is made here, or its checksums would stop most inputs.
void writeInFormat(const QString& format, const QByteArray& bytes, const QTemporaryDir& folder) {
    const QByteArray first = bytes.left(std::max<qsizetype>(bytes.indexOf(separator), 0));
    const QByteArray second = bytes.mid(first.size() + separator.size());
    if (format == "idx") {
        writeFile(folder.filePath("train-images-idx3-ubyte"), first);
        writeFile(folder.filePath("train-labels-idx1-ubyte"), second);
    } else if (format == "npz" && bytes.size() % 4 == 0) { // a quarter of the inputs go to the reader of dSprites
        writeNpz(folder.filePath("data.npz"), {{"imgs", first}, {"latents_classes", second}});
    } else if (format == "npz") {
        writeNpz(folder.filePath("data.npz"), {{"images", first}, {"labels", second}});
    } else if (format == "cifar") {
        writeFile(folder.filePath("data_batch_1.bin"), bytes);
    } else {
        writeFile(folder.filePath("data.csv"), bytes);
    }
}

bool isWhole(const Dataset& data) {
    const qint64 expectedBytes = qint64{data.train.count()} * data.train.inputSize();
    return std::ssize(data.train.inputs.bytes()) == expectedBytes && data.test.count() > 0;
}

// A few sound inputs.
QByteArrayList seedsOf(const QString& format) {
    Random random(0, Stream::Step);
    if (format == "cifar") {
        return {cifarBytes(randomImages(random, 6, {32, 32, 3}, 2))};
    }
    const Samples images = randomImages(random, 6, {2, 2, 3}, 2);
    const QByteArray pixels = bytesAs<uchar>(images.inputs.values<uchar>());
    if (format == "idx") {
        return {idxBytes({6, 3, 4}, pixels) + separator + idxBytes({6}, bytesAs<uchar>(images.targets.values<int>()))};
    }
    if (format == "npz") {
        const QByteArray oneHot = QByteArray("\0\0\0\0\0\1\0\1\0\0\0\0", 12).repeated(3);
        return {npyOf(images.inputs) + separator + npyOf(images.targets),
                npyBytes("<f2", {6, 2, 3}, pixels, true) + separator + npyBytes("|S1", {6}, "ababab"),
                npyBytes("|u1", {6, 12}, pixels) + separator + npyBytes("|u1", {6, 6}, oneHot)};
    }
    return {csvBytes(tableOf(images)),
            "title\n;1x1;1x2;2x1;2x2;\"class\"\r\n" + QByteArray("0;0,5;1;0;0;a\n1;1;1;1;0;b\n").repeated(3)};
}

} // namespace
} // namespace disenib

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace disenib;
    static const QString format = qEnvironmentVariable("DISENIB_FORMAT");
    static const QTemporaryDir folder;
    writeInFormat(format, QByteArray(data, static_cast<qsizetype>(size)), folder);
    try {
        if (!isWhole(loadDataset(folder.path()))) {
            std::abort();
        }
    } catch (const Error&) {
        return 0; // a refusal is a sound answer
    }
    return 0;
}

// Writes the seeds into the corpus, which is the first argument.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments) {
    using namespace disenib;
    for (const QByteArray& seed : seedsOf(qEnvironmentVariable("DISENIB_FORMAT"))) {
        if (const QString corpus = (*arguments)[1]; QFileInfo(corpus).isDir()) {
            writeFile(corpus + "/seed" + QString::number(seed.size()), seed);
        }
    }
    return 0;
}
