#include "model/data/IdxFile.h"

#include "model/core/Dataset.h"
#include "model/core/Text.h"

#include <QFile>
#include <QtEndian>
#include <zlib.h>

namespace disenib {
namespace {

constexpr std::int64_t maxBytes = 2'000'000'000;
constexpr std::int64_t blockSize = 1 << 20;
constexpr quint32 byteMagic = 0x800; // plus the rank

class Reader {
public:
    explicit Reader(const QString& path) : m_path(path), m_file(gzopen(QFile::encodeName(path), "rb"), gzclose) {
        if (!m_file) {
            throw Error(translatable("Data", "Cannot open \"%1\": %2.").arg(path).arg(qt_error_string()));
        }
    }

    // Returns how much there was.
    std::int64_t readSome(void* into, std::int64_t size) {
        const int got = gzread(m_file.get(), into, static_cast<unsigned>(size));
        if (got < 0) {
            throw Error(translatable("Data", "\"%1\" is damaged and cannot be unpacked. Get a new copy.").arg(m_path));
        }
        return got;
    }

    void read(void* into, std::int64_t size) {
        if (readSome(into, size) < size) {
            throw Error(translatable("Data", "\"%1\" is empty or cut short. Get a new copy.").arg(m_path));
        }
    }

    quint32 readNumber() {
        quint32 number = 0;
        read(&number, sizeof number);
        return qFromBigEndian(number);
    }

private:
    QString m_path;
    std::unique_ptr<gzFile_s, int (*)(gzFile)> m_file;
};

Shape readShape(Reader& reader, const QString& path, int rank) {
    const quint32 magic = reader.readNumber();
    if (magic >> 24U == '<') {
        throw Error(
            translatable("Data", "\"%1\" is a web page, not data: its download failed. Get a new copy.").arg(path));
    }
    if (magic != byteMagic + rank) {
        throw Error((rank == 1 ? translatable("Data", "\"%1\" is not an IDX file of 8-bit labels.")
                               : translatable("Data", "\"%1\" is not an IDX file of 8-bit images."))
                        .arg(path));
    }
    Shape shape{reader.readNumber()};
    while (std::ssize(shape) < rank) {
        shape.push_back(reader.readNumber());
        if (shape.back() < 2 || shape.back() > maxImageSide) {
            throw Error(translatable("Data", "\"%1\" has images with a side of %2 pixels. It must be from 2 to %3.")
                            .arg(path)
                            .arg(static_cast<double>(shape.back()))
                            .arg(maxImageSide));
        }
    }
    if (shape.front() == 0) {
        throw Error(translatable("Data", "\"%1\" holds no images.").arg(path));
    }
    return shape;
}

} // namespace

Array readIdxFile(const QString& path, int rank, const Progress& progress) {
    Reader reader(path);
    const Shape shape = readShape(reader, path, rank);
    const std::int64_t size = std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
    if (size > maxBytes) {
        throw Error(translatable("Data", "The header of \"%1\" promises %2 bytes, and the limit is %3.")
                        .arg(path)
                        .arg(static_cast<double>(size))
                        .arg(maxBytes));
    }
    // Grows with what the file really holds, so a false header allocates nothing.
    std::vector<std::uint8_t> values;
    for (std::int64_t done = 0; done < size; done += blockSize) {
        progress(static_cast<double>(done) / static_cast<double>(size));
        values.resize(std::min(size, done + blockSize));
        reader.read(&values[done], std::ssize(values) - done);
    }
    // Reading past the end also makes zlib check its checksum.
    if (char extra = 0; reader.readSome(&extra, 1) > 0) {
        throw Error(translatable("Data", "\"%1\" holds more than its header says. Get a new copy.").arg(path));
    }
    return {ElementType::U8, shape, std::move(values)};
}

} // namespace disenib
