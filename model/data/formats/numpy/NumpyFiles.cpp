#include "model/data/formats/numpy/NumpyFiles.h"

#include "model/data/formats/ParsedData.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>
#include <zip.h>

namespace disenib {
namespace {

StoredArray readNpyHeader(const QString& name, const std::function<Input()>& open) {
    static const QRegularExpression descr(R"('descr':\s*'([<>|=])([a-zA-Z])(\d{0,6})')");
    static const QRegularExpression sides(R"('shape':\s*\(([\d\s,L]{0,200})\))");
    Input input = open();
    const QByteArray magic = input.read(8);
    const int lengthSize = magic[6] == 1 ? 2 : 4;
    const auto length = qFromLittleEndian<quint32>(input.read(lengthSize).leftJustified(4, 0).constData());
    const QString header =
        magic.startsWith("\x93NUMPY") && length < 65536 ? QString::fromLatin1(input.read(length)) : "";
    const QRegularExpressionMatch type = descr.match(header);
    const QRegularExpressionMatch shape = sides.match(header);
    if (!type.hasMatch() || !shape.hasMatch()) {
        throw Error(translatable("Data", "\"%1\" is not a plain NumPy array.").arg(name));
    }
    if (type.captured(2) == "O") {
        throw Error(
            translatable("Data",
                         "\"%1\" holds pickled Python objects, which are never read. Save it as numbers or strings.")
                .arg(name));
    }
    StoredArray stored{name, type.captured(2).at(0).toLatin1(),
                       type.captured(3).toInt() * (type.captured(2) == "U" ? 4 : 1)};
    for (const QString& side : shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
        stored.shape.push_back(side.toLongLong());
    }
    stored.bigEndian = type.captured(1) == ">";
    stored.fortranOrder = header.contains("'fortran_order': True");
    stored.open = [open, skipped = 8 + lengthSize + length] {
        Input values = open();
        values.read(skipped);
        return values;
    };
    if (stored.shape.empty() || !(stored.byteCount() > 0)) {
        stored.check();
    }
    return stored;
}

NamedArrays arraysInSafetensors(const QString& path) {
    static const QMap<QString, std::pair<char, int>> types{
        {"BOOL", {'b', 1}}, {"U8", {'u', 1}},  {"U16", {'u', 2}}, {"U32", {'u', 4}}, {"U64", {'u', 8}},
        {"I8", {'i', 1}},   {"I16", {'i', 2}}, {"I32", {'i', 4}}, {"I64", {'i', 8}}, {"F16", {'f', 2}},
        {"BF16", {'V', 2}}, {"F32", {'f', 4}}, {"F64", {'f', 8}}};
    Input input = Input::ofFile(path);
    const auto length = std::clamp<qint64>(qFromLittleEndian<qint64>(input.read(8).constData()), 0, 100'000'000);
    QJsonObject header = QJsonDocument::fromJson(input.read(length)).object();
    header.remove("__metadata__");
    NamedArrays arrays;
    for (const QString& key : header.keys()) {
        const QJsonValue entry = header.value(key);
        const auto [kind, size] = types.value(entry["dtype"].toString(), {'?', 1});
        StoredArray array{path + ": " + key, kind, size};
        std::ranges::for_each(entry["shape"].toArray(), [&](const QJsonValue& side) {
            array.shape.push_back(std::max<qint64>(side.toInteger(), 0));
        });
        array.open = [path, name = array.name, start = 8 + length + entry["data_offsets"][0].toInteger(),
                      bytes = std::min(array.byteCount(), 1e15)] {
            const auto file = std::make_shared<QFile>(path);
            const bool isOpen = file->open(QIODevice::ReadOnly) && file->seek(start);
            return Input(name, [=](std::span<char> into) {
                return isOpen
                           ? file->read(into.data(), std::min<qint64>(std::ssize(into),
                                                                      start + static_cast<qint64>(bytes) - file->pos()))
                           : -1;
            });
        };
        arrays[key] = [array] {
            array.shape.empty() || !(array.byteCount() > 0) ? array.check() : void();
            return array;
        };
    }
    return arrays.empty()
               ? throw Error(
                     translatable("Data", "\"%1\" is damaged or cut short, and cannot be unpacked. Get a new copy.")
                         .arg(path))
               : arrays;
}

QRegularExpressionMatch matchShard(const QString& name) {
    static const QRegularExpression shard(
        R"(^(.*?)[-_. ]?(?:(?:part|shard|chunk|batch)[-_]?)?(\d{1,9})(?:[-_]of[-_](\d+))?$)");
    return shard.match(name);
}

StoredArray joinedShards(const NamedArrays& arrays, const std::map<int, QString>& keys) {
    std::vector<StoredArray> shards;
    std::ranges::transform(keys, std::back_inserter(shards), [&](const auto& entry) { return arrays[entry.second](); });
    const auto formOf = [](const StoredArray& it) {
        return std::tuple(it.kind, it.itemSize, it.bigEndian, Shape(it.shape.begin() + 1, it.shape.end()));
    };
    StoredArray whole = shards.front();
    whole.shape.front() = 0;
    for (const StoredArray& shard : shards) {
        if (formOf(shard) != formOf(whole) || shard.fortranOrder) {
            throw Error(
                translatable("Data",
                             "The shards \"%1\" and \"%2\" differ in type, order or shape, and cannot be joined.")
                    .arg(whole.name)
                    .arg(shard.name));
        }
        whole.shape.front() += shard.shape.front();
    }
    whole.open = [shards] {
        return Input(shards.front().name, [shards, next = std::size_t{0}, left = qint64{0},
                                           input = std::optional<Input>()](std::span<char> into) mutable {
            qint64 done = 0;
            while (done < std::ssize(into) && (left > 0 || next < shards.size())) {
                if (left == 0) {
                    left = static_cast<qint64>(shards[next].byteCount());
                    input = shards[next++].open();
                }
                const qint64 size = std::min(left, std::ssize(into) - done);
                input.value().read(into.subspan(done, size));
                done += size;
                left -= size;
            }
            return done;
        });
    };
    return whole;
}

// Shards count up by one, or by their first rows.
void requireAllShards(const QString& folder, const std::map<int, QString>& keys) {
    const int first = keys.begin()->first;
    const int stride = std::next(keys.begin())->first - first < 10 ? 1 : std::next(keys.begin())->first - first;
    const int stated = matchShard(keys.begin()->second).captured(3).toInt();
    if (first > stride || keys.rbegin()->first - first != stride * (std::ssize(keys) - 1) ||
        (stated > 0 && stated != std::ssize(keys))) {
        throw Error(translatable("Data", "Some shards are missing from \"%1\": it has %2, from %3 to %4. Add the "
                                         "others, or number these without gaps.")
                        .arg(folder)
                        .arg(static_cast<double>(keys.size()))
                        .arg(keys.begin()->second)
                        .arg(keys.rbegin()->second));
    }
}

NamedArrays arraysInNpz(const QString& path) {
    const std::shared_ptr<zip_t> zip(zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard);
    if (!zip) {
        throw Error(
            translatable("Data", "\"%1\" is damaged or cut short, and cannot be unpacked. Get a new copy.").arg(path));
    }
    NamedArrays arrays;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
        if (const QString member = zip_get_name(zip.get(), index, 0);
            member.endsWith(".npy") && !member.contains("._")) {
            const QString key = member.section('/', -1).chopped(4);
            const auto open = [name = path + ": " + key, zip, index] {
                const std::shared_ptr<zip_file_t> file(zip_fopen_index(zip.get(), index, 0), [zip](zip_file_t* opened) {
                    return opened == nullptr ? 0 : zip_fclose(opened);
                });
                return Input(name, [file](std::span<char> into) {
                    return file ? zip_fread(file.get(), into.data(), into.size()) : -1;
                });
            };
            arrays[key] = [name = path + ": " + key, open] { return readNpyHeader(name, open); };
        }
    }
    if (arrays.empty()) {
        throw Error(translatable(
                        "Data", "\"%1\" is a zip archive with no NumPy arrays. Unpack it first: unzip data.zip -d data")
                        .arg(path));
    }
    return arrays;
}

// The key of an array that lies in one of several archives. It keeps what the file's name says of its split, its
// shard or its class.
QString keyInArchive(const QString& fileName, const QString& key, bool isAlone) {
    if (!shardStem(fileName).isEmpty()) {
        const QString split = partIn(fileName) ? shardStem(fileName) + '_' : "";
        return split + key + '_' + fileName.mid(matchShard(fileName).capturedStart(2));
    }
    if (isAlone) {
        return fileName;
    }
    const std::optional<Part> part = partIn(fileName);
    if (!part) {
        return fileName + '_' + key;
    }
    const std::array splitNames{"train_", "val_", "test_"};
    return partIn(key) ? key : splitNames.at(static_cast<std::size_t>(*part)) + key;
}

// Those of the folder's npy files, or else those inside its archives. `prefix` goes before each key.
void addArraysOfFiles(const QDir& folder, const QString& prefix, NamedArrays& arrays) {
    const QFileInfoList plainFiles = folder.entryInfoList({"*.npy"}, QDir::Files);
    for (const QFileInfo& file : plainFiles) {
        arrays[prefix + file.completeBaseName()] = [path = file.filePath()] {
            return readNpyHeader(path, [path] { return Input::ofFile(path); });
        };
    }
    if (!plainFiles.empty()) {
        return;
    }
    for (const QFileInfo& file : folder.entryInfoList({"*.npz", "*.safetensors"}, QDir::Files)) {
        const NamedArrays inside = arraysInFile(file.filePath());
        // Whole data sets that merely share a folder must not be mixed.
        const QString name = file.completeBaseName();
        if (inside.size() > 1 && prefix.isEmpty() && !partIn(name) && shardStem(name).isEmpty()) {
            continue;
        }
        for (const auto& [key, read] : inside.asKeyValueRange()) {
            arrays[prefix + keyInArchive(name, key, inside.size() == 1)] = read;
        }
    }
}

} // namespace

