#pragma once

#include "model/core/Random.h"
#include "model/data/Datasets.h"
#include "tests/support/Files.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QtEndian>
#include <zip.h>
#include <zlib.h>

#include <set>

// Writers of each data format that share no code with the readers, and checks of what was read.
namespace disenib {

// Random pixels, with the classes taking turns.
inline Samples randomImages(Random& random, int count, const Shape& image, int classCount) {
    std::vector<uchar> pixels(count * image[0] * image[1] * image[2]);
    for (uchar& pixel : pixels) {
        pixel = random.below(256);
    }
    std::vector<int> labels(count);
    for (int index = 0; index < count; ++index) {
        labels[index] = index % classCount;
    }
    return {{ElementType::U8, {count, image[0], image[1], image[2]}, pixels}, {ElementType::I32, {count}, labels}};
}

inline QByteArray gzipped(const QByteArray& bytes) {
    const QTemporaryDir folder;
    gzFile file = gzopen(qPrintable(folder.filePath("packed")), "wb");
    gzwrite(file, bytes.constData(), bytes.size());
    gzclose(file);
    return readFile(folder.filePath("packed"));
}

// The same values with their dimensions in another order, as numpy.transpose gives them.
inline Array permuted(const Array& array, const std::vector<int>& order) {
    const Shape& shape = array.shape();
    Shape result;
    std::vector<qint64> places{0};
    for (const int axis : order) {
        result.push_back(shape[axis]);
        const qint64 stride = std::accumulate(shape.begin() + axis + 1, shape.end(), qint64{1}, std::multiplies());
        std::vector<qint64> finer;
        for (const qint64 outer : places) {
            for (qint64 index = 0; index < shape[axis]; ++index) {
                finer.push_back(outer + index * stride);
            }
        }
        places = finer;
    }
    std::vector<uchar> values;
    values.reserve(places.size());
    for (const qint64 place : places) {
        values.push_back(array.values<uchar>()[place]);
    }
    return {ElementType::U8, result, values};
}

// Each value over `divisor`, stored as a Number.
template <typename Number> QByteArray bytesAs(const auto& values, double divisor = 1, bool bigEndian = false) {
    QByteArray bytes;
    for (const auto value : values) {
        const auto number = static_cast<Number>(value / divisor);
        const Number stored = bigEndian ? qToBigEndian(number) : number;
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

inline QByteArray npyBytes(const QByteArray& type, const Shape& shape, const QByteArray& values, bool fortran = false) {
    QByteArray header = "{'descr': '" + type + "', 'fortran_order': " + (fortran ? "True" : "False") + ", 'shape': (";
    for (const qint64 side : shape) {
        header += QByteArray::number(side) + ", ";
    }
    header += "), }\n";
    const QByteArray magic("\x93NUMPY\1\0", 8);
    const QByteArray headerLength = bytesAs<quint16>(std::array{static_cast<int>(header.size())});
    return magic + headerLength + header + values;
}

inline QByteArray npyOf(const Array& array) {
    return npyBytes(array.type() == ElementType::U8 ? "|u1" : "<i4", array.shape(),
                    QByteArray(array.bytes().data(), std::ssize(array.bytes())));
}

inline void writeNpz(const QString& path, const QMap<QString, QByteArray>& arrays, bool deflated = false) {
    zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [key, bytes] : arrays.asKeyValueRange()) {
        const zip_int64_t index = zip_file_add(archive, qPrintable(key + ".npy"),
                                               zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, deflated ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0);
    }
    zip_close(archive);
}

// Each row is the label and then the pixels.
inline QList<QStringList> tableOf(const Samples& images, double divisor = 1) {
    QList<QStringList> rows;
    for (int index = 0; index < images.count(); ++index) {
        QStringList& row = rows.emplaceBack(QString::number(images.label(index)));
        for (const uchar value : images.inputs.row<uchar>(index)) {
            row << QString::number(value / divisor);
        }
    }
    return rows;
}

inline QByteArray csvBytes(const QList<QStringList>& rows, const QString& delimiter = ",",
                           const QString& ending = "\n") {
    QString text;
    for (const QStringList& row : rows) {
        text += row.join(delimiter) + ending;
    }
    return text.toUtf8();
}

inline QByteArray cifarBytes(const Samples& images) {
    const Array planes = permuted(images.inputs, {0, 3, 1, 2});
    QByteArray bytes;
    for (int index = 0; index < images.count(); ++index) {
        const std::span<const char> image = planes.row<char>(index);
        bytes.append(static_cast<char>(images.label(index)));
        bytes.append(image.data(), std::ssize(image));
    }
    return bytes;
}

inline QImage imageAt(const Samples& images, int index) {
    const Shape shape = images.inputShape();
    return QImage(images.inputs.row<uchar>(index).data(), static_cast<int>(shape[1]), static_cast<int>(shape[0]),
                  shape[1] * shape[2], shape[2] == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888)
        .copy();
}

inline void writeClassFolders(const QString& folder, const Samples& images) {
    for (int index = 0; index < images.count(); ++index) {
        const QString inner = folder + '/' + QString::number(images.label(index));
        QDir().mkpath(inner);
        imageAt(images, index).save(inner + QString("/%1.png").arg(index));
    }
}

// Each image with its class's name, in no order and from both splits.
inline std::multiset<std::pair<std::string, std::string>> contentOf(const Dataset& data) {
    std::multiset<std::pair<std::string, std::string>> content;
    for (const Samples& images : {data.train, data.test}) {
        for (int index = 0; index < images.count(); ++index) {
            const auto pixels = images.inputs.row<char>(index);
            const int label = images.label(index);
            const std::string name = data.info.classNames.empty() ? std::to_string(label) : data.info.classNames[label];
            content.emplace(name, std::string(pixels.begin(), pixels.end()));
        }
    }
    return content;
}

// Writes the files, and loads the one `given`, or else the folder.
inline Dataset loadFiles(const QMap<QString, QByteArray>& files, const DataOptions& options = {},
                         const QString& given = {}) {
    const QTemporaryDir folder;
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        writeFile(folder.filePath(name), bytes);
    }
    return loadDataset(folder.filePath(given), options);
}

// The report's notes in English, one a line.
inline QString notesOf(const Dataset& data) {
    QString notes;
    for (const Text& note : data.report.notes) {
        notes += QString::fromStdString(note.fill(note.source)) + '\n';
    }
    return notes;
}

// Whether both splits together are these images with their labels, in any order.
inline bool holds(const Dataset& data, const Samples& images) {
    return data.train.inputShape() == images.inputShape() && contentOf(data) == contentOf({{}, images});
}

} // namespace disenib
