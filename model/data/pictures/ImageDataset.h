#pragma once

#include "model/data/formats/ParsedData.h"

namespace disenib {

// Reads the sources' images into the two splits, at the size that they train at.
class ImageGatherer {
public:
    // Throws Error if `count` images would not fit.
    ImageGatherer(ReadContext& reading, double count);

    // False if the picture could not be read.
    bool add(const Source& source, int index, int split);

    // U8 [N, height, width, channels] for each split.
    std::array<Array, 2> take();

private:
    const ReadContext& m_reading;
    Shape m_shape;
    std::array<QByteArray, 2> m_pixels; // their growth moves no memory
};

} // namespace disenib
