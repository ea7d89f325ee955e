#include "tests/support/Stripes.h"

#include "model/core/Random.h"
#include "model/engine/TorchEngine.h"

// Draws the stripes, and trains on them.
namespace disenib {
namespace {

Samples stripeImages(int count) {
    constexpr int side = 6;
    constexpr int noiseRange = 60;
    constexpr int stripeBrightness = 190;
    Random random(count, Stream::Split);
    std::vector<std::uint8_t> pixels;
    std::vector<int> labels;
    for (int image = 0; image < count; ++image) {
        const int label = image % 3;
        labels.push_back(label);
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const bool isOnStripe = pixel / side == 2 * label;
            pixels.push_back(random.below(noiseRange) + (isOnStripe ? stripeBrightness : 0));
        }
    }
    return {{ElementType::U8, {count, side, side, 1}, pixels}, {ElementType::I32, {count}, labels}};
}

} // namespace

Settings tinySettings(int steps) {
    return {.independenceWeight = 2.2,
            .classMap = true,
            .predictionWeight = 1,
            .reconstructionWeight = 0.1,
            .learningRate = 3.3e-3,
            .steps = steps,
            .batchSize = 16,
            .threads = 1,
            .tSize = 2,
            .tSigma = 1,
            .outerWidth = 8,
            .innerWidth = 8,
            .sSize = 2,
            .sSigma = 0.26,
            .criticWidth = 8,
            .criticRate = 3e-3,
            .shift = 1};
}

Dataset stripes() {
    const DataInfo info{.location = "stripes",
                        .fingerprint = "stripes-fingerprint",
                        .classNames = {"top", "middle", "bottom"},
                        .trainCount = 120,
                        .testCount = 30};
    return {info, stripeImages(info.trainCount), stripeImages(info.testCount)};
}

Run newRun(const Plan& plan, const Dataset& data) {
    return newRun(TorchEngine(), plan, data);
}

Run runOnStripes(const Settings& settings) {
    return newRun(Plan(settings), stripes());
}

Run trained(const Engine& engine, Run run, const Dataset& data, int lastStep, Device device) {
    Training training(engine, std::move(run), data, device);
    while (training.step() < std::min(lastStep, training.run().plan.lastStep())) {
        training.advance();
    }
    training.record();
    return training.run();
}

} // namespace disenib
