#include "model/data/formats/ByteStream.h"

#include "model/core/Text.h"
#include "model/data/Limits.h"

#include <QFileInfo>
#include <QResource>
#include <zlib.h>

// Reads files and the program's own resources through zlib.
namespace disenib {
namespace {

Error cutShortError(const QString& name) {
    return Error(translatable("Data", "\"%1\" is empty or cut short. Get a new copy.").arg(name));
}

// For the program's own packed files, which lie in its memory.
ByteStream::Fill fillFromResource(const QResource& packed) {
    constexpr int gzipWrapper = 16;
    const std::shared_ptr<z_stream> stream(new z_stream{}, [](z_stream* ended) {
        inflateEnd(ended);
        delete ended;
    });
    stream->next_in = const_cast<Bytef*>(packed.data());
    stream->avail_in = packed.size();
    inflateInit2(stream.get(), MAX_WBITS + gzipWrapper);
    return [stream](std::span<char> into) {
        stream->next_out = reinterpret_cast<Bytef*>(into.data());
        stream->avail_out = into.size();
        inflate(stream.get(), Z_NO_FLUSH);
        return std::ssize(into) - qint64{stream->avail_out};
    };
}

ByteStream::Fill fillFromFile(const QString& path, const Progress& progress) {
    constexpr unsigned bufferSize = 1U << 17U;
    constexpr std::size_t leastReportedRead = 1U << 16U; // asking for the offset costs a system call
    const std::shared_ptr<gzFile_s> file(gzopen(QFile::encodeName(path), "rb"), gzclose);
    if (!file) {
        throw Error(translatable("Data", "Cannot open \"%1\": %2.").arg(path).arg(qt_error_string()));
    }
    gzbuffer(file.get(), bufferSize);
    const double fileSize = static_cast<double>(QFileInfo(path).size()) + 1;
    return [file, path, progress, fileSize](std::span<char> into) {
        const int filled = gzread(file.get(), into.data(), static_cast<unsigned>(into.size()));
        int status = Z_OK;
        gzerror(file.get(), &status);
        if (status == Z_BUF_ERROR) {
            throw cutShortError(path);
        }
        if (into.size() >= leastReportedRead) {
            progress(static_cast<double>(gzoffset(file.get())) / fileSize);
        }
        return filled;
    };
}

} // namespace

ByteStream ByteStream::ofFile(const QString& path, const Progress& progress) {
    if (path.startsWith(":/data/")) {
        return {path, fillFromResource(QResource(path))};
    }
    return {path, fillFromFile(path, progress)};
}

qint64 ByteStream::fill(std::span<char> into) {
    const qint64 filled = m_fill(into);
    if (filled < 0) {
        throw Error(translatable("Data", "\"%1\" is damaged and cannot be unpacked. Get a new copy.").arg(m_name));
    }
    m_bytesRead += filled;
    requireUnpackable(m_name, static_cast<double>(m_bytesRead));
    return filled;
}

QByteArray ByteStream::readSome(qint64 size) {
    QByteArray bytes(size, Qt::Uninitialized);
    bytes.resize(fill(bytes));
    return bytes;
}

void ByteStream::read(std::span<char> into) {
    if (fill(into) < std::ssize(into)) {
        throw cutShortError(m_name);
    }
}

QByteArray ByteStream::read(qint64 size, const Progress& progress) {
    constexpr qint64 blockSize = 1 << 20;
    QByteArray bytes;
    while (bytes.size() < size) {
        progress(0);
        const qint64 done = bytes.size();
        bytes.resize(std::min(size, done + blockSize));
        read(std::span<char>(bytes).subspan(done));
    }
    return bytes;
}

void ByteStream::requireEnd() {
    if (!readSome(1).isEmpty()) {
        throw Error(translatable("Data", "\"%1\" holds more than its header says. Get a new copy.").arg(m_name));
    }
}

void refuseWebPage(const QString& path) {
    constexpr int checkedBytes = 200;
    const QByteArray text = ByteStream::ofFile(path).readSome(checkedBytes).trimmed().toLower();
    if (text.startsWith("<!doctype") || text.startsWith("<html") || text.startsWith("<?xml")) {
        throw Error(
            translatable("Data", "\"%1\" is a web page, not data: its download failed. Get a new copy.").arg(path));
    }
}

} // namespace disenib
