#pragma once

#include "model/measuring/KnownSwaps.h"
#include "model/measuring/torch/SwapJudge.h"

// The swap test: R draws each test sample's s with another target, and the judge should read that target.
namespace disenib {

struct SwapResults {
    double realScore; // Target::judgeScore(), of the real test samples
    double swapScore; // and of the swaps
    double blur;
    SwapScores known;
};

// `s` is of the test samples.
SwapResults testSwaps(const Networks& networks, const Dataset& data, const Tensor& s, const Classifier& judge,
                      const Progress& progress);

void setSwapFigures(Metrics& metrics, const SwapResults& results, const Target& target);

} // namespace disenib
