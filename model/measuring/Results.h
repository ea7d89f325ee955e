#pragma once

#include "model/audit/Audit.h"
#include "model/measuring/Evaluation.h"

// The slow measurements that are stored beside a recorded run.
namespace disenib {

// The strengths at which the Claims page attacks a model.
inline constexpr std::array attackStrengths{0.0, 0.05, 0.1, 0.15, 0.2, 0.3};

// What the Claims and Audit pages measure of a run when they open. A recording brings these along, so that its pages
// are filled at once.
struct Results {
    std::vector<Robustness> attacks; // these two are on Run::liveSample(), by the standard protocol
    Detection noiseDetection;
    Generalisation generalisation;
    std::map<std::string, std::vector<Finding>> findings; // by the code's name, for each of its fields
};

// It needs a run on images in classes, and takes minutes.
Results measureResults(const Engine& engine, const Run& run, const Dataset& data, const Progress& progress);

} // namespace disenib
