#include "model/storage/Safetensors.h"

#include "model/storage/Json.h"
#include "model/storage/Output.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QtEndian>
#include <optional>

// Writes and reads safetensors files.
namespace disenib {
namespace {

static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN, "arrays are written as they lie in memory");

constexpr qint64 maxHeaderBytes = 50'000'000;
constexpr qint64 maxFileBytes = 8'000'000'000;
constexpr qint64 lengthBytes = 8;
const QStringList typeNames{"U8", "I32", "I64", "F16", "F32", "F64"}; // in the order of ElementType

// What the header says of one array. `begin` counts from the end of the header, and both it and `size` are in bytes.
struct Entry {
    QString name;
    ElementType type;
    Shape shape;
    qint64 begin;
    qint64 size;
};

// Nothing unless the type, the shape and the offsets agree.
std::optional<Entry> entryFromJson(const QString& name, const QJsonValue& json) {
    const qsizetype typeIndex = typeNames.indexOf(json["dtype"].toString());
    const QJsonArray sides = json["shape"].toArray();
    const qint64 begin = json["data_offsets"][0].toInteger(-1);
    const qint64 end = json["data_offsets"][1].toInteger(-1);
    if (typeIndex < 0 || sides.empty() || begin < 0 || end <= begin) {
        return std::nullopt;
    }
    const auto type = static_cast<ElementType>(typeIndex);
    Shape shape;
    auto size = static_cast<qint64>(elementSize(type));
    for (const QJsonValue item : sides) {
        const qint64 side = item.toInteger();
        const bool overflows = qMulOverflow(size, side, &size);
        if (side <= 0 || overflows) {
            return std::nullopt;
        }
        shape.push_back(side);
    }
    if (size != end - begin) {
        return std::nullopt;
    }
    return Entry{name, type, shape, begin, size};
}

// In the order in which the arrays lie in the file.
std::vector<Entry> sortedEntries(const QString& path, const QJsonObject& header) {
    std::vector<Entry> entries;
    for (const QString& name : header.keys()) {
        const std::optional<Entry> entry = entryFromJson(name, header[name]);
        if (!entry) {
            throw Error(
                translatable("RunFile", "\"%1\" is damaged: the type, shape and offsets of \"%2\" do not agree.")
                    .arg(path)
                    .arg(name));
        }
        entries.push_back(*entry);
    }
    std::ranges::sort(entries, {}, &Entry::begin);
    return entries;
}

using NamedArray = std::pair<std::string, Array>;

bool hasWiderElements(const NamedArray& first, const NamedArray& second) {
    return elementSize(first.second.type()) > elementSize(second.second.type());
}

// The header's length, and the header, padded so that the first array is aligned.
QByteArray headerBytes(const QJsonObject& metadata, const std::vector<NamedArray>& arrays) {
    QJsonObject entries{{"__metadata__", metadata}};
    qint64 begin = 0;
    for (const auto& [name, array] : arrays) {
        const qint64 end = begin + std::ssize(array.bytes());
        entries[QString::fromStdString(name)] = QJsonObject{{"dtype", typeNames[static_cast<int>(array.type())]},
                                                            {"shape", numbersToJson(array.shape())},
                                                            {"data_offsets", QJsonArray{begin, end}}};
        begin = end;
    }
    QByteArray header = QJsonDocument(entries).toJson(QJsonDocument::Compact);
    while (header.size() % lengthBytes != 0) {
        header.append(' ');
    }
    const qint64 length = header.size();
    return header.prepend(reinterpret_cast<const char*>(&length), lengthBytes);
}

} // namespace

void writeSafetensors(const QString& path, const QJsonObject& metadata, const Arrays& arrays,
                      const Progress& progress) {
    // Wide elements come first, so that every array is aligned for readers that map the file.
    std::vector<NamedArray> ordered(arrays.begin(), arrays.end());
    std::ranges::stable_sort(ordered, hasWiderElements);
    writeAtomically(path, [&](const Sink& write) {
        write(headerBytes(metadata, ordered));
        for (std::size_t index = 0; index < ordered.size(); ++index) {
            progress(static_cast<double>(index) / static_cast<double>(ordered.size()));
            write(ordered[index].second.bytes());
        }
    });
}

SafetensorsReader::SafetensorsReader(const QString& path) : m_file(path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) { // opening a pipe would wait for ever
        throw Error(translatable("RunFile", "\"%1\" is a folder or a device, not a run file.").arg(path));
    }
    if (!m_file.open(QIODevice::ReadOnly)) {
        throw Error(translatable("RunFile", "Cannot open \"%1\": %2.").arg(path).arg(m_file.errorString()));
    }
    const QByteArray start = m_file.read(lengthBytes);
    if (m_file.peek(1) != "{") {
        throw Error(
            translatable("RunFile", "\"%1\" is not a DisenIB run: it is empty, cut short or another kind of file.")
                .arg(path));
    }
    const auto length = qFromLittleEndian<quint64>(start.constData());
    if (length > maxHeaderBytes || m_file.size() > maxFileBytes) {
        throw Error(translatable("RunFile", "\"%1\" is damaged or too large: the limits are %2 bytes for the header "
                                            "and %3 for the file.")
                        .arg(path)
                        .arg(maxHeaderBytes)
                        .arg(maxFileBytes));
    }
    const QJsonDocument header = QJsonDocument::fromJson(m_file.read(static_cast<qint64>(length)));
    if (!header.isObject()) {
        throw Error(translatable("RunFile", "\"%1\" is cut short or damaged: its header cannot be read.").arg(path));
    }
    m_entries = header.object();
    m_metadata = m_entries.take("__metadata__").toObject();
}

Arrays SafetensorsReader::readArrays(const Progress& progress) {
    const QString path = m_file.fileName();
    const std::vector<Entry> entries = sortedEntries(path, m_entries);
    qint64 total = 0;
    for (const Entry& entry : entries) {
        if (entry.begin != total) {
            throw Error(translatable("RunFile", "\"%1\" is damaged: the offsets of \"%2\" overlap another array's or "
                                                "leave a gap.")
                            .arg(path)
                            .arg(entry.name));
        }
        total += entry.size;
    }
    if (total != m_file.size() - m_file.pos()) {
        throw Error(translatable("RunFile", "\"%1\" is cut short or damaged: its header promises %2 bytes of numbers, "
                                            "and it holds %3.")
                        .arg(path)
                        .arg(static_cast<double>(total))
                        .arg(static_cast<double>(m_file.size() - m_file.pos())));
    }

    Arrays arrays;
    for (const Entry& entry : entries) {
        progress(static_cast<double>(entry.begin) / static_cast<double>(total));
        std::vector<char> bytes(entry.size);
        if (m_file.read(bytes.data(), entry.size) != entry.size) {
            throw Error(translatable("RunFile", "Cannot read \"%1\": %2.").arg(path).arg(m_file.errorString()));
        }
        arrays[entry.name.toStdString()] = {entry.type, entry.shape, std::move(bytes)};
    }
    return arrays;
}

} // namespace disenib
