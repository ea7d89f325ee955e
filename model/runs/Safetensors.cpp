#include "model/runs/Safetensors.h"

#include "model/runs/Output.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

namespace disenib {
namespace {

static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN, "arrays are written as they lie in memory");

constexpr qint64 maxHeaderBytes = 50'000'000;
constexpr qint64 maxFileBytes = 8'000'000'000;
constexpr qint64 lengthBytes = 8;
const QStringList typeNames{"U8", "I32", "I64", "F16", "F32", "F64"}; // in the order of ElementType

struct Entry {
    QString name;
    ElementType type;
    Shape shape;
    qint64 begin;
    qint64 size;
};

Entry parseEntry(const QString& path, const QString& name, const QJsonValue& json) {
    const qsizetype type = typeNames.indexOf(json["dtype"].toString());
    const qint64 begin = json["data_offsets"][0].toInteger(-1);
    const qint64 end = json["data_offsets"][1].toInteger(-1);
    bool sound = type >= 0 && begin >= 0 && end > begin && !json["shape"].toArray().empty();
    Entry entry{name, static_cast<ElementType>(sound ? type : 0), {}, begin, 0};
    entry.size = static_cast<qint64>(elementSize(entry.type));
    for (const QJsonValue side : json["shape"].toArray()) {
        entry.shape.push_back(side.toInteger());
        sound = sound && side.toInteger() > 0 && !qMulOverflow(entry.size, side.toInteger(), &entry.size);
    }
    if (!sound || entry.size != end - begin) {
        throw Error(translatable("RunFile", "\"%1\" is damaged: the type, shape and offsets of \"%2\" do not agree.")
                        .arg(path)
                        .arg(name));
    }
    return entry;
}

} // namespace

void writeSafetensors(const QString& path, const QJsonObject& metadata, const Arrays& arrays,
                      const Progress& progress) {
    // Wide elements first, so that every array is aligned for readers that map the file.
    std::vector<std::pair<std::string, Array>> ordered(arrays.begin(), arrays.end());
    std::ranges::stable_sort(ordered, std::greater(),
                             [](const auto& entry) { return elementSize(entry.second.type()); });

    QJsonObject entries{{"__metadata__", metadata}};
    qint64 offset = 0;
    for (const auto& [name, array] : ordered) {
        QJsonArray shape;
        for (const qint64 side : array.shape()) {
            shape.append(side);
        }
        const qint64 begin = std::exchange(offset, offset + std::ssize(array.bytes()));
        entries[QString::fromStdString(name)] = QJsonObject{{"dtype", typeNames[static_cast<int>(array.type())]},
                                                            {"shape", shape},
                                                            {"data_offsets", QJsonArray{begin, offset}}};
    }
    QByteArray header = QJsonDocument(entries).toJson(QJsonDocument::Compact);
    header.append((lengthBytes - header.size() % lengthBytes) % lengthBytes, ' ');
    const qint64 length = header.size();
    header.prepend(reinterpret_cast<const char*>(&length), lengthBytes);

    writeAtomically(path, [&](const Sink& write) {
        write(header);
        double written = 0;
        for (const auto& entry : ordered) {
            progress(written++ / static_cast<double>(ordered.size()));
            write(entry.second.bytes());
        }
    });
}

SafetensorsReader::SafetensorsReader(const QString& path) : m_file(path) {
    if (const QFileInfo info(path); info.exists() && !info.isFile()) { // opening a pipe would wait for ever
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
    std::vector<Entry> entries;
    for (auto entry = m_entries.constBegin(); entry != m_entries.constEnd(); ++entry) {
        entries.push_back(parseEntry(path, entry.key(), entry.value()));
    }
    std::ranges::sort(entries, {}, &Entry::begin);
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
