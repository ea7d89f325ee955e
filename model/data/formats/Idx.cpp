#include "model/data/formats/Readers.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

namespace disenib {
namespace {

// Captures the set's prefix, the split and the content.
QRegularExpressionMatch matchIdxName(const QFileInfo& entry) {
    static const QRegularExpression name(
        R"(^(?!\.)(.*)(train|t10k|test)[-_](images|labels)[-._]idx\d[-._](ubyte|int)(\.gz)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return name.match(entry.fileName());
}

using FileSet = QMap<QString, QString>;  // "train-images" and so on, to a path
using FileSets = QMap<QString, FileSet>; // by prefix

// Names are in order, so an unpacked copy comes before its packed twin, and is the one kept.
void collect(const QDir& folder, FileSets& sets, int depth = 0) {
    for (const QFileInfo& entry : folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        const QRegularExpressionMatch match = matchIdxName(entry);
        // Kaggle wraps each file in a folder of its name, and torchvision uses MNIST/raw.
        if (entry.isDir() && depth < 2 &&
            (match.hasMatch() || entry.fileName().endsWith("MNIST") || entry.fileName() == "raw")) {
            collect(entry.filePath(), sets, depth + 1);
        } else if (entry.isFile() && match.hasMatch()) {
            const QString role = (match.captured(2) + '-' + match.captured(3)).toLower().replace("test", "t10k");
            FileSet& set = sets[match.captured(1)];
            if (set.contains(role) && depth > 0 && QFileInfo(set[role]).dir().dirName() == "raw" &&
                QFileInfo(set[role]).dir() != folder) {
                sets.insert(entry.filePath(), {}); // torchvision's MNIST and FashionMNIST, side by side
            } else {
                set.insert(role, set.value(role, entry.filePath()));
            }
        }
    }
}

FileSet findIdxFiles(const QString& path) {
    const QFileInfo chosen(path);
    FileSets sets;
    if (chosen.isDir()) {
        collect(path, sets);
    } else if (const QRegularExpressionMatch match = matchIdxName(chosen); match.hasMatch()) {
        const QFileInfo folder(chosen.path());
        collect(matchIdxName(folder).hasMatch() ? folder.path() : folder.filePath(), sets);
        return sets.value(match.captured(1));
    }
    if (sets.size() > 1) {
        throw Error(translatable("Data", "\"%1\" holds several sets of IDX files. Give one file of the set you want.")
                        .arg(path));
    }
    return sets.empty() ? FileSet() : sets.first();
}

StoredArray readIdxHeader(const QString& path) {
    static const std::map<int, std::pair<char, int>> types{{0x08, {'u', 1}}, {0x09, {'i', 1}}, {0x0b, {'i', 2}},
                                                           {0x0c, {'i', 4}}, {0x0d, {'f', 4}}, {0x0e, {'f', 8}}};
    refuseWebPage(path, Input::ofFile(path).readSome(200));
    Input input = Input::ofFile(path);
    const QByteArray magic = input.read(4);
    const int rank = static_cast<uchar>(magic[3]);
    if (magic[0] != 0 || magic[1] != 0 || !types.contains(magic[2]) || rank == 0 || rank > 5) {
        throw Error(translatable("Data", "\"%1\" is not an IDX file.").arg(path));
    }
    Shape shape(rank);
    std::ranges::generate(shape, [&] { return qFromBigEndian<quint32>(input.read(4).constData()); });
    const auto open = [path, rank] {
        Input values = Input::ofFile(path);
        values.read(4 + 4 * rank);
        return values;
    };
    StoredArray array{path, types.at(magic[2]).first, types.at(magic[2]).second, shape, open, true};
    array.check();
    return array;
}

// Files of any names: the headers say which hold images and which labels, and the counts which go together.
FileSet findIdxFilesByHeader(const QString& path) {
    const auto isIdx = [](const QFileInfo& file) {
        const QByteArray magic =
            file.isFile() && file.isReadable() ? Input::ofFile(file.filePath()).readSome(4) : QByteArray();
        return magic.size() == 4 && magic[0] == 0 && magic[1] == 0 && magic[2] >= 0x08 && magic[2] <= 0x0e &&
               magic[3] >= 1 && magic[3] <= 4;
    };
    const QFileInfo chosen(path);
    const QFileInfoList all = chosen.isDir() || isIdx(chosen)
                                  ? QDir(chosen.isDir() ? path : chosen.path()).entryInfoList(QDir::Files, QDir::Size)
                                  : QFileInfoList();
    std::array<std::vector<StoredArray>, 2> arrays; // of inputs and of labels, the largest first
    for (const QFileInfo& file : chosen.isDir() && all.size() > 50 ? QFileInfoList() : all) {
        try {
            if (isIdx(file)) {
                const StoredArray array = readIdxHeader(file.filePath());
                arrays.at(array.rowSize() > 1 ? 0 : 1).push_back(array);
            }
        } catch (const Error&) {
            if (file == chosen) {
                throw;
            }
        }
    }
    FileSet files;
    for (const StoredArray& inputs : arrays[0]) {
        const QString name = QFileInfo(inputs.name).fileName();
        const QString split =
            partIn(name).value_or(files.contains("train-images") ? Part::Test : Part::Train) == Part::Train ? "train"
                                                                                                            : "t10k";
        if (files.contains(split + "-images")) {
            throw Error(
                translatable("Data",
                             "\"%1\" holds several sets of IDX files. Move the one you want to a folder of its own.")
                    .arg(path));
        }
        files[split + "-images"] = inputs.name;
        const auto labels = std::ranges::max_element(arrays[1], {}, [&](const StoredArray& it) {
            return std::pair(it.shape.front() == inputs.shape.front(), likeness(QFileInfo(it.name).fileName(), name));
        });
        if (labels != arrays[1].end()) {
            files[split + "-labels"] = labels->name;
            arrays[1].erase(labels);
        }
    }
    return files;
}

} // namespace

bool readIdx(ReadContext& reading) {
    FileSet files = findIdxFiles(reading.path);
    files = files.empty() ? findIdxFilesByHeader(reading.path) : files;
    if (files.empty()) {
        return false;
    }
    const auto headerOf = [&](const QString& role, const QString& ending) {
        if (!files.contains(role)) {
            throw Error(
                translatable("Data", "\"%1\" lacks the file %2 (or %2.gz).").arg(reading.path).arg(role + ending));
        }
        return readIdxHeader(files[role]);
    };

    for (const QString split : {"train", "t10k"}) {
        if (files.contains(split + "-images") || files.contains(split + "-labels")) {
            StoredArray images = headerOf(split + "-images", "-idx3-ubyte");
            std::vector<RawColumn> columns;
            if (files.contains(split + "-labels") || reading.request.purpose != Purpose::Encoding) {
                // QMNIST has eight numbers an image, of which the first is the class.
                const StoredArray labels = headerOf(split + "-labels", "-idx1-ubyte");
                images.findSamples(
                    columns.emplace_back(readColumn(labels, {"label", Role::Target}, reading.progress, 0)).size(),
                    labels.name);
            }
            addArray(reading, split == "train" ? Part::Train : Part::Test, images, std::move(columns));
        }
    }
    reading.report.format = "IDX";
    noticeEmnist(reading, QFileInfo(files.first()));
    return true;
}

} // namespace disenib
