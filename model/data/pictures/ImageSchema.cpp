#include "model/data/pictures/ImageSchema.h"

#include "model/data/formats/ArrayRows.h"
#include "model/data/pictures/PixelSigns.h"

// Guesses where an array has its channels, and chooses the size to train at.
namespace disenib {
namespace {

// Lines that lie next to each other look alike. In planes they are one width apart, and pixel by pixel three widths.
bool looksPlanar(const StoredArray& array, int width, const Progress& progress) {
    constexpr std::int64_t checkedImages = 50;
    constexpr double clearlySmoother = 0.8;
    ArrayRows rows(array, progress);
    double roughnessByPlane = 0;
    double roughnessByPixel = 0;
    for (int row = 0; row < std::min(array.shape.front(), checkedImages); ++row) {
        const cv::Mat values(rows.numbers(row));
        const int length = values.rows - 3 * width;
        const cv::Mat start = values.rowRange(0, length);
        roughnessByPlane += cv::norm(start, values.rowRange(width, width + length), cv::NORM_L1);
        roughnessByPixel += cv::norm(start, values.rowRange(3 * width, values.rows), cv::NORM_L1);
    }
    return roughnessByPlane < clearlySmoother * roughnessByPixel;
}

PixelLayout layoutOfFlatRows(const StoredArray& array, const LoadRequest& request, std::vector<Text>& notes) {
    const std::optional<Shape> shape = flatImageShape(array.rowSize(), request.options);
    if (!shape) {
        throw Error(translatable("Data",
                                 "The images in \"%1\" have %2 values each, which make no square. Give "
                                 "their size (--size WIDTHxHEIGHT), or say that they are no images (--kind vectors).")
                        .arg(array.name)
                        .arg(static_cast<double>(array.rowSize())));
    }
    if (shape->at(2) == 1) {
        return {*shape};
    }
    if (looksPlanar(array, static_cast<int>(shape->at(1)), request.progress)) {
        notes.push_back(translatable("Data", "Each row was read as a red, a green and a blue plane."));
        return {.shape = *shape, .isPlanar = true};
    }
    notes.push_back(translatable("Data", "Each row was read as red, green and blue, pixel by pixel."));
    return {*shape};
}

PixelLayout pixelLayoutOf(const StoredArray& array, const LoadRequest& request, std::vector<Text>& notes) {
    const Shape sides(array.shape.begin() + 1, array.shape.end());
    if (sides.size() <= 1) {
        return layoutOfFlatRows(array, request, notes);
    }
    if (sides.size() == 2) {
        return {{sides[0], sides[1], 1}};
    }
    if (sides.size() == 3) {
        const bool endsInChannels = sides[2] == 1 || sides[2] == 3;
        if (sides[0] == 1 || (sides[0] == 3 && !endsInChannels)) {
            return {.shape = {sides[1], sides[2], sides[0]}, .isPlanar = true};
        }
        if (endsInChannels || sides[2] == 4) {
            return {sides};
        }
    }
    throw Error(translatable("Data", "\"%1\" holds volumes, films, or pictures that have not 1, 3 or 4 channels. Keep "
                                     "one channel, as x[..., 0] does, or read all values as a vector (--kind vectors).")
                    .arg(array.name));
}

// Without a fourth channel, which is blended away.
Shape shapeOfSource(std::size_t index, const ImageSchema& images, const ParsedData& parsed) {
    Shape shape = images.layouts.empty() ? parsed.sources[index].imageShape : images.layouts[index].shape;
    shape[2] = std::min<std::int64_t>(shape[2], 3);
    return shape;
}

Shape commonShapeOf(const ImageSchema& images, const ParsedData& parsed) {
    const QString& firstName = parsed.sources.front().name;
    Shape shape = shapeOfSource(0, images, parsed);
    for (std::size_t index = 1; index < parsed.sources.size(); ++index) {
        if (shapeOfSource(index, images, parsed) != shape) {
            throw Error(translatable("Data", "The images in \"%1\" and \"%2\" differ in size.")
                            .arg(firstName)
                            .arg(parsed.sources[index].name));
        }
    }
    if (std::min(shape[0], shape[1]) < 2) {
        throw Error(
            translatable("Data", "The images in \"%1\" have a side of 1 pixel. It must be 2 or more.").arg(firstName));
    }
    return shape;
}

// The size in the options, or else the largest that trains.
Shape scaledShapeOf(const Shape& stored, const DataOptions& options) {
    if (options.width > 0) {
        return {options.height, options.width, stored[2]};
    }
    const std::int64_t longest = std::max(stored[0], stored[1]);
    if (longest <= maxImageSide) {
        return stored;
    }
    const auto scaled = [longest](std::int64_t side) {
        return std::max<std::int64_t>(2, (side * maxImageSide + longest / 2) / longest);
    };
    return {scaled(stored[0]), scaled(stored[1]), stored[2]};
}

Text scalingNote(const ImageSize& size, const DataOptions& options) {
    const Text note =
        options.width > 0
            ? translatable("Data", "The images were scaled from %1×%2 to %3×%4.")
            : translatable("Data", "The images were scaled down from %1×%2 to %3×%4, the largest size that trains.");
    return note.arg(static_cast<double>(size.stored[1]))
        .arg(static_cast<double>(size.stored[0]))
        .arg(static_cast<double>(size.read[1]))
        .arg(static_cast<double>(size.read[0]));
}

} // namespace

ImageSchema schemaOfPictures(const LoadRequest& request) {
    ImageSchema images;
    if (request.run != nullptr && request.run->white > request.run->black && request.purpose == Purpose::Training) {
        images.sharesOfFiles = PixelScale{request.run->black, request.run->white};
    }
    return images;
}

ImageSchema schemaOfPixelArrays(const std::vector<StoredArray>& arrays, std::optional<double> white,
                                const LoadRequest& request, std::vector<Text>& notes) {
    ImageSchema images{.arrays = arrays};
    for (const StoredArray& array : arrays) {
        images.layouts.push_back(pixelLayoutOf(array, request, notes));
        // An array that lacks even its first image is refused before its columns raise any question.
        ArrayRows(array, request.progress).bytes(0);
    }
    if (white) {
        images.scaleOfArrays = PixelScale{0, *white};
    }
    return images;
}

ImageSize chooseImageSize(const ImageSchema& images, const ParsedData& parsed, const LoadRequest& request) {
    const DataOptions& options = request.options;
    ImageSize size{.isTransposed = options.transpose.value_or(parsed.report.transposed),
                   .stored = commonShapeOf(images, parsed)};
    if (size.isTransposed) {
        std::swap(size.stored[0], size.stored[1]);
        size.notes.push_back(translatable("Data", "The images were transposed."));
    }
    size.read = scaledShapeOf(size.stored, options);
    if (request.purpose == Purpose::Encoding) {
        const bool isRedrawnFromFullSize = request.run->look.isRedrawn && options.width == 0;
        if (!isRedrawnFromFullSize) {
            size.read = request.runImageShape;
            return size;
        }
        size.read[2] = request.runImageShape[2];
    }
    if (size.read[0] != size.stored[0] || size.read[1] != size.stored[1]) {
        size.notes.push_back(scalingNote(size, options));
    }
    return size;
}

} // namespace disenib
