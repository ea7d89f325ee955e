#pragma once

#include "model/core/Text.h"

#include <array>

// The figures that say how well scores tell outliers apart.
namespace disenib {

// How well scores tell the run's own test images, the positives, from outliers.
struct Detection {
    std::vector<double> inScores;
    std::vector<double> outScores;
    std::vector<std::array<double, 2>> roc; // false and true positive rates, one point for each distinct score
    double fprAt95Tpr = 0;
    double auroc = 0;
    double auprIn = 0;
    double auprOut = 0;
    double detectionError = 0;
};

struct DetectionFigure {
    const char* key;
    double Detection::*member;
    Text label;
    Text explanation;
};
const std::vector<DetectionFigure>& detectionFigures();

Detection detectionOf(std::vector<double> inScores, std::vector<double> outScores);

} // namespace disenib
