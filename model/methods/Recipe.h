#pragma once

#include "model/core/Plan.h"
#include "model/methods/ClassMap.h"
#include "model/training/torch/Batch.h"

namespace disenib {

// What the encoders make of a batch.
struct BatchCodes {
    Posterior q;
    Tensor t; // a sample of q
    Tensor uMean;
    Tensor u;      // with its noise
    Tensor otherT; // noiseless, of a critic's own batches
    Tensor otherU;
};

// A network that turns the batch into codes. `encode` fills in what `outputs` point to.
struct Encoder {
    std::string network;
    std::function<void()> encode;
    std::map<std::string, Tensor*> outputs;
};

// One named part of the loss. `networks` are those whose weights or codes it reads.
struct Term {
    const char* name;
    double weight; // at 0 it is left out
    std::vector<std::string> networks;
    std::function<Tensor()> loss;
};

// Trains the first of `networks` alone. `gradients` gets the number of the update within the step, from 1.
struct Estimator {
    std::vector<std::string> networks;
    std::function<Parameters(int)> gradients;
};

// A step minimises the weighted sum of the terms, over all networks but the estimators'.
struct Objective {
    std::vector<Encoder> encoders;
    std::vector<Term> terms;
    std::vector<Estimator> estimators;
};

// All that an objective may read. The codes are filled in before any loss that reads them is called.
struct Step {
    const Networks& networks;
    const Schedule& schedule;
    const Batch& batch;
    const ClassMap* map = nullptr; // where the run has one
    bool trainsCritic = true;
    BatchCodes codes;

    // Whether the network's part of the schedule is still going on.
    [[nodiscard]] bool isLearning(const std::string& network) const {
        return schedule.rateShare(networks.architecture->networks.at(network).lastShare) > 0;
    }
};

// All that makes a method. Each file in model/learning/methods defines one.
struct Recipe {
    // `input` is an image's shape, or the length of a row of features.
    Architecture (*networks)(const Settings& settings, const Shape& input, const DataInfo& data);
    Parameters (*firstWeights)(const Shapes& shapes, const at::Generator& generator);
    Objective (*objective)(Step& step);
};

Recipe disenIb();
Recipe publishedDisenIb();
Recipe baseline(const Settings& settings);

inline Recipe recipeOf(const Settings& settings) {
    if (!settings.has(Needs::S)) {
        return baseline(settings);
    }
    return settings.asPublished ? publishedDisenIb() : disenIb();
}

} // namespace disenib
