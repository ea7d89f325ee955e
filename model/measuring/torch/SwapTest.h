#pragma once

#include "model/audit/torch/Scores.h"
#include "model/measuring/KnownSwaps.h"
#include "model/networks/Networks.h"

// The swap test: R draws each test sample's s with another target, and the judge should read that target.
namespace disenib {

// A small network that learns the target from real inputs only, and shares nothing with the model. It reads features.
// It depends on the data alone, so the judges of the last few data sets are kept. Any thread may ask for one.
Classifier swapJudgeFor(const Networks& networks, const Dataset& data, const Progress& progress);
// Its weights, as Dataset::swapJudge has them.
Array trainSwapJudge(const Networks& networks, const Dataset& data, const Progress& progress);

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
