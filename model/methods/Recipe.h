#pragma once

#include "model/kernels/Tensors.h"
#include "model/methods/ClassMap.h"
#include "model/run/Objective.h"

// What a method gives the trainer: its networks, their first weights, and its objective.
namespace disenib {

// One step's B samples and all of its randomness, on the training device. Each draw depends only on the seed and the
// step, so the result does not depend on the order of the step's tasks.
struct Batch {
    int step = 0;
    int seed = 0;
    Tensor x;         // [B, features]
    Tensor y;         // [B]: I64 classes, or F32 numbers
    Tensor classes;   // [B, classes], one-hot. For a number they are its quantiles.
    Tensor augmented; // x, as E_t trains on it
    Tensor tNoise;    // [B, t_size], standard normal
    Tensor sNoise;    // [B, s_size], the same, for a method with s

    // These are undefined where the run, or this step, has no use for them.
    Tensor attackStart; // [B / 2, features], from -1 to 1, for adversarial training
    Tensor scrambling;  // an order of the features, for training on outliers
    Tensor traits;      // [B, tied pose dimensions]: standard scores within each row's class
    Tensor blendShares; // [rows, 1], from 0 to 1, for training R on blends of classes

    std::function<Tensor(std::int64_t count)> otherInputs; // like x, of so many samples that are drawn afresh

    // Further standard normal values. Each use in a step has a `purpose` of its own, from 0 to 31.
    [[nodiscard]] Tensor noise(const Shape& shape, int purpose) const {
        constexpr std::int64_t purposeCount = 32;
        const at::Generator generator = generatorFrom({seed, Stream::OtherNoise, purposeCount * step + purpose});
        return sendTo(x.device(), at::randn(shape, generator));
    }
};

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

    // Each of them, under a name that no weight has.
    [[nodiscard]] std::array<std::pair<const char*, Tensor*>, 10> members();
    void add(BatchCodes some); // those that are defined
};

// What a loss reads. It has the weights and the codes of just those networks that the loss declares. Reading any other
// throws, so no gradient is dropped in silence, and no weight is read while another thread updates it.
struct Step {
    const Run& run; // its networks and its data, with none of its weights
    const Schedule& schedule;
    const Batch& batch;
    Networks networks;
    BatchCodes codes;
    const ClassMap* map = nullptr; // where the run has one

    // Whether the network's part of the schedule is still going on.
    [[nodiscard]] bool isLearning(const std::string& network) const {
        return schedule.rateShare(run.architecture->networks.at(network).lastShare) > 0;
    }
};

// Trains the first of `networks` by a loss of its own, and reads the weights of the others and all the codes. `round`
// counts its updates within the step, from 1.
struct Estimator {
    std::vector<std::string> networks;
    std::function<Parameters(const Step&, int round)> gradients;
};

using Encode = BatchCodes (*)(const Step&);

struct Recipe {
    // `input` is an image's shape, or the length of a row of features.
    Architecture (*networks)(const Settings& settings, const Shape& input, const DataInfo& data);
    Parameters (*firstWeights)(const Shapes& shapes, const at::Generator& generator);
    std::map<std::string, Encode> encoders; // by their networks
    Objective (*objective)(const Run& run, const Schedule& schedule);
    std::vector<Estimator> (*estimators)(const Step& step) = nullptr;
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
