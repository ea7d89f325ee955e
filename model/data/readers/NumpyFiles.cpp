#include "model/data/readers/NumpyFiles.h"

#include "model/core/Text.h"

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

} // namespace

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
        throw Error(translatable("Data", "\"%1\" holds no NumPy arrays. If it is an archive, unpack it first. If it is "
                                         "a spreadsheet, save it as CSV.")
                        .arg(path));
    }
    return arrays;
}

NamedArrays arraysInFolder(const QString& folder) {
    NamedArrays arrays;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.npy"}, QDir::Files)) {
        arrays[file.completeBaseName()] = [path = file.filePath()] {
            return readNpyHeader(path, [path] { return Input::ofFile(path); });
        };
    }
    return arrays;
}

} // namespace disenib
