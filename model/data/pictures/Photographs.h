#pragma once

#include "model/core/Samples.h"

// How much the pictures of one class vary, and the size at which photographs train.
namespace disenib {

// Up to 60 pictures of each of the first 20 classes, which are enough for dimensionsOf().
Samples fewOfEachClass(const Samples& images);

inline constexpr double manyDimensions = 14; // digits have 9, and a typeface's Chinese characters 16 to 22

// In about how many ways the pictures of one class vary. It compares all pairs of a class.
double dimensionsOf(const Samples& images);

// Shrinks large photographs, and measures them for their recipe. A run's data is scaled as it was for that run.
void settlePhotographs(Dataset& data, const DataOptions& options, const DataInfo* run);

} // namespace disenib
