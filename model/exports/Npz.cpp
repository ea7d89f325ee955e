#include "model/exports/Npz.h"

#include "model/core/Text.h"
#include "model/storage/Output.h"

#include <zip.h>

// Writes NumPy's npy and npz formats.
namespace disenib {
namespace {

const char* npyTypeName(ElementType type) {
    switch (type) {
    case ElementType::U8:
        return "|u1";
    case ElementType::I32:
        return "<i4";
    case ElementType::I64:
        return "<i8";
    case ElementType::F16:
        return "<f2";
    case ElementType::F32:
        return "<f4";
    case ElementType::F64:
        return "<f8";
    }
    return "";
}

// A signature, a length, and a Python dictionary. That is padded with spaces, so that the values are aligned.
QByteArray npyHeader(const QByteArray& type, const Shape& shape) {
    constexpr int alignment = 64;
    QByteArray header("\x93NUMPY\x01\x00", 8);
    QByteArray dictionary = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (";
    for (const qint64 side : shape) {
        dictionary += QByteArray::number(side) + ", ";
    }
    dictionary += ")}";
    const qsizetype unpaddedSize = header.size() + qsizetype{sizeof(quint16)} + dictionary.size();
    dictionary.append(alignment - 1 - unpaddedSize % alignment, ' ');
    dictionary.append('\n');

    const auto length = static_cast<quint16>(dictionary.size());
    header.append(reinterpret_cast<const char*>(&length), sizeof length);
    return header + dictionary;
}

// `archive` is null if it could not be opened.
void requireZipped(bool succeeded, const QString& path, zip_t* archive) {
    if (!succeeded) {
        const QString cause = archive == nullptr ? qt_error_string() : QString(zip_strerror(archive));
        throw Error(translatable("Output", "Cannot write \"%1\": %2.").arg(path).arg(cause));
    }
}

} // namespace

Array asInt64Indices(const Array& indices) {
    std::vector<std::int64_t> wide;
    for (std::int64_t at = 0; at < valueCount(indices.shape()); ++at) {
        const double index =
            indices.type() == ElementType::I32 ? indices.values<int>()[at] : double{indices.values<float>()[at]};
        wide.push_back(index >= 0 ? static_cast<std::int64_t>(index) : -1);
    }
    return {ElementType::I64, indices.shape(), std::move(wide)};
}

Array exportedValues(const Field& field, const Array& values) {
    return field.isNumber() ? inOwnUnits({&field, 1}, values) : asInt64Indices(values);
}

QByteArray toNpy(const Array& array) {
    QByteArray bytes = npyHeader(npyTypeName(array.type()), array.shape());
    bytes.append(array.bytes().data(), std::ssize(array.bytes()));
    return bytes;
}

// NumPy stores each text as UTF-32, padded with zeros to one length.
QByteArray toNpy(const std::vector<std::string>& texts) {
    qsizetype longest = 1;
    for (const std::string& text : texts) {
        longest = std::max(longest, QString::fromStdString(text).size());
    }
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
    requireZipped(archive != nullptr, path, archive.get());
    for (const auto& [name, member] : members) {
        zip_source_t* source = zip_source_buffer(archive.get(), member.constData(), member.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), (name + ".npy").c_str(), source, 0);
        requireZipped(index >= 0, path, archive.get());
        requireZipped(zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0, path, archive.get());
    }
    requireZipped(zip_close(archive.get()) == 0, path, archive.get());
    std::ignore = archive.release(); // closing freed it
}

} // namespace disenib
