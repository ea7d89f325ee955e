#include "tests/support/Stripes.h"

#include "model/core/Random.h"
#include "model/engine/TorchEngine.h"

namespace disenib {
namespace {

Samples stripeImages(int count) {
    constexpr int side = 6;
    Random random(count, Stream::Split);
    std::vector<std::uint8_t> pixels;
    std::vector<int> labels;
    for (int image = 0; image < count; ++image) {
        labels.push_back(image % 3);
        for (int pixel = 0; pixel < side * side; ++pixel) {
            pixels.push_back(random.below(60) + (pixel / side == 2 * labels.back() ? 190 : 0));
        }
    }
    return {{ElementType::U8, {count, side, side, 1}, pixels}, {ElementType::I32, {count}, labels}};
}

} // namespace

Settings tinySettings(int steps) {
    Settings settings{.independenceWeight = 2.2,
                      .predictionWeight = 1,
                      .reconstructionWeight = 0.1,
                      .learningRate = 3.3e-3,
                      .tSigma = 1,
                      .sSigma = 0.26,
                      .criticRate = 3e-3,
                      .shift = 1};
    settings.steps = steps;
    settings.threads = 1;
    settings.batchSize = 16;
    settings.outerWidth = settings.innerWidth = settings.criticWidth = 8;
    settings.tSize = settings.sSize = 2;
    settings.classMap = true;
    return settings;
}

Dataset stripes() {
    return {
        {"stripes", "stripes-fingerprint", {"top", "middle", "bottom"}, 120, 30}, stripeImages(120), stripeImages(30)};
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
