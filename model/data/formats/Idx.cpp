#include "model/data/columns/ColumnUse.h"
#include "model/data/formats/ArrayRows.h"
#include "model/data/formats/FolderLayout.h"
#include "model/data/formats/Parse.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

// Finds and reads IDX files, the format of MNIST.
namespace disenib {
namespace {

using IdxFiles = QMap<QString, QString>; // paths, by "train-images", "t10k-labels" and so on
using IdxSets = QMap<QString, IdxFiles>; // by the prefix of their names

// Two zeros, the code of the items' type, and the number of sides.
constexpr int idxMagicSize = 4;

// Captures the set's prefix, the split and the content.
QRegularExpressionMatch matchIdxName(const QFileInfo& entry) {
    static const QRegularExpression name(
        R"(^(?!\.)(.*)(train|t10k|test)[-_](images|labels)[-._]idx\d[-._](ubyte|int)(\.gz)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return name.match(entry.fileName());
}

// Kaggle wraps each file in a folder of its name, and torchvision uses MNIST/raw.
bool mayWrapIdxFiles(const QFileInfo& folder) {
    return matchIdxName(folder).hasMatch() || folder.fileName().endsWith("MNIST") || folder.fileName() == "raw";
}

// Names come in order, so an unpacked copy comes before its packed twin, and is the one kept.
void collectIdxFiles(const QDir& folder, IdxSets& sets, int depth = 0) {
    constexpr int mostDepth = 2;
    for (const QFileInfo& entry : entriesOf(folder, {}, QDir::Files | QDir::Dirs, Qt::CaseSensitive)) {
        if (entry.isDir() && depth < mostDepth && mayWrapIdxFiles(entry)) {
            collectIdxFiles(entry.filePath(), sets, depth + 1);
        }
        const QRegularExpressionMatch match = matchIdxName(entry);
        if (!entry.isFile() || !match.hasMatch()) {
            continue;
        }
        const QString role = (match.captured(2) + '-' + match.captured(3)).toLower().replace("test", "t10k");
        IdxFiles& files = sets[match.captured(1)];
        if (!files.contains(role)) {
            files[role] = entry.filePath();
            continue;
        }
        // torchvision's MNIST and FashionMNIST may lie side by side, with the same file names.
        const QDir earlierFolder = QFileInfo(files[role]).dir();
        if (depth > 0 && earlierFolder.dirName() == "raw" && earlierFolder != folder) {
            sets.insert(entry.filePath(), {});
        }
    }
}

IdxFiles findIdxFilesByName(const QString& path) {
    const QFileInfo given(path);
    IdxSets sets;
    if (given.isDir()) {
        collectIdxFiles(path, sets);
        if (sets.size() > 1) {
            throw Error(
                translatable("Data", "\"%1\" holds several sets of IDX files. Give one file of the set you want.")
                    .arg(path));
        }
        return sets.empty() ? IdxFiles() : sets.first();
    }
    const QRegularExpressionMatch match = matchIdxName(given);
    if (!match.hasMatch()) {
        return {};
    }
    const QFileInfo folder(given.path());
    const bool isWrapped = matchIdxName(folder).hasMatch();
    collectIdxFiles(isWrapped ? folder.path() : folder.filePath(), sets);
    return sets.value(match.captured(1));
}

StoredArray readIdxHeader(const QString& path) {
    constexpr int mostSides = 5;
    constexpr int sideSize = 4;
    static const std::map<int, ItemType> types{{0x08, {'u', 1}}, {0x09, {'i', 1}}, {0x0b, {'i', 2}},
                                               {0x0c, {'i', 4}}, {0x0d, {'f', 4}}, {0x0e, {'f', 8}}};
    refuseWebPage(path);
    ByteStream input = ByteStream::ofFile(path);
    const QByteArray magic = input.read(idxMagicSize);
    const int sideCount = static_cast<uchar>(magic[3]);
    if (magic[0] != 0 || magic[1] != 0 || !types.contains(magic[2]) || sideCount == 0 || sideCount > mostSides) {
        throw Error(translatable("Data", "\"%1\" is not an IDX file.").arg(path));
    }
    StoredArray array{.name = path, .type = types.at(magic[2]), .bigEndian = true};
    for (int side = 0; side < sideCount; ++side) {
        array.shape.push_back(qFromBigEndian<quint32>(input.read(sideSize).constData()));
    }
    const int headerSize = idxMagicSize + sideSize * sideCount;
    array.open = [path, headerSize] {
        ByteStream values = ByteStream::ofFile(path);
        values.read(headerSize);
        return values;
    };
    array.check();
    return array;
}

bool startsAsIdx(const QFileInfo& file) {
    if (!file.isFile() || !file.isReadable()) {
        return false;
    }
    const QByteArray magic = ByteStream::ofFile(file.filePath()).readSome(idxMagicSize);
    if (magic.size() < idxMagicSize || magic[0] != 0 || magic[1] != 0) {
        return false;
    }
    const bool hasKnownType = magic[2] >= 0x08 && magic[2] <= 0x0e;
    return hasKnownType && magic[3] >= 1 && magic[3] <= 4;
}

// The arrays of the IDX files in the folder `given`, or beside the IDX file `given`. The largest comes first.
std::vector<StoredArray> idxArraysAround(const QFileInfo& given) {
    constexpr int mostFiles = 50; // a fuller folder is not worth opening file by file
    if (!given.isDir() && !startsAsIdx(given)) {
        return {};
    }
    const QDir folder(given.isDir() ? given.filePath() : given.path());
    QFileInfoList files = entriesOf(folder, {});
    if (given.isDir() && files.size() > mostFiles) {
        return {};
    }
    std::ranges::stable_sort(files, std::greater(), &QFileInfo::size); // equal sizes keep the order of their names
    std::vector<StoredArray> arrays;
    for (const QFileInfo& file : files) {
        try {
            if (startsAsIdx(file)) {
                arrays.push_back(readIdxHeader(file.filePath()));
            }
        } catch (const Error&) {
            if (file == given) {
                throw;
            }
        }
    }
    return arrays;
}

// Removes the labels that fit `inputs` best, first by their count and then by their name, and returns their path.
QString takeLabelsFor(const StoredArray& inputs, std::vector<StoredArray>& labels) {
    const QString name = QFileInfo(inputs.name).fileName();
    const auto best = std::ranges::max_element(labels, {}, [&](const StoredArray& candidate) {
        const bool hasSameCount = candidate.shape.front() == inputs.shape.front();
        return std::pair(hasSameCount, sharedLength(QFileInfo(candidate.name).fileName(), name));
    });
    QString path = best->name;
    labels.erase(best);
    return path;
}

// For files of any names. The headers say which hold images and which hold labels.
IdxFiles findIdxFilesByHeader(const QString& path) {
    std::vector<StoredArray> inputs;
    std::vector<StoredArray> labels;
    for (const StoredArray& array : idxArraysAround(QFileInfo(path))) {
        if (array.rowSize() > 1) {
            inputs.push_back(array);
        } else {
            labels.push_back(array);
        }
    }
    IdxFiles files;
    for (const StoredArray& images : inputs) {
        const Part bySize = files.contains("train-images") ? Part::Test : Part::Train;
        const Part part = partIn(QFileInfo(images.name).fileName()).value_or(bySize);
        const QString split = part == Part::Train ? "train" : "t10k";
        if (files.contains(split + "-images")) {
            throw Error(
                translatable("Data",
                             "\"%1\" holds several sets of IDX files. Move the one you want to a folder of its own.")
                    .arg(path));
        }
        files[split + "-images"] = images.name;
        if (!labels.empty()) {
            files[split + "-labels"] = takeLabelsFor(images, labels);
        }
    }
    return files;
}

// `ending` completes the usual name of a file that is missing.
StoredArray requireIdxFile(const IdxFiles& files, const QString& role, const QString& ending, const QString& path) {
    if (!files.contains(role)) {
        throw Error(translatable("Data", "\"%1\" lacks the file %2 (or %2.gz).").arg(path).arg(role + ending));
    }
    return readIdxHeader(files[role]);
}

void addIdxSplit(ParsedData& parsed, const IdxFiles& files, Part part, const LoadRequest& request) {
    const QString split = part == Part::Train ? "train" : "t10k";
    const bool hasLabels = files.contains(split + "-labels");
    if (!hasLabels && !files.contains(split + "-images")) {
        return;
    }
    StoredArray images = requireIdxFile(files, split + "-images", "-idx3-ubyte", request.path);
    std::vector<RawColumn> columns;
    if (hasLabels || request.purpose != Purpose::Encoding) {
        const StoredArray labels = requireIdxFile(files, split + "-labels", "-idx1-ubyte", request.path);
        // QMNIST has eight numbers an image, of which the first is the class.
        columns.push_back(readColumn(labels, RawColumn("label", Role::Target), request.progress, 0));
        images.findSamples(columns.back().size(), labels.name);
    }
    parsed.addArray(part, images, std::move(columns));
}

} // namespace

std::optional<ParsedData> parseIdx(const LoadRequest& request) {
    IdxFiles files = findIdxFilesByName(request.path);
    if (files.empty()) {
        files = findIdxFilesByHeader(request.path);
    }
    if (files.empty()) {
        return std::nullopt;
    }
    ParsedData parsed{.path = request.path, .report = {.format = "IDX"}};
    const ReportColumnsOnFailure reporter(request, parsed.columns);
    addIdxSplit(parsed, files, Part::Train, request);
    addIdxSplit(parsed, files, Part::Test, request);
    readEmnistHints(parsed, QFileInfo(files.first()));
    return parsed;
}

} // namespace disenib
