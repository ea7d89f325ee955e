#include "tests/support/Files.h"

#include <QDataStream>
#include <QDir>

// Reads and writes whole files, and data in the IDX format.
namespace disenib {

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

double megabytes(const char* field) {
    const QByteArray status = readFile("/proc/self/status");
    const QByteArrayList words = status.mid(status.indexOf(field)).simplified().split(' '); // as in "VmRSS: 12 kB"
    return words.value(1).toDouble() / 1000;
}

QByteArray idxBytes(const Shape& shape, std::span<const char> values) {
    constexpr quint32 unsignedByteType = 0x800;
    QByteArray bytes;
    QDataStream header(&bytes, QIODevice::WriteOnly);
    header << static_cast<quint32>(unsignedByteType + shape.size());
    for (const std::int64_t side : shape) {
        header << static_cast<quint32>(side);
    }
    return bytes.append(values.data(), std::ssize(values));
}

void writeIdxFolder(const QString& folder, const Dataset& data) {
    for (const auto& [split, images] : {std::pair{"/train", data.train}, {"/t10k", data.test}}) {
        const Shape& shape = images.inputs.shape();
        const auto labels = images.targets.values<int>();
        writeFile(folder + split + "-images-idx3-ubyte",
                  idxBytes({shape[0], shape[1], shape[2]}, images.inputs.bytes()));
        writeFile(folder + split + "-labels-idx1-ubyte",
                  idxBytes({shape[0]}, std::vector<char>(labels.begin(), labels.end())));
    }
}

} // namespace disenib
