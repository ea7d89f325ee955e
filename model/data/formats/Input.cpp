#include "model/data/formats/Input.h"

#include "model/data/formats/ParsedData.h"

#include <QFileInfo>
#include <QResource>
#include <QtEndian>
#include <zlib.h>

namespace disenib {
namespace {

[[noreturn]] void refuseAsCut(const QString& name) {
    throw Error(translatable("Data", "\"%1\" is empty or cut short. Get a new copy.").arg(name));
}

// Of the program's own packed files, which lie in its memory.
Input::Fill unpackerOf(const QResource& packed) {
    const std::shared_ptr<z_stream> stream(new z_stream{}, [](z_stream* ended) {
        inflateEnd(ended);
        delete ended;
    });
    stream->next_in = const_cast<Bytef*>(packed.data());
    stream->avail_in = packed.size();
    inflateInit2(stream.get(), MAX_WBITS + 16); // 16 asks for the gzip wrapper
    return [stream](std::span<char> into) {
        stream->next_out = reinterpret_cast<Bytef*>(into.data());
        stream->avail_out = into.size();
        inflate(stream.get(), Z_NO_FLUSH);
        return std::ssize(into) - qint64{stream->avail_out};
    };
}

} // namespace

Input Input::ofFile(const QString& path, const Progress& progress) {
    if (path.startsWith(":/data/")) {
        return {path, unpackerOf(QResource(path))};
    }
    const std::shared_ptr<gzFile_s> file(gzopen(QFile::encodeName(path), "rb"), gzclose);
    if (!file) {
        throw Error(translatable("Data", "Cannot open \"%1\": %2.").arg(path).arg(qt_error_string()));
    }
    gzbuffer(file.get(), 1U << 17U);
    return {path, [=, size = static_cast<double>(QFileInfo(path).size()) + 1](std::span<char> into) {
                const int got = gzread(file.get(), into.data(), static_cast<unsigned>(into.size()));
                int status = Z_OK;
                gzerror(file.get(), &status);
                if (status == Z_BUF_ERROR) {
                    refuseAsCut(path);
                }
                if (into.size() > 0xffffU) { // the offset costs a system call
                    progress(static_cast<double>(gzoffset(file.get())) / size);
                }
                return got;
            }};
}

qint64 Input::fill(std::span<char> into) {
    const qint64 got = m_fill(into);
    if (got < 0) {
        throw Error(translatable("Data", "\"%1\" is damaged and cannot be unpacked. Get a new copy.").arg(m_name));
    }
    requireUnpackable(m_name, static_cast<double>(m_done += got));
    return got;
}

QByteArray Input::readSome(qint64 size) {
    QByteArray bytes(size, Qt::Uninitialized);
    bytes.resize(fill(bytes));
    return bytes;
}

void Input::read(std::span<char> into) {
    if (fill(into) < std::ssize(into)) {
        refuseAsCut(m_name);
    }
}

QByteArray Input::read(qint64 size, const Progress& progress) {
    QByteArray bytes;
    for (qint64 done = 0; done < size; done = bytes.size()) {
        progress(0);
        bytes.resize(std::min(size, done + (1 << 20)));
        read(std::span<char>(bytes).subspan(done));
    }
    return bytes;
}

void Input::requireEnd() {
    if (!readSome(1).isEmpty()) {
        throw Error(translatable("Data", "\"%1\" holds more than its header says. Get a new copy.").arg(m_name));
    }
}

void refuseWebPage(const QString& path, const QByteArray& start) {
    const QByteArray text = start.left(200).trimmed().toLower();
    if (text.startsWith("<!doctype") || text.startsWith("<html") || text.startsWith("<?xml")) {
        throw Error(
            translatable("Data", "\"%1\" is a web page, not data: its download failed. Get a new copy.").arg(path));
    }
}

} // namespace disenib
