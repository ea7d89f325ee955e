#include "model/data/formats/StoredArray.h"

#include "model/data/formats/ParsedData.h"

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

// A bfloat16 is the upper half of a float.
void widenBrainFloats(std::span<const char> bytes, bool bigEndian, std::vector<double>& numbers) {
    widen<quint16>(bytes, bigEndian, numbers);
    std::ranges::for_each(numbers,
                          [](double& bits) { bits = std::bit_cast<float>(static_cast<quint32>(bits) << 16U); });
}

auto widenerOf(const StoredArray& array) {
    static const std::map<std::pair<char, int>, decltype(&widen<double>)> wideners{
        {{'b', 1}, widen<quint8>},   {{'u', 1}, widen<quint8>},  {{'u', 2}, widen<quint16>},
        {{'u', 4}, widen<quint32>},  {{'u', 8}, widen<quint64>}, {{'i', 1}, widen<qint8>},
        {{'i', 2}, widen<qint16>},   {{'i', 4}, widen<qint32>},  {{'i', 8}, widen<qint64>},
        {{'f', 2}, widen<qfloat16>}, {{'f', 4}, widen<float>},   {{'f', 8}, widen<double>},
        {{'V', 2}, widenBrainFloats}};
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

void StoredArray::findSamples(int count, const QString& labelsName) {
    if (shape.front() != count && shape.back() != count) {
        throw Error(translatable("Data", "\"%1\" has %2 samples, but \"%3\" has %4 labels.")
                        .arg(name)
                        .arg(static_cast<double>(shape.front()))
                        .arg(labelsName)
                        .arg(count));
    }
    if (shape.front() != count) {
        std::ranges::rotate(shape, shape.end() - 1);
        samplesLast = true;
    }
}

void StoredArray::check() const {
    if (shape.empty() || !(byteCount() > 0)) {
        throw Error(translatable("Data", "\"%1\" is an empty array.").arg(name));
    }
    requireCountable(name, static_cast<double>(shape.front()));
    requireUnpackable(name, byteCount());
    const bool isTooLong = shape.size() > 2 && *std::max_element(shape.begin() + 1, shape.end()) > maxStoredSide &&
                           std::count(shape.begin() + 1, shape.end(), 1) + 2 < std::ssize(shape);
    if (isTooLong || rowSize() > 4 * maxStoredSide * maxStoredSide || itemSize > 4096) {
        throw Error(translatable("Data", "One row of \"%1\" is larger than any image: the limit is %2 pixels a side.")
                        .arg(name)
                        .arg(maxStoredSide));
    }
    if ((fortranOrder || samplesLast) && byteCount() > maxBytesInMemory) {
        throw Error(translatable("Data", "\"%1\" is in Fortran order or has its samples last, for which the limit is "
                                         "%2 bytes. Save it in C order, samples first.")
                        .arg(name)
                        .arg(maxBytesInMemory));
    }
}

Rows::Rows(const StoredArray& array, const Progress& progress) : m_array(array), m_input(array.open()) {
    array.check();
    if (array.fortranOrder || array.samplesLast) {
        m_whole = m_input.read(static_cast<qint64>(array.byteCount()), progress);
        std::vector<std::size_t> axes(array.shape.size()); // from the one that changes fastest in the file
        std::iota(axes.begin(), axes.end(), 0);
        std::ranges::rotate(axes, axes.begin() + (array.samplesLast ? 1 : 0));
        std::reverse(axes.begin(), array.fortranOrder ? axes.begin() : axes.end());
        Shape strides(axes.size());
        for (qint64 stride = array.itemSize; const std::size_t axis : axes) {
            strides[axis] = std::exchange(stride, stride * array.shape[axis]);
        }
        m_rowStride = strides.front();
        m_places = {0};
        for (std::size_t axis = 1; axis < strides.size(); ++axis) {
            for (const qint64 outer : std::exchange(m_places, {})) {
                for (qint64 index = 0; index < array.shape[axis]; ++index) {
                    m_places.push_back(outer + index * strides[axis]);
                }
            }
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
        out = std::copy_n(m_whole.constData() + place + row * m_rowStride, m_array.itemSize, out);
    }
    for (; m_places.empty() && m_next <= row; ++m_next) {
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

RawColumn readColumn(const StoredArray& stored, RawColumn column, const Progress& progress, int place) {
    StoredArray array = stored;
    if (array.shape.size() == 2 && array.shape.front() == 1) { // a row vector, as MATLAB saves it
        array.shape = {array.shape.back()};
    }
    Rows rows(array, progress);
    const std::int64_t width = array.rowSize();
    const auto refuseAsMultiLabel = [&] {
        throw Error(
            translatable(
                "Data", "\"%1\" has %2 labels a sample. A multi-label set cannot be used: each sample needs one class.")
                .arg(array.name)
                .arg(static_cast<double>(width)));
    };
    if (place >= width || width > 1000 || (array.isText() && width > 1)) {
        refuseAsMultiLabel();
    }
    for (int row = 0; row < array.shape.front(); ++row) {
        progress(0);
        if (array.isText()) {
            column.addWord(rows.text(row));
        } else if (const std::vector<double>& values = rows.numbers(row); width == 1 || place >= 0) {
            column.addNumber(values[std::max(place, 0)]);
        } else if (const auto ones = std::ranges::count(values, 1);
                   ones <= 1 && std::ranges::count(values, 0) == width - ones) {
            column.addNumber(ones == 0 ? NAN : static_cast<double>(std::ranges::find(values, 1) - values.begin()));
        } else {
            refuseAsMultiLabel();
        }
    }
    rows.finish();
    return column;
}

} // namespace disenib
