#include "model/exports/Npz.h"

#include "model/core/Text.h"
#include "model/runs/Output.h"

#include <zip.h>

namespace disenib {
namespace {

QByteArray npyHeader(const QByteArray& type, const Shape& shape) {
    constexpr int alignment = 64;
    constexpr int preambleSize = 10;
    QByteArray header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (";
    for (const qint64 side : shape) {
        header += QByteArray::number(side) + ", ";
    }
    header += ")}";
    header.append(alignment - 1 - (preambleSize + header.size()) % alignment, ' ').append('\n');
    const auto length = static_cast<quint16>(header.size());
    return QByteArray("\x93NUMPY\x01\x00", 8)
        .append(reinterpret_cast<const char*>(&length), sizeof length)
        .append(header);
}

} // namespace

QByteArray toNpy(const Array& array) {
    constexpr std::array types{"|u1", "<i4", "<i8", "<f2", "<f4", "<f8"}; // in the order of ElementType
    return npyHeader(types.at(static_cast<std::size_t>(array.type())), array.shape())
        .append(array.bytes().data(), std::ssize(array.bytes()));
}

QByteArray toNpy(const std::vector<std::string>& texts) {
    qsizetype longest = 1;
    std::ranges::for_each(
        texts, [&](const std::string& text) { longest = std::max(longest, QString::fromStdString(text).size()); });
    QByteArray bytes = npyHeader("<U" + QByteArray::number(longest), {std::ssize(texts)});
    for (const std::string& text : texts) {
        std::u32string letters = QString::fromStdString(text).toStdU32String();
        letters.resize(longest);
        bytes.append(reinterpret_cast<const char*>(letters.data()), longest * qsizetype{sizeof(char32_t)});
    }
    return bytes;
}

void writeNpz(const QString& path, const std::map<std::string, QByteArray>& members) {
    requireWritable(path);
    // libzip reads its sources when it closes, and writes to a temporary file that it then renames.
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(path.toLocal8Bit(), ZIP_CREATE | ZIP_TRUNCATE, nullptr),
                                                     zip_discard);
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw Error(translatable("Output", "Cannot write \"%1\": %2.")
                            .arg(path)
                            .arg(archive ? QString(zip_strerror(archive.get())) : qt_error_string()));
        }
    };
    require(archive != nullptr);
    for (const auto& [name, member] : members) {
        zip_source_t* source = zip_source_buffer(archive.get(), member.constData(), member.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), (name + ".npy").c_str(), source, 0);
        require(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // closing freed it
}

} // namespace disenib
