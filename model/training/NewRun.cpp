#include "model/training/NewRun.h"

#include "model/core/Sampling.h"
#include "model/presets/Presets.h"
#include "model/system/Platform.h"

#include <algorithm>
#include <random>

// Puts a run together from a plan and its data, and compares a stored run with this data and this machine.
namespace disenib {
namespace {

// The length of a row, or an image's width × height × channels.
std::string inputSizeText(const Samples& samples) {
    const Shape shape = samples.inputShape();
    if (shape.size() == 1) {
        return std::to_string(shape[0]);
    }
    return std::to_string(shape[1]) + "×" + std::to_string(shape[0]) + "×" + std::to_string(shape[2]);
}

// 256 bits, as decimal text. It does not come from the seed, which anyone can guess.
std::string newSecret() {
    constexpr int wordCount = 8;
    std::random_device system;
    std::string secret;
    for (int word = 0; word < wordCount; ++word) {
        secret += std::to_string(system());
    }
    return secret;
}

} // namespace

Samples galleryOf(const Dataset& data) {
    constexpr int mostValues = 12'000'000; // large samples take more room in the file, so there are fewer of them
    constexpr int leastSamples = 400;
    constexpr int mostSamples = 2000;
    const int size = std::clamp(mostValues / data.test.inputSize(), leastSamples, mostSamples);
    Samples gallery = stratifiedSample(data.test, size);
    gallery.sourceRows = {};
    gallery.groups = {};
    return gallery;
}

Run newRun(const Engine& engine, const Plan& plan, const Dataset& data) {
    Settings settings = fittedTo(plan.initial(), data.info);
    if (settings.threads == 0) {
        settings.threads = std::min(usableCores(), mostTaskThreads);
    }
    Run run;
    run.plan = Plan(settings, plan.changes());
    run.architecture =
        std::make_shared<const Architecture>(engine.architecture(settings, data.test.inputShape(), data.info));
    run.data = data.info;
    run.secret = newSecret();
    run.gallery = galleryOf(data);
    return run;
}

void requireSameData(const Run& run, const Dataset& data) {
    if (data.test.inputShape() != run.gallery.inputShape() || data.info.targetSize() != run.data.targetSize()) {
        throw Error(translatable("Run", "\"%1\" does not fit this run: it has %2 values a sample and %3 for the "
                                        "target, and the run has %4 and %5.")
                        .arg(data.info.location)
                        .arg(inputSizeText(data.test))
                        .arg(data.info.targetSize())
                        .arg(inputSizeText(run.gallery))
                        .arg(run.data.targetSize()));
    }
    if (data.info.fingerprint != run.data.fingerprint) {
        throw Error(translatable("Run", "\"%1\" does not hold the samples that this run was trained on: the "
                                        "fingerprints differ. Its %2 training and %3 test samples came from \"%4\".")
                        .arg(data.info.location)
                        .arg(run.data.trainCount)
                        .arg(run.data.testCount)
                        .arg(run.data.location));
    }
}

std::optional<Text> unknownSettingsNote(const UnknownSettings& settings) {
    if (settings.empty()) {
        return std::nullopt;
    }
    std::string keys;
    for (const auto& [key, value] : settings) {
        if (!keys.empty()) {
            keys += ", ";
        }
        keys += key;
    }
    return translatable("Training", "These settings no longer exist, so training goes on in today's way: %1.")
        .arg(keys);
}

std::optional<Text> exactnessWarning(const Engine& engine, const Run& run, Device device) {
    if (!run.unknownSettings.empty()) {
        return unknownSettingsNote(run.unknownSettings);
    }
    if (device == Device::Cuda && run.forkStep > run.step()) {
        return translatable("Training", "A GPU adds in no fixed order, so this fork will not retrace its run exactly.");
    }
    if (run.machine.empty() || run.machine == engine.machine(device)) {
        return std::nullopt;
    }
    return translatable("Training",
                        "This run was trained with another build, processor or device (%1). It continues, but "
                        "may differ from an unbroken run.")
        .arg(run.machine);
}

} // namespace disenib
