#pragma once

#include "model/data/formats/ParsedData.h"
#include "model/data/pictures/PixelScale.h"

// The part of a schema that says how images are stored, and at what size they are read.
namespace disenib {

// How the values of one row of an array make an image.
struct PixelLayout {
    Shape shape;           // height, width, and 1, 3 or 4 channels
    bool isPlanar = false; // each channel lies whole before the next
};

struct ImageSize {
    bool isTransposed = false;
    Shape stored;            // height, width and channels, after any transposing
    Shape read;              // the same after scaling
    std::vector<Text> notes; // on both. The report has them after those on the split.
};

struct ImageSchema {
    // Both have an entry for each source, or none where the sources hold pictures.
    std::vector<StoredArray> arrays;
    std::vector<PixelLayout> layouts;

    // Where the format or a run fixes them. Measuring them may take a pass through all images, so it waits until the
    // limits have been checked.
    std::optional<PixelScale> scaleOfArrays;
    std::optional<PixelScale> sharesOfFiles; // as DataInfo::black and white

    ImageSize size;
};

// These two leave the size to chooseImageSize().
ImageSchema schemaOfPictures(const LoadRequest& request);
// `white` is that of the format, if it has one. Throws Error for an array that holds no images.
ImageSchema schemaOfPixelArrays(const std::vector<StoredArray>& arrays, std::optional<double> white,
                                const LoadRequest& request, std::vector<Text>& notes);

// Throws Error if the sources' images differ in size.
ImageSize chooseImageSize(const ImageSchema& images, const ParsedData& parsed, const LoadRequest& request);

} // namespace disenib
