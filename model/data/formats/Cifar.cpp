#include "model/data/columns/ColumnUse.h"
#include "model/data/formats/FolderLayout.h"
#include "model/data/formats/Parse.h"

#include <QDir>

// Finds and reads the binary batches of CIFAR-10.
namespace disenib {
namespace {

// Each record is a label byte and then planes of red, green and blue.
constexpr int cifarSide = 32;
constexpr int cifarRecordSize = 1 + 3 * cifarSide * cifarSide;

// The batch without its labels. ArrayRows reads one image at a time, so each call skips one label.
ByteStream openCifarImages(const QString& path) {
    ByteStream records = ByteStream::ofFile(path);
    const auto fill = [records](std::span<char> image) mutable -> qint64 {
        if (records.readSome(1).isEmpty()) {
            return 0;
        }
        records.read(image);
        return std::ssize(image);
    };
    return {path, fill};
}

void addCifarBatch(ParsedData& parsed, const QFileInfo& file, const Progress& progress) {
    const QString path = file.filePath();
    refuseWebPage(path);
    const qint64 count = file.size() / cifarRecordSize;
    if (count == 0 || file.size() % cifarRecordSize != 0) {
        throw Error(
            translatable("Data", "\"%1\" is cut short, or is not a CIFAR-10 batch of 3073-byte records.").arg(path));
    }
    StoredArray images{.name = path, .shape = {count, 3, cifarSide, cifarSide}};
    images.open = [path] { return openCifarImages(path); };
    images.check();

    RawColumn labels("label", Role::Target);
    ByteStream records = ByteStream::ofFile(path);
    for (qint64 record = 0; record < count; ++record) {
        labels.addNumber(static_cast<uchar>(records.read(cifarRecordSize, progress).front()));
    }
    parsed.addArray(file.fileName().startsWith("test") ? Part::Test : Part::Train, images, {labels});
}

// The archives unpack into a folder of their own.
QDir cifarFolderOf(const QFileInfo& given) {
    if (!given.isDir()) {
        return given.path();
    }
    QDir folder(given.filePath());
    if (!folder.cd("cifar-10-batches-bin")) {
        folder.cd("cifar-10-batches-py");
    }
    return folder;
}

QFileInfoList findCifarBatches(const QFileInfo& given, const QDir& folder) {
    const auto hasFile = [&](const QStringList& names) {
        return given.isDir() ? !entriesOf(folder, names).empty() : QDir::match(names, given.fileName());
    };
    const QStringList batches{"data_batch_*.bin", "test_batch.bin"};
    if (hasFile(batches) || hasFile({"batches.meta.txt"})) {
        return entriesOf(folder, batches, QDir::Files, Qt::CaseSensitive);
    }
    if (hasFile({"data_batch_?", "test_batch", "batches.meta", "cifar-10-python.tar.gz"})) {
        throw Error(translatable("Data", "\"%1\" is CIFAR-10's Python edition, whose pickles are never read. Get the "
                                         "binary version, cifar-10-binary.tar.gz, and unpack it.")
                        .arg(given.filePath()));
    }
    if (given.isFile() && given.suffix() == "bin") {
        return {given};
    }
    return {};
}

std::map<std::string, std::string> readCifarClassNames(const QDir& folder) {
    constexpr int mostBytes = 10'000;
    QFile file(folder.filePath("batches.meta.txt"));
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QStringList names = QString(file.read(mostBytes)).simplified().split(' ', Qt::SkipEmptyParts);
    std::map<std::string, std::string> byLabel;
    for (int label = 0; label < names.size(); ++label) {
        byLabel[std::to_string(label)] = names[label].toStdString();
    }
    return byLabel;
}

} // namespace

std::optional<ParsedData> parseCifar(const LoadRequest& request) {
    const QFileInfo given(request.path);
    const QDir folder = cifarFolderOf(given);
    const QFileInfoList batches = findCifarBatches(given, folder);
    if (batches.empty()) {
        return std::nullopt;
    }
    ParsedData parsed{.path = request.path, .report = {.format = "CIFAR-10"}, .white = 255};
    const ReportColumnsOnFailure reporter(request, parsed.columns);
    for (const QFileInfo& batch : batches) {
        addCifarBatch(parsed, batch, request.progress);
    }
    parsed.classNames = readCifarClassNames(folder);
    return parsed;
}

} // namespace disenib
