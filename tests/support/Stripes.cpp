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

Settings plainSettings() {
    return {.independenceWeight = 2.2,
            .predictionWeight = 1,
            .reconstructionWeight = 0.1,
            .learningRate = 3.3e-3,
            .steps = 3200,
            .batchSize = 128,
            .tSize = 4,
            .tSigma = 1,
            .outerWidth = 256,
            .innerWidth = 128,
            .sSize = 12,
            .sSigma = 0.26,
            .criticWidth = 128,
            .criticRate = 3e-3,
            .shift = 1};
}

Settings tinySettings(int steps) {
    Settings settings = plainSettings();
    settings.steps = steps;
    settings.threads = 1;
    settings.batchSize = 16;
    settings.outerWidth = settings.innerWidth = settings.criticWidth = 8;
    settings.tSize = settings.sSize = 2;
    settings.way = Way::Bounds;
    return settings;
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
