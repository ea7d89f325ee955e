#pragma once

#include "model/core/Samples.h"

#include <opencv2/core.hpp>

// The signs by which flat rows of numbers show that they are images.
namespace disenib {

inline constexpr int rowsCheckedForPixels = 300;

// The shape of an image that is stored as `count` values in a row: the size in `options`, or else a square.
std::optional<Shape> flatImageShape(std::int64_t count, const DataOptions& options);

// Whether these rows, each with about the values of one `image`, are pixels rather than measurements.
bool looksLikePixels(const cv::Mat1f& rows, const Shape& image);

// Whether they have both signs and no likeness between neighbours, as a network's states have and no picture has.
bool looksLikeStates(const cv::Mat1f& rows);

} // namespace disenib
