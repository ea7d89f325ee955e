#pragma once

#include "model/core/Samples.h"

#include <opencv2/core.hpp>

// Measures some of a set's images, and tells from that what kind of thing they show.
namespace disenib {

// Each has one value for every measured image that is not blank.
struct LookMeasures {
    std::vector<double> plainShares; // of the border
    std::vector<double> groundTones; // from 0 to 255
    std::vector<double> inkTones;
    std::vector<double> thicknesses; // the width of the thickest part, over the object's longest side
    std::vector<double> flatnesses;  // how evenly the inside has the ink's full strength, up to 1
    std::vector<double> hueSpreads;  // how far the colours are from being shades of one
    std::vector<cv::Vec4d> places;   // of the object's middle, in units of its longest side
    std::vector<cv::Vec4d> colours;  // the object's mean colour
    std::vector<int> labels;
};

LookMeasures measureLook(const Samples& images);

// docs/data.md has the rules.
Look::Kind kindOf(const LookMeasures& measures);

// Whether the images have a plain ground that is lighter than what stands on it.
bool hasLightGround(const LookMeasures& measures, Look::Kind kind);

} // namespace disenib
