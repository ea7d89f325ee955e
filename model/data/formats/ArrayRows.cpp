#include "model/data/formats/ArrayRows.h"

#include <QFloat16>
#include <QStringDecoder>
#include <QtEndian>

#include <algorithm>
#include <numeric>

// Turns an array's bytes into numbers or text, whatever their type and order.
namespace disenib {
namespace {

using Decoder = void (*)(std::span<const char> bytes, bool bigEndian, std::vector<double>& numbers);

template <typename Number> void decodeAs(std::span<const char> bytes, bool bigEndian, std::vector<double>& numbers) {
    numbers.resize(bytes.size() / sizeof(Number));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const char* item = &bytes[index * sizeof(Number)];
        numbers[index] =
            static_cast<double>(bigEndian ? qFromBigEndian<Number>(item) : qFromLittleEndian<Number>(item));
    }
}

// A bfloat16 is the upper half of a float.
void decodeBfloat16(std::span<const char> bytes, bool bigEndian, std::vector<double>& numbers) {
    decodeAs<quint16>(bytes, bigEndian, numbers);
    for (double& number : numbers) {
        number = std::bit_cast<float>(static_cast<quint32>(number) << 16U);
    }
}

Decoder decoderOf(const StoredArray& array) {
    static const std::map<ItemType, Decoder> decoders{
        {{'b', 1}, decodeAs<quint8>},   {{'u', 1}, decodeAs<quint8>},  {{'u', 2}, decodeAs<quint16>},
        {{'u', 4}, decodeAs<quint32>},  {{'u', 8}, decodeAs<quint64>}, {{'i', 1}, decodeAs<qint8>},
        {{'i', 2}, decodeAs<qint16>},   {{'i', 4}, decodeAs<qint32>},  {{'i', 8}, decodeAs<qint64>},
        {{'f', 2}, decodeAs<qfloat16>}, {{'f', 4}, decodeAs<float>},   {{'f', 8}, decodeAs<double>},
        {{'V', 2}, decodeBfloat16}};
    const auto found = decoders.find(array.type);
    if (found == decoders.end()) {
        throw Error(translatable("Data", "\"%1\" does not hold plain integers or floats.").arg(array.name));
    }
    return found->second;
}

// For each axis, the bytes from one index to the next in the file.
Shape stridesOf(const StoredArray& array) {
    std::vector<std::size_t> axes(array.shape.size()); // from the one that changes fastest
    std::iota(axes.begin(), axes.end(), 0);
    if (array.samplesLast) {
        std::ranges::rotate(axes, axes.begin() + 1);
    }
    if (!array.fortranOrder) {
        std::ranges::reverse(axes);
    }
    Shape strides(axes.size());
    qint64 stride = array.type.size;
    for (const std::size_t axis : axes) {
        strides[axis] = stride;
        stride *= array.shape[axis];
    }
    return strides;
}

// Where each item of row 0 lies in the file, in C order.
std::vector<qint64> placesOfFirstRow(const Shape& shape, const Shape& strides) {
    std::vector<qint64> places{0};
    for (std::size_t axis = 1; axis < shape.size(); ++axis) {
        std::vector<qint64> finer;
        for (const qint64 place : places) {
            for (qint64 index = 0; index < shape[axis]; ++index) {
                finer.push_back(place + index * strides[axis]);
            }
        }
        places = std::move(finer);
    }
    return places;
}

Error multiLabelError(const StoredArray& array) {
    return Error(
        translatable("Data",
                     "\"%1\" has %2 labels a sample. A multi-label set cannot be used: each sample needs one class.")
            .arg(array.name)
            .arg(static_cast<double>(array.rowSize())));
}

// The place of the row's only 1, or NaN for a row of zeros.
double classOfOneHot(const std::vector<double>& row, const StoredArray& array) {
    const auto ones = std::ranges::count(row, 1);
    const auto zeros = std::ranges::count(row, 0);
    if (ones > 1 || ones + zeros != std::ssize(row)) {
        throw multiLabelError(array);
    }
    return ones == 0 ? NAN : static_cast<double>(std::ranges::find(row, 1) - row.begin());
}

} // namespace

ArrayRows::ArrayRows(const StoredArray& array, const Progress& progress) : m_array(array), m_input(array.open()) {
    array.check();
    const auto byteCount = static_cast<qint64>(array.byteCount());
    if (array.fortranOrder || array.samplesLast) {
        m_whole = m_input.read(byteCount, progress);
        const Shape strides = stridesOf(array);
        m_rowStride = strides.front();
        m_places = placesOfFirstRow(array.shape, strides);
        m_row.resize(std::ssize(m_places) * array.type.size);
    } else {
        m_row = m_input.read(byteCount / array.shape.front(), progress);
        m_nextRow = 1;
    }
}

std::span<char> ArrayRows::bytes(int row) {
    if (m_places.empty()) {
        for (; m_nextRow <= row; ++m_nextRow) {
            m_input.read(m_row);
        }
        return m_row;
    }
    char* out = m_row.data();
    for (const qint64 place : m_places) {
        out = std::copy_n(m_whole.constData() + place + row * m_rowStride, m_array.type.size, out);
    }
    return m_row;
}

const std::vector<double>& ArrayRows::numbers(int row) {
    const Decoder decode = decoderOf(m_array);
    decode(bytes(row), m_array.bigEndian, m_numbers);
    return m_numbers;
}

std::string ArrayRows::text(int row) {
    QStringDecoder::Encoding encoding = QStringDecoder::Utf8;
    if (m_array.type.kind != 'S') {
        encoding = m_array.bigEndian ? QStringDecoder::Utf32BE : QStringDecoder::Utf32LE;
    }
    const QString padded = QStringDecoder(encoding)(QByteArrayView(bytes(row)));
    return padded.section(QChar(0), 0, 0).toStdString();
}

void ArrayRows::finish() {
    bytes(static_cast<int>(m_array.shape.front()) - 1);
    m_input.requireEnd();
}

RawColumn readColumn(StoredArray array, RawColumn column, const Progress& progress, std::optional<int> place) {
    constexpr int widestOneHot = 1000;
    if (array.shape.size() == 2 && array.shape.front() == 1) { // a row vector, as MATLAB saves it
        array.shape = {array.shape.back()};
    }
    ArrayRows rows(array, progress);
    const std::int64_t width = array.rowSize();
    if (place.value_or(0) >= width || width > widestOneHot || (array.type.isText() && width > 1)) {
        throw multiLabelError(array);
    }
    for (int row = 0; row < array.shape.front(); ++row) {
        progress(0);
        if (array.type.isText()) {
            column.addWord(rows.text(row));
        } else if (place.has_value() || width == 1) {
            column.addNumber(rows.numbers(row)[place.value_or(0)]);
        } else {
            column.addNumber(classOfOneHot(rows.numbers(row), array));
        }
    }
    rows.finish();
    return column;
}

} // namespace disenib
