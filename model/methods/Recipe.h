#pragma once

#include "model/core/Plan.h"
#include "model/methods/ClassMap.h"
#include "model/training/torch/Batch.h"

// What a method gives the trainer: its networks, their first weights, and the loss of each step.
namespace disenib {

// What the encoders make of a batch. Each fills in only its own members.
struct BatchCodes {
    Posterior q;
    Tensor t;    // a sample of q
    Tensor read; // I64 [B]: C, the class that D reads in the noiseless t
    Tensor uMean;
    Tensor u;      // with its noise
    Tensor shownU; // noiseless and with no gradient, by the encoder whose codes are shown
    Tensor otherT; // noiseless, of a critic's own batches
    Tensor otherU;
};

// What is known when a step's terms are chosen. It has no weights and no codes, so a loss cannot get them from here.
struct StepInfo {
    const Architecture& architecture;
    const Schedule& schedule;
    const Batch& batch;
    bool trainsCritic = true;

    // Whether the network's part of the schedule is still going on.
    [[nodiscard]] bool isLearning(const std::string& network) const {
        return schedule.rateShare(architecture.networks.at(network).lastShare) > 0;
    }
};

// What a loss reads. It has the weights and the codes of just those networks that its term declares. Reading any other
// throws, so no gradient is dropped in silence.
struct Step : StepInfo {
    Networks networks;
    BatchCodes codes;
    const ClassMap* map = nullptr; // where the run has one
};

// A network that turns the batch into codes.
struct Encoder {
    std::string network;
    std::function<BatchCodes(const Step&)> encode;
};

// One named part of the loss.
struct Term {
    const char* name;
    double weight; // at 0 it is left out
    std::vector<std::string> networks;
    std::function<Tensor(const Step&)> loss;
};

// Trains the first of `networks` alone. `round` counts its updates within the step, from 1.
struct Estimator {
    std::vector<std::string> networks;
    std::function<Parameters(const Step&, int round)> gradients;
};

// A step minimises the weighted sum of the terms, over all networks but the estimators'.
struct Objective {
    std::vector<Encoder> encoders;
    std::vector<Term> terms;
    std::vector<Estimator> estimators;
};

struct Recipe {
    // `input` is an image's shape, or the length of a row of features.
    Architecture (*networks)(const Settings& settings, const Shape& input, const DataInfo& data);
    Parameters (*firstWeights)(const Shapes& shapes, const at::Generator& generator);
    Objective (*objective)(const StepInfo& step);
    // What its critic, if it has one, makes of I(S;T) from the true pairs of `u` and `partner`.
    double (*criticEstimate)(const Networks& networks, const Tensor& u, const Tensor& partner) = nullptr;
    // The share of the learning rate at a step. Without this, the rate warms up and then falls to 0.
    double (*rateShare)(int step) = nullptr;
};

// A method's file calls one of these as the program starts, under the name in Method::recipe. The second is for runs
// that train as published. Both return true.
bool addRecipe(const std::string& name, const Recipe& recipe);
bool addPublishedRecipe(const std::string& name, const Recipe& recipe);

const Recipe& recipeOf(const Settings& settings);

} // namespace disenib
