#pragma once

#include "model/core/Samples.h"
#include "model/system/Progress.h"

#include <opencv2/core.hpp>

// Measures how the glyphs of a set lie in their images, and draws other glyphs the same way.
namespace disenib {

// The defaults are MNIST's. Lengths are in the images' pixels.
struct GlyphForm {
    cv::Size size{28, 28};
    int channels = 1;
    int boxSide = 20;         // a glyph's longest side
    cv::Point centre{14, 14}; // of its mass
    double stroke = 2.4;
    cv::Scalar paper = cv::Scalar::all(0);
    cv::Scalar ink = cv::Scalar::all(255);
    bool standsUpright = true; // most are taller than wide
    double widestInPieces = 0; // width over height, up to which separate marks are one glyph

    [[nodiscard]] Shape shape() const { return {size.height, size.width, channels}; }
    // Whether `image` could be one of the set as it is.
    [[nodiscard]] bool fits(const cv::Mat& image) const;
    // `glyph` is cropped ink, U8 with 0 for none. It is scaled, centred, and thickened if it is thin.
    [[nodiscard]] cv::Mat drawn(const cv::Mat& glyph) const;
};

GlyphForm glyphFormOf(const Samples& images);

// Each image of `pixels`, drawn at `size` as MNIST's digits are, on white or black paper as it was.
Array redrawnGlyphs(const Array& pixels, cv::Size size, const Progress& progress);

} // namespace disenib
