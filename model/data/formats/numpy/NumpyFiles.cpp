#include "model/data/formats/numpy/NumpyFiles.h"

#include "model/data/Names.h"
#include "model/data/formats/FolderLayout.h"
#include "model/data/formats/numpy/Shards.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QtEndian>
#include <zip.h>

// Reads the headers of npy, npz and safetensors files, and gives each array a key.
namespace disenib {
namespace {

Error damagedArchiveError(const QString& path) {
    return Error(
        translatable("Data", "\"%1\" is damaged or cut short, and cannot be unpacked. Get a new copy.").arg(path));
}

struct NpyHeader {
    QString text; // a Python dictionary, or empty if the file is no npy file
    qint64 size = 0;
};

NpyHeader readNpyHeader(ByteStream input) {
    constexpr int magicSize = 8; // with the version in its last two bytes
    constexpr quint32 longestText = 65535;
    const QByteArray magic = input.read(magicSize);
    const int lengthSize = magic[6] == 1 ? 2 : 4;
    const auto length = qFromLittleEndian<quint32>(input.read(lengthSize).leftJustified(4, 0).constData());
    if (!magic.startsWith("\x93NUMPY") || length > longestText) {
        return {};
    }
    return {QString::fromLatin1(input.read(length)), magicSize + lengthSize + length};
}

// `open` gives the npy file from its start.
StoredArray readNpy(const QString& name, const std::function<ByteStream()>& open) {
    constexpr int bytesOfACharacter = 4; // of the kind U, whose size counts characters
    static const QRegularExpression typePattern(R"('descr':\s*'([<>|=])([a-zA-Z])(\d{0,6})')");
    static const QRegularExpression shapePattern(R"('shape':\s*\(([\d\s,L]{0,200})\))");
    const NpyHeader header = readNpyHeader(open());
    const QRegularExpressionMatch type = typePattern.match(header.text);
    const QRegularExpressionMatch shape = shapePattern.match(header.text);
    if (!type.hasMatch() || !shape.hasMatch()) {
        throw Error(translatable("Data", "\"%1\" is not a plain NumPy array.").arg(name));
    }
    const char kind = type.captured(2).at(0).toLatin1();
    if (kind == 'O') {
        throw Error(
            translatable("Data",
                         "\"%1\" holds pickled Python objects, which are never read. Save it as numbers or strings.")
                .arg(name));
    }
    StoredArray array{.name = name,
                      .type = {kind, type.captured(3).toInt() * (kind == 'U' ? bytesOfACharacter : 1)},
                      .bigEndian = type.captured(1) == ">",
                      .fortranOrder = header.text.contains("'fortran_order': True")};
    for (const QString& side : shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
        array.shape.push_back(side.toLongLong());
    }
    array.open = [open, headerSize = header.size] {
        ByteStream values = open();
        values.read(headerSize);
        return values;
    };
    array.requireNotEmpty();
    return array;
}

StoredArray readNpyFile(const QString& path) {
    return readNpy(path, [path] { return ByteStream::ofFile(path); });
}

ByteStream openZipMember(const std::shared_ptr<zip_t>& zip, zip_int64_t index, const QString& name) {
    // The deleter keeps the archive open for as long as its member is.
    const std::shared_ptr<zip_file_t> file(zip_fopen_index(zip.get(), index, 0), [zip](zip_file_t* opened) {
        if (opened != nullptr) {
            zip_fclose(opened);
        }
    });
    return {name, [file](std::span<char> into) { return file ? zip_fread(file.get(), into.data(), into.size()) : -1; }};
}

NamedArrays arraysInNpz(const QString& path) {
    const QString ending = ".npy";
    const std::shared_ptr<zip_t> zip(zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard);
    if (!zip) {
        throw damagedArchiveError(path);
    }
    NamedArrays arrays;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
        const QString member = zip_get_name(zip.get(), index, 0);
        const bool isMacJunk = member.contains("._");
        if (!member.endsWith(ending) || isMacJunk) {
            continue;
        }
        const QString key = member.section('/', -1).chopped(ending.size());
        const QString name = path + ": " + key;
        const auto open = [zip, index, name] { return openZipMember(zip, index, name); };
        arrays[key] = [name, open] { return readNpy(name, open); };
    }
    if (arrays.empty()) {
        throw Error(translatable(
                        "Data", "\"%1\" is a zip archive with no NumPy arrays. Unpack it first: unzip data.zip -d data")
                        .arg(path));
    }
    return arrays;
}

ByteStream openPartOfFile(const QString& path, qint64 start, qint64 size, const QString& name) {
    const auto file = std::make_shared<QFile>(path);
    const bool isOpen = file->open(QIODevice::ReadOnly) && file->seek(start);
    const auto fill = [file, isOpen, start, size](std::span<char> into) -> qint64 {
        if (!isOpen) {
            return -1;
        }
        return file->read(into.data(), std::min<qint64>(std::ssize(into), start + size - file->pos()));
    };
    return {name, fill};
}

// `entry` describes the array in the file's header, which ends at `dataStart`.
StoredArray safetensorOf(const QString& path, const QString& key, const QJsonValue& entry, qint64 dataStart) {
    static const QMap<QString, ItemType> types{
        {"BOOL", {'b', 1}}, {"U8", {'u', 1}},  {"U16", {'u', 2}}, {"U32", {'u', 4}}, {"U64", {'u', 8}},
        {"I8", {'i', 1}},   {"I16", {'i', 2}}, {"I32", {'i', 4}}, {"I64", {'i', 8}}, {"F16", {'f', 2}},
        {"BF16", {'V', 2}}, {"F32", {'f', 4}}, {"F64", {'f', 8}}};
    const QString name = path + ": " + key;
    StoredArray array{.name = name, .type = types.value(entry["dtype"].toString(), {'?', 1})};
    const QJsonArray sides = entry["shape"].toArray();
    for (const auto& side : sides) {
        array.shape.push_back(std::max<qint64>(side.toInteger(), 0));
    }
    array.requireNotEmpty();
    const qint64 start = dataStart + entry["data_offsets"][0].toInteger();
    const auto size = static_cast<qint64>(std::min(array.byteCount(), largestClaimedSize));
    array.open = [path, start, size, name] { return openPartOfFile(path, start, size, name); };
    return array;
}

// The file has the length of its header, the header as JSON, and then the values.
NamedArrays arraysInSafetensors(const QString& path) {
    constexpr int lengthSize = 8;
    constexpr qint64 longestHeader = 100'000'000; // as the format allows
    ByteStream input = ByteStream::ofFile(path);
    const auto statedLength = qFromLittleEndian<qint64>(input.read(lengthSize).constData());
    const auto length = std::clamp<qint64>(statedLength, 0, longestHeader);
    QJsonObject header = QJsonDocument::fromJson(input.read(length)).object();
    header.remove("__metadata__");
    if (header.empty()) {
        throw damagedArchiveError(path);
    }
    NamedArrays arrays;
    for (const QString& key : header.keys()) {
        const QJsonValue entry = header.value(key);
        arrays[key] = [path, key, entry, length] { return safetensorOf(path, key, entry, lengthSize + length); };
    }
    return arrays;
}

QString keyPrefixOf(Part part) {
    switch (part) {
    case Part::Train:
        return "train_";
    case Part::Validation:
        return "val_";
    default:
        return "test_";
    }
}

// The key of an array that lies in one of several archives. It keeps what the file's name says of its split, its
// shard or its class.
QString keyInArchive(const QString& fileName, const QString& key, bool isOnlyArray) {
    const std::optional<Part> part = partIn(fileName);
    if (const std::optional<ShardName> shard = shardNameOf(fileName)) {
        const QString split = part ? shard->stem + '_' : QString();
        return split + key + '_' + shard->numbering;
    }
    if (isOnlyArray) {
        return fileName;
    }
    if (!part) {
        return fileName + '_' + key;
    }
    return partIn(key) ? key : keyPrefixOf(*part) + key;
}

// Those of the folder's npy files, or else those inside its archives. `prefix` goes before each key.
NamedArrays arraysOfFiles(const QDir& folder, const QString& prefix) {
    NamedArrays arrays;
    for (const QFileInfo& file : entriesOf(folder, {"*.npy"})) {
        arrays[prefix + file.completeBaseName()] = [path = file.filePath()] { return readNpyFile(path); };
    }
    if (!arrays.empty()) {
        return arrays;
    }
    for (const QFileInfo& file : entriesOf(folder, {"*.npz", "*.safetensors"})) {
        const NamedArrays inside = arraysInArchive(file.filePath());
        const QString name = file.completeBaseName();
        // Whole data sets that merely share a folder must not be mixed.
        const bool isWholeSet = inside.size() > 1 && prefix.isEmpty() && !partIn(name) && !shardNameOf(name);
        if (isWholeSet) {
            continue;
        }
        for (const auto& [key, read] : inside.asKeyValueRange()) {
            arrays[prefix + keyInArchive(name, key, inside.size() == 1)] = read;
        }
    }
    return arrays;
}

} // namespace

NamedArrays arraysInArchive(const QString& path) {
    return path.endsWith(".safetensors") ? arraysInSafetensors(path) : arraysInNpz(path);
}

FolderArrays arraysInFolder(const QString& folder) {
    const QDir top(folder);
    NamedArrays arrays = arraysOfFiles(top, {});
    if (arrays.empty()) {
        for (const QFileInfo& inner : entriesOf(top, {}, QDir::Dirs)) {
            const QString name = inner.fileName();
            if (partNamed(name)) {
                arrays.insert(arraysOfFiles(QDir(top.filePath(name)), name + '_'));
            }
        }
    }
    return withShardsJoined(arrays, folder);
}

} // namespace disenib