QString shardStem(const QString& name) {
    const QRegularExpressionMatch parts = matchShard(name);
    const bool countsOtherThings =
        hasWord(parts.captured(1), {"arr", "layer", "block", "level", "epoch", "step", "checkpoint", "seed", "fold",
                                    "run", "v", "d", "dim", "class"});
    return !parts.hasMatch() || countsOtherThings ? QString()
           : parts.captured(1).isEmpty()          ? "data"
                                                  : parts.captured(1);
}

NamedArrays arraysInFile(const QString& path) {
    return path.endsWith(".safetensors") ? arraysInSafetensors(path) : arraysInNpz(path);
}

NamedArrays arraysInFolder(const QString& folder, DataReport& report) {
    NamedArrays arrays;
    addArraysOfFiles(QDir(folder), {}, arrays);
    if (arrays.empty()) {
        for (const QString& split : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (partNamed(split)) {
                addArraysOfFiles(QDir(QDir(folder).filePath(split)), split + '_', arrays);
            }
        }
    }
    std::map<QString, std::map<int, QString>> families;
    for (const QString& key : arrays.keys()) {
        families[shardStem(key)][matchShard(key).captured(2).toInt()] = key;
    }
    for (const auto& [stem, keys] : families) {
        // Numbers such as those of resnet18 and resnet50 count no shards.
        if (!stem.isEmpty() && keys.size() > 1 && !arrays.contains(stem) &&
            (keys.begin()->first <= 1 || keys.size() > 3)) {
            requireAllShards(folder, keys);
            NamedArrays shards;
            std::ranges::for_each(keys, [&](const auto& entry) { shards[entry.second] = arrays.take(entry.second); });
            arrays[stem] = [shards, order = keys] { return joinedShards(shards, order); };
            report.note(translatable("Data", "\"%1\" was read from %2 numbered shards, in order.")
                            .arg(stem)
                            .arg(static_cast<double>(keys.size())));
        }
    }
    return arrays;
}

} // namespace disenib
