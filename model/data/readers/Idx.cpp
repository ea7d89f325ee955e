#include "model/data/readers/ArrayImages.h"
#include "model/data/readers/Readers.h"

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

// EMNIST lists each label with the code of its character.
void readEmnistNames(ReadContext& reading, const QFileInfo& imageFile) {
    QFile file(imageFile.dir().filePath(matchIdxName(imageFile).captured(1) + "mapping.txt"));
    for (const QByteArray& line : (file.open(QIODevice::ReadOnly) ? file.read(10'000) : QByteArray()).split('\n')) {
        const QByteArrayList fields = line.simplified().split(' ');
        if (const int code = fields.value(1).toInt(); code > ' ' && code < 127) {
            reading.classNames[fields[0].toStdString()] = std::string(1, static_cast<char>(code));
        }
    }
}

} // namespace

bool readIdx(ReadContext& reading) {
    const FileSet files = findIdxFiles(reading.path);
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
    std::vector<LabelledArray> arrays;
    for (const QString split : {"train", "t10k"}) {
        if (files.contains(split + "-images") || files.contains(split + "-labels")) {
            const StoredArray images = headerOf(split + "-images", "-idx3-ubyte");
            const StoredArray labels = headerOf(split + "-labels", "-idx1-ubyte");
            // QMNIST has eight numbers an image, of which the first is the class.
            arrays.push_back(
                labelled(split == "train" ? Part::Train : Part::Test, images, labels, reading.progress, 0));
        }
    }
    reading.report.format = "IDX";
    reading.report.transposed = isEmnist(files.first());
    readEmnistNames(reading, QFileInfo(files.first()));
    addArrays(reading, std::move(arrays));
    return true;
}

} // namespace disenib
