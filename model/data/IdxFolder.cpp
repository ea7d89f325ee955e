#include "model/data/IdxFolder.h"

#include "model/core/Text.h"
#include "model/data/IdxFile.h"

#include <QDir>
#include <QRegularExpression>

namespace disenib {
namespace {

// Captures the set's prefix, the split and the content.
QRegularExpressionMatch matchName(const QFileInfo& entry) {
    static const QRegularExpression name(R"(^(.*)(train|t10k|test)[-_](images|labels)[-._]idx\d[-._]ubyte(\.gz)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.match(entry.fileName());
}

using FileSet = QMap<QString, QString>;  // "train-images" and so on, to a path
using FileSets = QMap<QString, FileSet>; // by prefix

// Names are in order, so an unpacked copy comes before its packed twin, and is the one kept.
void collect(const QDir& folder, FileSets& sets, int depth = 0) {
    for (const QFileInfo& entry : folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        const QRegularExpressionMatch match = matchName(entry);
        // Kaggle wraps each file in a folder of its name, and torchvision uses MNIST/raw.
        if (entry.isDir() && depth < 2 &&
            (match.hasMatch() || entry.fileName() == "MNIST" || entry.fileName() == "raw")) {
            collect(entry.filePath(), sets, depth + 1);
        } else if (entry.isFile() && match.hasMatch()) {
            const QString role = (match.captured(2) + '-' + match.captured(3)).toLower().replace("test", "t10k");
            FileSet& set = sets[match.captured(1)];
            set.insert(role, set.value(role, entry.filePath()));
        }
    }
}

FileSet findFiles(const QString& path) {
    const QFileInfo chosen(path);
    FileSets sets;
    if (chosen.isDir()) {
        collect(path, sets);
    } else if (const QRegularExpressionMatch match = matchName(chosen); match.hasMatch()) {
        const QFileInfo folder(chosen.path());
        collect(matchName(folder).hasMatch() ? folder.path() : folder.filePath(), sets);
        return sets.value(match.captured(1));
    }
    if (sets.empty()) {
        throw Error(translatable("Data", "\"%1\" is not a folder of MNIST's IDX files. Expected names such as "
                                         "train-images-idx3-ubyte.gz and train-labels-idx1-ubyte.gz.")
                        .arg(path));
    }
    if (sets.size() > 1) {
        throw Error(translatable("Data", "\"%1\" holds several sets of IDX files. Give one file of the set you want.")
                        .arg(path));
    }
    return sets.first();
}

ImageSet readSplit(const QString& path, const FileSet& files, const QString& split, const Progress& progress) {
    const auto fileFor = [&](const QString& content, const QString& ending) {
        if (!files.contains(split + content)) {
            throw Error(
                translatable("Data", "\"%1\" lacks the file %2 (or %2.gz).").arg(path).arg(split + content + ending));
        }
        return files[split + content];
    };
    const QString imageFile = fileFor("-images", "-idx3-ubyte");
    const QString labelFile = fileFor("-labels", "-idx1-ubyte");
    const Array labels = readIdxFile(labelFile, 1, stage(progress, 0, 0));
    const auto images = std::make_shared<const Array>(readIdxFile(imageFile, 3, progress));
    Shape shape = images->shape();
    if (shape.front() != labels.shape().front()) {
        throw Error(translatable("Data", "\"%1\" has %2 images, but \"%3\" has %4 labels.")
                        .arg(imageFile)
                        .arg(static_cast<double>(shape.front()))
                        .arg(labelFile)
                        .arg(static_cast<double>(labels.shape().front())));
    }
    shape.push_back(1);
    const auto values = labels.values<std::uint8_t>();
    return {{ElementType::U8, shape, images->bytes().data(), images},
            {ElementType::I32, labels.shape(), std::vector<int>(values.begin(), values.end())}};
}

} // namespace

IdxData readIdx(const QString& path, const Progress& progress) {
    const FileSet files = findFiles(path);
    IdxData data{readSplit(path, files, "train", stage(progress, 0, 0.85)), {}};
    if (files.contains("t10k-images") || files.contains("t10k-labels")) {
        data.test = readSplit(path, files, "t10k", stage(progress, 0.85, 1));
        if (data.test.imageShape() != data.train.imageShape()) {
            throw Error(translatable("Data", "The training and test images in \"%1\" differ in size.").arg(path));
        }
    }
    return data;
}

} // namespace disenib
