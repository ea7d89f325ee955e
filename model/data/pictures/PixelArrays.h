#pragma once

#include "model/data/formats/ParsedData.h"

namespace disenib {

// The shape of an image that is stored as `count` values in a row: the size in `options`, or else a square.
std::optional<Shape> flatImageShape(std::int64_t count, const DataOptions& options);

// Whether these first rows, each of about an image's values, are pixels rather than measurements.
bool looksLikePixels(const cv::Mat1f& rows, const Shape& image);

// Whether they have both signs and no likeness between neighbours, as a network's states have and no picture has.
bool looksLikeStates(const cv::Mat1f& rows);

// The values that stand for black and for white, in images that span `low` to `high`.
using Scale = std::pair<double, double>;
Scale scaleFor(double low, double high, ReadContext& reading);

// Gives each source a way to read its array as images. All share one scale.
void readArraysAsImages(ReadContext& reading);

} // namespace disenib
