#include "model/data/formats/Readers.h"

#include <QDir>

namespace disenib {
namespace {

constexpr int cifarPixels = 3 * 32 * 32;

// Each record is a label byte and then planes of red, green and blue.
void readBatch(ReadContext& reading, const QFileInfo& file) {
    const QString path = file.filePath();
    refuseWebPage(path, Input::ofFile(path).readSome(200));
    const qint64 count = file.size() / (cifarPixels + 1);
    if (count == 0 || file.size() % (cifarPixels + 1) != 0) {
        throw Error(
            translatable("Data", "\"%1\" is cut short, or is not a CIFAR-10 batch of 3073-byte records.").arg(path));
    }
    const auto open = [path] { // Rows reads one image at a time, so each call skips one label
        return Input(path, [records = Input::ofFile(path)](std::span<char> image) mutable -> qint64 {
            if (records.readSome(1).isEmpty()) {
                return 0;
            }
            records.read(image);
            return std::ssize(image);
        });
    };
    const StoredArray images{path, 'u', 1, {count, 3, 32, 32}, open};
    images.check();
    RawColumn labels("label", Role::Target);
    Input input = Input::ofFile(path);
    for (qint64 record = 0; record < count; ++record) {
        labels.addNumber(static_cast<uchar>(input.read(cifarPixels + 1, reading.progress).front()));
    }
    addArray(reading, file.fileName().startsWith("test") ? Part::Test : Part::Train, images, {labels});
}

} // namespace

bool readCifar(ReadContext& reading) {
    const QFileInfo chosen(reading.path);
    QDir folder(chosen.isDir() ? chosen.filePath() : chosen.path());
    if (chosen.isDir() && !folder.cd("cifar-10-batches-bin")) {
        folder.cd("cifar-10-batches-py");
    }
    const auto holds = [&](const QStringList& names) {
        return chosen.isDir() ? !folder.entryList(names, QDir::Files).empty() : QDir::match(names, chosen.fileName());
    };
    const QStringList batches{"data_batch_*.bin", "test_batch.bin"};
    QFileInfoList files;
    if (holds(batches) || holds({"batches.meta.txt"})) {
        files = folder.entryInfoList(batches, QDir::Files, QDir::Name);
    } else if (holds({"data_batch_?", "test_batch", "batches.meta", "cifar-10-python.tar.gz"})) {
        throw Error(translatable("Data", "\"%1\" is CIFAR-10's Python edition, whose pickles are never read. Get the "
                                         "binary version, cifar-10-binary.tar.gz, and unpack it.")
                        .arg(reading.path));
    } else if (chosen.isFile() && chosen.suffix() == "bin") {
        files << chosen;
    }
    if (files.empty()) {
        return false;
    }

    for (const QFileInfo& file : files) {
        readBatch(reading, file);
    }
    if (QFile names(folder.filePath("batches.meta.txt")); names.open(QIODevice::ReadOnly)) {
        for (const QString& name : QString(names.read(10'000)).simplified().split(' ', Qt::SkipEmptyParts)) {
            const std::string label = std::to_string(reading.classNames.size());
            reading.classNames[label] = name.toStdString();
        }
    }
    reading.report.format = "CIFAR-10";
    reading.white = 255;
    return true;
}

} // namespace disenib
