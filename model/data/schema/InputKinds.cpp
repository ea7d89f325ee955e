#include "model/data/schema/InputKinds.h"

#include "model/data/pictures/PixelArrays.h"

#include <QRegularExpression>

namespace disenib {
namespace {

constexpr int sampledRows = 300;

// What the user, or the run that the rows are for, has settled.
InputKind askedKind(const ReadContext& reading) {
    const DataOptions& options = reading.options;
    if (reading.request.schema != nullptr) {
        return reading.request.schema->hasImages() ? InputKind::Images : InputKind::Vectors;
    }
    return options.kind != InputKind::Detected                                        ? options.kind
           : options.width > 0 || options.invert.value_or(false) || options.transpose ? InputKind::Images
                                                                                      : reading.kind;
}

void requireNarrow(const QString& name, std::int64_t columns) {
    if (columns > maxFeatures) {
        throw Error(translatable("Data", "\"%1\" has %2 columns, and the limit is %3.")
                        .arg(name)
                        .arg(static_cast<double>(columns))
                        .arg(maxFeatures));
    }
}

cv::Mat1f firstRowsOf(const StoredArray& array, const Progress& progress) {
    cv::Mat1f sample;
    Rows rows(array, progress);
    while (sample.rows < std::min<std::int64_t>({array.shape.front(), sampledRows, 2 + 4'000'000 / array.rowSize()})) {
        sample.push_back(cv::Mat1f(cv::Mat(rows.numbers(sample.rows)).t()));
    }
    return sample;
}

bool hasSeveralSides(const StoredArray& array) {
    return std::count_if(array.shape.begin() + 1, array.shape.end(), [](std::int64_t side) { return side > 1; }) > 1;
}

bool arrayLooksLikePixels(const StoredArray& array, const ReadContext& reading) {
    const std::optional<Shape> image = flatImageShape(array.rowSize(), reading.options);
    return hasSeveralSides(array) || (image && looksLikePixels(firstRowsOf(array, reading.progress), *image));
}

void refuseTokenStates(const StoredArray& array, const ReadContext& reading) {
    const bool isUndecided = reading.request.schema == nullptr && reading.options.kind == InputKind::Detected;
    if (isUndecided && array.shape.size() == 3 && hasSeveralSides(array) && askedKind(reading) != InputKind::Images &&
        (reading.kind == InputKind::Vectors ||
         ((array.kind == 'f' || array.kind == 'V') && looksLikeStates(firstRowsOf(array, reading.progress))))) {
        throw Error(translatable("Data",
                                 "\"%1\" holds %2 vectors of %3 for each sample, as token states do. Give one vector a "
                                 "sample, such as x.mean(axis=1), or say what they are (--kind images or vectors).")
                        .arg(array.name)
                        .arg(static_cast<double>(array.shape[1]))
                        .arg(static_cast<double>(array.shape[2])));
    }
}

void turnArraysIntoColumns(ReadContext& reading) {
    const StoredArray first = reading.sources.front().array.value_or(StoredArray());
    requireNarrow(first.name, first.rowSize());
    requireHoldable(first.name, 4.0 * reading.rowCount() * static_cast<double>(first.rowSize()));
    std::vector<RawColumn> columns(first.rowSize(), {first.key.toStdString(), Role::Input});
    for (std::size_t index = 0; index < columns.size(); ++index) {
        columns[index].name += '[' + std::to_string(index) + ']';
    }
    for (Source& source : reading.sources) {
        const StoredArray array = std::exchange(source.array, std::nullopt).value_or(StoredArray());
        if (array.rowSize() != first.rowSize()) {
            throw Error(translatable("Data", "The vectors in \"%1\" and \"%2\" differ in length.")
                            .arg(first.name)
                            .arg(array.name));
        }
        Rows rows(array, reading.progress);
        cv::Mat1d block(
            0, static_cast<int>(columns.size())); // a column's cells are added together, which spares the cache
        for (int row = 0; row < source.count; ++row) {
            block.push_back(cv::Mat(rows.numbers(row)).reshape(1, 1));
            if (block.rows == 32 || row + 1 == source.count) {
                reading.progress(static_cast<double>(source.first + row) / reading.rowCount());
                for (int index = 0; index < block.cols; ++index) {
                    for (int at = 0; at < block.rows; ++at) {
                        columns[index].addNumber(block(at, index));
                    }
                }
                block.resize(0);
            }
        }
        rows.finish();
    }
    std::ranges::move(reading.columns, std::back_inserter(columns));
    reading.columns = std::move(columns);
}

// Tools sort and shuffle columns, so pixel2 goes before pixel10 wherever it stands. Names of several stems, such as
// r0, g0, b0, stay as they are. It returns the shape that names such as 1x1 to 28x28 give.
Shape orderByName(std::vector<RawColumn*>& pixels) {
    static const QRegularExpression numbered(R"(^(\D*)(?:(\d{1,6})x)?(\d{1,6})(\D*)$)");
    QSet<QString> stems;
    std::map<std::pair<int, int>, RawColumn*> ordered;
    for (RawColumn* column : pixels) {
        if (const QRegularExpressionMatch match = numbered.match(QString::fromStdString(column->name));
            match.hasMatch()) {
            stems << match.captured(1) + '#' + match.captured(4);
            ordered[{match.captured(2).toInt(), match.captured(3).toInt()}] = column;
        }
    }
    if (stems.size() != 1 || ordered.size() != pixels.size()) {
        return {std::ssize(pixels)};
    }
    std::ranges::transform(ordered, pixels.begin(), [](const auto& entry) { return entry.second; });
    const auto [height, width] = ordered.rbegin()->first;
    return std::int64_t{height} * width == std::ssize(pixels) ? Shape{height, width, 1} : Shape{std::ssize(pixels)};
}

// A word is never a pixel. Nor is a value beyond 0 to 255, where next to all others are within that.
void requirePixels(const ReadContext& reading, const std::vector<RawColumn*>& pixels) {
    std::pair<const RawColumn*, int> stray;
    double strays = 0;
    double bright = 0;
    for (const RawColumn* column : pixels) {
        for (int row = 0; row < column->size() && (!column->holdsBytes() || row < sampledRows); ++row) {
            const float value = column->number(row);
            bright += value > 2 && value <= 255 ? 1 : 0;
            if (std::isnan(value) || value < -13 || value > 255) {
                stray = strays++ == 0 || std::isnan(value) ? std::pair(column, row) : stray;
                strays = std::isnan(value) ? -INFINITY : strays;
            }
        }
    }
    if (stray.first != nullptr && 100 * strays < bright) {
        const Source& source = reading.sourceOf(stray.second);
        throw Error(translatable("Data", "Row %1, column %2 of \"%3\" holds \"%4\", which is no pixel like the others. "
                                         "If the rows are not images, say so (--kind vectors).")
                        .arg(source.rowNumbers.at(stray.second - source.first))
                        .arg(stray.first->place)
                        .arg(source.name)
                        .arg(stray.first->text(stray.second)));
    }
}

// A source's rows of these columns, as if they were an array in a file.
StoredArray arrayOf(const Source& source, const std::vector<RawColumn*>& pixels, Shape shape) {
    shape.insert(shape.begin(), source.count);
    const auto open = [pixels, name = source.name, first = source.first, end = source.first + source.count] {
        return Input(name, [=, row = first, column = std::size_t{0}](std::span<char> into) mutable {
            std::size_t done = 0;
            for (; done + sizeof(float) <= into.size() && row < end; done += sizeof(float)) {
                const float value = pixels[column]->number(row);
                std::memcpy(&into[done], &value, sizeof value);
                if (++column == pixels.size()) {
                    column = 0;
                    ++row;
                }
            }
            return static_cast<qint64>(done);
        });
    };
    StoredArray array{source.name, 'f', sizeof(float), shape, open};
    array.holdsBytes = std::ranges::all_of(pixels, &RawColumn::holdsBytes);
    return array;
}

} // namespace

bool hasNumberedName(const RawColumn& column) {
    return column.name.find_first_of("0123456789") != std::string::npos;
}

void settleKindOfArrays(ReadContext& reading) {
    const std::optional<StoredArray>& array = reading.sources.front().array;
    const InputKind asked = askedKind(reading);
    if (!array) {
        if (reading.sources.front().image && asked == InputKind::Vectors) {
            throw Error(
                translatable("Data", "\"%1\" holds pictures, which cannot be read as vectors.").arg(reading.path));
        }
        return;
    }
    refuseTokenStates(*array, reading);
    reading.kind = asked != InputKind::Detected            ? asked
                   : arrayLooksLikePixels(*array, reading) ? InputKind::Images
                                                           : InputKind::Vectors;
    reading.kind == InputKind::Images ? readArraysAsImages(reading) : turnArraysIntoColumns(reading);
}

bool columnsLookLikePixels(const ReadContext& reading, const std::vector<RawColumn*>& columns, int spare) {
    static const QRegularExpression pixelName(R"(^(pixels?|pix|px)\W?_?\d|^\d+x\d+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (const InputKind asked = askedKind(reading); asked != InputKind::Detected) {
        return asked == InputKind::Images;
    }
    std::vector<RawColumn*> pixels;
    std::ranges::copy_if(columns, std::back_inserter(pixels),
                         [](const RawColumn* column) { return hasNumberedName(*column); });
    if (pixels.size() < 4 || 2 * pixels.size() < columns.size()) {
        return false;
    }
    if (pixelName.match(QString::fromStdString(pixels[pixels.size() / 2]->name)).hasMatch()) {
        return true;
    }
    const std::optional<Shape> image = flatImageShape(std::ssize(pixels) - spare, reading.options);
    orderByName(pixels);
    const int count = reading.sources.front().count;
    cv::Mat1f sample(std::min(count, sampledRows),
                     static_cast<int>(pixels.size()) - 2 * spare); // either end may be the label
    for (int row = 0; image && row < sample.rows; ++row) {
        for (int column = 0; column < sample.cols; ++column) {
            sample(row, column) = pixels[column + spare]->number(row * (count / sample.rows));
        }
    }
    cv::patchNaNs(sample);
    return image && std::ranges::count_if(pixels, &RawColumn::hasWords) <= 2 && looksLikePixels(sample, *image);
}

void settleKindOfColumns(ReadContext& reading) {
    if (reading.sources.front().image) {
        return;
    }
    std::vector<RawColumn*> inputs = reading.withRole(Role::Input);
    reading.kind = columnsLookLikePixels(reading, inputs, 0) ? InputKind::Images : InputKind::Vectors;
    if (reading.kind == InputKind::Vectors) {
        return requireNarrow(reading.path, std::ssize(inputs));
    }
    if (std::ranges::count_if(inputs, [](const RawColumn* column) { return hasNumberedName(*column); }) >= 4) {
        for (RawColumn* column : inputs) {
            column->role = hasNumberedName(*column) || column->isChosen ? Role::Input : Role::Attribute;
        }
        inputs = reading.withRole(Role::Input);
    }
    const Shape shape = orderByName(inputs);
    requirePixels(reading, inputs);
    for (Source& source : reading.sources) {
        source.array = arrayOf(source, inputs, shape);
    }
    readArraysAsImages(reading);
}

} // namespace disenib
