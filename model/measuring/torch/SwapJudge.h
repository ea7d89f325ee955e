#pragma once

#include "model/measuring/torch/Information.h"

namespace disenib {

// A small network that learns the target from real inputs only, and shares nothing with the model. It reads features.
// It depends on the data alone, so the judges of the last few data sets are kept. Any thread may ask for one.
Classifier swapJudgeFor(const Networks& networks, const Dataset& data, const Progress& progress);

struct Judgement {
    double score; // the accuracy, or for a number the correlation
    double grey;  // pixels between 0.2 and 0.8, for each unit of ink
};

// `inputs` are stored ones, and `y` is what the judge should read in them.
Judgement judgementOf(const Classifier& judge, const Input& input, const Tensor& inputs, const Tensor& y,
                      const Progress& progress);

} // namespace disenib
