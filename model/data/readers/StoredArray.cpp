#include "model/data/readers/StoredArray.h"

#include "model/data/readers/ReadContext.h"

#include <QFloat16>
#include <QStringDecoder>
#include <QtEndian>

namespace disenib {
namespace {

template <typename Number> void widen(std::span<const char> bytes, bool bigEndian, std::vector<double>& numbers) {
    numbers.resize(bytes.size() / sizeof(Number));
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const char* item = &bytes[i * sizeof(Number)];
        numbers[i] = static_cast<double>(bigEndian ? qFromBigEndian<Number>(item) : qFromLittleEndian<Number>(item));
    }
}

auto widenerOf(const StoredArray& array) {
    static const std::map<std::pair<char, int>, decltype(&widen<double>)> wideners{
        {{'b', 1}, widen<quint8>},  {{'u', 1}, widen<quint8>},   {{'u', 2}, widen<quint16>}, {{'u', 4}, widen<quint32>},
        {{'u', 8}, widen<quint64>}, {{'i', 1}, widen<qint8>},    {{'i', 2}, widen<qint16>},  {{'i', 4}, widen<qint32>},
        {{'i', 8}, widen<qint64>},  {{'f', 2}, widen<qfloat16>}, {{'f', 4}, widen<float>},   {{'f', 8}, widen<double>}};
    const auto found = wideners.find({array.kind, array.itemSize});
    if (found == wideners.end()) {
        throw Error(translatable("Data", "\"%1\" does not hold plain integers or floats.").arg(array.name));
    }
    return found->second;
}

} // namespace

double StoredArray::byteCount() const {
    return std::accumulate(shape.begin(), shape.end(), static_cast<double>(itemSize), std::multiplies());
}

void StoredArray::check() const {
    if (shape.empty() || !(byteCount() > 0)) {
        throw Error(translatable("Data", "\"%1\" is an empty array.").arg(name));
    }
    requireCountable(name, static_cast<double>(shape.front()));
    requireUnpackable(name, byteCount());
    if (byteCount() / itemSize / static_cast<double>(shape.front()) > 4.0 * maxStoredSide * maxStoredSide ||
        itemSize > 4096) {
        throw Error(translatable("Data", "One row of \"%1\" is larger than any image: the limit is %2 pixels a side.")
                        .arg(name)
                        .arg(maxStoredSide));
    }
    if (fortranOrder && byteCount() > maxBytesInMemory) {
        throw Error(
            translatable("Data", "\"%1\" is in Fortran order, for which the limit is %2 bytes. Save it in C order.")
                .arg(name)
                .arg(maxBytesInMemory));
    }
}

Rows::Rows(const StoredArray& array, const Progress& progress) : m_array(array), m_input(array.open()) {
    array.check();
    if (array.fortranOrder) {
        m_whole = m_input.read(static_cast<qint64>(array.byteCount()), progress);
        m_places = {0};
        qint64 stride = array.shape.front() * array.itemSize;
        for (const qint64 side : std::span(array.shape).subspan(1)) {
            for (const qint64 outer : std::exchange(m_places, {})) {
                for (qint64 index = 0; index < side; ++index) {
                    m_places.push_back(outer + index * stride);
                }
            }
            stride *= side;
        }
        m_row.resize(std::ssize(m_places) * array.itemSize);
    } else {
        m_row = m_input.read(static_cast<qint64>(array.byteCount()) / array.shape.front(), progress);
        m_next = 1;
    }
}

std::span<char> Rows::bytes(int row) {
    char* out = m_row.data();
    for (const qint64 place : m_places) {
        out = std::copy_n(m_whole.constData() + place + qint64{row} * m_array.itemSize, m_array.itemSize, out);
    }
    for (; !m_array.fortranOrder && m_next <= row; ++m_next) {
        m_input.read(m_row);
    }
    return m_row;
}

const std::vector<double>& Rows::numbers(int row) {
    widenerOf(m_array)(bytes(row), m_array.bigEndian, m_numbers);
    return m_numbers;
}

std::string Rows::text(int row) {
    const auto encoding = m_array.kind == 'S' ? QStringDecoder::Utf8
                          : m_array.bigEndian ? QStringDecoder::Utf32BE
                                              : QStringDecoder::Utf32LE;
    const QString padded = QStringDecoder(encoding)(QByteArrayView(bytes(row)));
    return padded.section(QChar(0), 0, 0).toStdString();
}

void Rows::finish() {
    bytes(static_cast<int>(m_array.shape.front()) - 1);
    m_input.requireEnd();
}

std::vector<std::string> readLabels(const StoredArray& array, const Progress& progress, int column) {
    Rows rows(array, progress);
    const auto width = std::ssize(rows.bytes(0)) / array.itemSize;
    const auto refuseAsMultiLabel = [&] {
        throw Error(
            translatable("Data",
                         "\"%1\" has %2 labels an image. A multi-label set cannot be used: each image needs one class.")
                .arg(array.name)
                .arg(static_cast<double>(width)));
    };
    if (column >= width || width > 1000 || (array.isText() && width > 1)) {
        refuseAsMultiLabel();
    }
    std::vector<std::string> labels;
    for (int row = 0; row < array.shape.front(); ++row) {
        progress(0);
        if (array.isText()) {
            labels.push_back(rows.text(row));
        } else if (const std::vector<double>& values = rows.numbers(row); width == 1 || column >= 0) {
            const double value = values[std::max(column, 0)];
            labels.push_back(std::isfinite(value) ? labelOf(value) : "");
        } else if (std::ranges::count(values, 1) == 1 && std::ranges::count(values, 0) == width - 1) {
            labels.push_back(std::to_string(std::ranges::find(values, 1) - values.begin()));
        } else {
            refuseAsMultiLabel();
        }
        if (labels.back().empty()) {
            throw Error(
                translatable("Data", "The label at index %1 of \"%2\" is empty or NaN.").arg(row).arg(array.name));
        }
    }
    rows.finish();
    return labels;
}

} // namespace disenib
