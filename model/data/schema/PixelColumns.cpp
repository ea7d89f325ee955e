#include "model/data/schema/PixelColumns.h"

#include "model/data/pictures/PixelSigns.h"

#include <QRegularExpression>
#include <QSet>

#include <cstring>

// Recognises columns of pixels, puts them in order, and reads them as arrays.
namespace disenib {
namespace {

RawColumns withNumberedNames(const RawColumns& columns) {
    RawColumns numbered;
    for (const RawColumn* column : columns) {
        if (hasDigit(column->name)) {
            numbered.push_back(column);
        }
    }
    return numbered;
}

struct OrderedPixels {
    RawColumns columns;
    Shape shape; // of the image where names such as 1x1 to 28x28 give it, and otherwise that of a flat row
};

// Tools sort and shuffle columns, so pixel2 goes before pixel10 wherever it stands. Names of several stems, such as
// r0, g0 and b0, stay as they are.
OrderedPixels orderedByName(const RawColumns& columns) {
    // Captures the text before the numbers, the row if there is one, the column, and the text after them.
    static const QRegularExpression numbered(R"(^(\D*)(?:(\d{1,6})x)?(\d{1,6})(\D*)$)");
    QSet<QString> stems;
    std::map<std::pair<int, int>, const RawColumn*> byPlace;
    for (const RawColumn* column : columns) {
        const QRegularExpressionMatch match = numbered.match(QString::fromStdString(column->name));
        if (match.hasMatch()) {
            stems << match.captured(1) + '#' + match.captured(4);
            byPlace[{match.captured(2).toInt(), match.captured(3).toInt()}] = column;
        }
    }
    OrderedPixels ordered{columns, {std::ssize(columns)}};
    if (stems.size() != 1 || byPlace.size() != columns.size()) {
        return ordered;
    }
    ordered.columns.clear();
    for (const auto& [place, column] : byPlace) {
        ordered.columns.push_back(column);
    }
    const auto [height, width] = byPlace.rbegin()->first;
    if (std::int64_t{height} * width == std::ssize(columns)) {
        ordered.shape = {height, width, 1};
    }
    return ordered;
}

// Evenly spread over the first `rowCount` rows. What is no number is 0.
cv::Mat1f sampleOfCells(std::span<const RawColumn* const> columns, int rowCount) {
    cv::Mat1f sample(std::min(rowCount, rowsCheckedForPixels), static_cast<int>(columns.size()));
    const int step = rowCount / sample.rows;
    for (int row = 0; row < sample.rows; ++row) {
        for (int column = 0; column < sample.cols; ++column) {
            sample(row, column) = columns[column]->number(row * step);
        }
    }
    cv::patchNaNs(sample);
    return sample;
}

struct CellPlace {
    const RawColumn* column = nullptr;
    int row = 0;
};

// A cell that is no pixel: the last that is no number, or else the first beyond 0 to 255 where next to all others are
// within that.
std::optional<CellPlace> findStrayCell(const RawColumns& pixels) {
    constexpr float lowestPixel = -13; // resampling overshoots
    constexpr float brightestOnUnitScale = 2;
    constexpr double rarity = 100;
    std::optional<CellPlace> lastNoNumber;
    std::optional<CellPlace> firstOutside;
    double outsideCount = 0;
    double byteCount = 0; // of the values that only a scale to 255 has
    for (const RawColumn* column : pixels) {
        const int rowCount = column->holdsBytes() ? std::min(column->size(), rowsCheckedForPixels) : column->size();
        for (int row = 0; row < rowCount; ++row) {
            const float value = column->number(row);
            if (std::isnan(value)) {
                lastNoNumber = CellPlace{column, row};
            } else if (value < lowestPixel || value > 255) {
                firstOutside = firstOutside.value_or(CellPlace{column, row});
                ++outsideCount;
            } else if (value > brightestOnUnitScale) {
                ++byteCount;
            }
        }
    }
    if (lastNoNumber) {
        return lastNoNumber;
    }
    return rarity * outsideCount < byteCount ? firstOutside : std::nullopt;
}

void requirePixels(const RawColumns& pixels, const ParsedData& parsed) {
    if (const std::optional<CellPlace> stray = findStrayCell(pixels)) {
        const Source& source = parsed.sourceOf(stray->row);
        throw Error(translatable("Data", "Row %1, column %2 of \"%3\" holds \"%4\", which is no pixel like the others. "
                                         "If the rows are not images, say so (--kind vectors).")
                        .arg(source.rowNumbers.at(stray->row - source.first))
                        .arg(stray->column->place)
                        .arg(source.name)
                        .arg(stray->column->text(stray->row)));
    }
}

// An ByteStream::Fill that gives a source's cells as floats, row by row.
class CellReader {
public:
    CellReader(RawColumns columns, const Source& source)
        : m_columns(std::move(columns)), m_row(source.first), m_endRow(source.first + source.count) {}

    qint64 operator()(std::span<char> into) {
        std::size_t filled = 0;
        while (filled + sizeof(float) <= into.size() && m_row < m_endRow) {
            const float value = m_columns[m_column]->number(m_row);
            std::memcpy(&into[filled], &value, sizeof value);
            filled += sizeof value;
            ++m_column;
            if (m_column == m_columns.size()) {
                m_column = 0;
                ++m_row;
            }
        }
        return static_cast<qint64>(filled);
    }

private:
    RawColumns m_columns;
    std::size_t m_column = 0;
    int m_row;
    int m_endRow;
};

StoredArray arrayOfSource(const Source& source, const OrderedPixels& pixels) {
    StoredArray array{.name = source.name,
                      .type = {'f', sizeof(float)},
                      .shape = pixels.shape,
                      .holdsBytes = std::ranges::all_of(pixels.columns, &RawColumn::holdsBytes)};
    array.shape.insert(array.shape.begin(), source.count);
    const CellReader fromStart(pixels.columns, source);
    array.open = [name = source.name, fromStart] { return ByteStream(name, fromStart); };
    return array;
}

} // namespace

bool columnsHoldPixels(const RawColumns& columns, int labelCount, InputKind kind, const ParsedData& parsed,
                       const DataOptions& options) {
    constexpr int mostColumnsOfWords = 2;
    static const QRegularExpression pixelName(R"(^(pixels?|pix|px)\W?_?\d|^\d+x\d+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (kind != InputKind::Detected) {
        return kind == InputKind::Images;
    }
    const RawColumns numbered = withNumberedNames(columns);
    if (numbered.size() < leastPixelColumns || 2 * numbered.size() < columns.size()) {
        return false;
    }
    const RawColumn& middle = *numbered[numbered.size() / 2];
    if (pixelName.match(QString::fromStdString(middle.name)).hasMatch()) {
        return true;
    }
    const std::optional<Shape> image = flatImageShape(std::ssize(numbered) - labelCount, options);
    if (!image || std::ranges::count_if(numbered, &RawColumn::hasWords) > mostColumnsOfWords) {
        return false;
    }
    const RawColumns ordered = orderedByName(numbered).columns;
    const auto withoutEnds = std::span(ordered).subspan(labelCount, std::ssize(ordered) - 2 * labelCount);
    return looksLikePixels(sampleOfCells(withoutEnds, parsed.sources.front().count), *image);
}

void setUnnumberedInputsAside(ColumnUses& uses) {
    if (withNumberedNames(columnsWithRole(uses, Role::Input)).size() < leastPixelColumns) {
        return;
    }
    for (ColumnUse& use : uses) {
        if (use.isOpen() && !hasDigit(use.column->name)) {
            use.role = Role::Attribute;
        }
    }
}

std::vector<StoredArray> arraysOfPixelColumns(const RawColumns& columns, const ParsedData& parsed) {
    const OrderedPixels pixels = orderedByName(columns);
    requirePixels(pixels.columns, parsed);
    std::vector<StoredArray> arrays;
    arrays.reserve(parsed.sources.size());
    for (const Source& source : parsed.sources) {
        arrays.push_back(arrayOfSource(source, pixels));
    }
    return arrays;
}

} // namespace disenib
