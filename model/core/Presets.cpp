#include "model/core/Presets.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace disenib {
namespace {

Settings classroom() {
    return {.criticRank = 16};
}

Settings best() {
    Settings settings = classroom();
    settings.independenceWeight = 2.3;
    settings.learningRate = 1.4e-3;
    settings.steps = 18'000;
    settings.tSize = 10;
    settings.tBound = 9;
    settings.tSimplex = true;
    settings.tChannels = 16;
    settings.outerWidth = 128;
    settings.sWidth = 320;
    settings.criticUpdates = 3;
    settings.tGradientShare = 0;
    settings.shift = 1.5;
    settings.rotation = 10;
    settings.zoom = 0.1;
    settings.adversarialEpsilon = 0.08;
    settings.directWeight = 1;
    settings.outlierWeight = 0.3;
    return settings;
}

Settings paper() {
    Settings settings;
    settings.independenceWeight = 0.5;
    settings.reconstructionWeight = 0.012755; // 10 times the error a pixel
    settings.learningRate = settings.criticRate = 1e-4;
    settings.steps = 200'000;
    settings.batchSize = 64;
    settings.tSize = settings.sSize = 16;
    settings.tBound = 0;
    settings.sSigma = 0.1;
    settings.overflowWeight = 10;
    settings.outerWidth = settings.innerWidth = 1024;
    settings.criticWidth = 128;

    settings.criticUpdates = 1;
    settings.tGradientShare = 0.2;
    settings.shift = settings.rotation = settings.zoom = 0;
    return settings;
}

void suitToData(Settings& settings, const DataInfo& data, const Shape& image) {
    // A corner of t's cube for each class. With many classes, two share one unless there are corners to spare.
    const auto bits = static_cast<int>(std::bit_width(static_cast<unsigned>(data.classCount() - 1)));
    settings.tSize = settings.tSimplex ? data.classCount() : bits <= 4 ? std::max(bits, 2) : 2 * bits;

    const auto values = static_cast<double>(image[0] * image[1] * image[2]);
    settings.reconstructionWeight = std::round(1000 * settings.reconstructionWeight * std::sqrt(784 / values)) / 1000;
    settings.tChannels = std::min(image[0], image[1]) >= 16 ? 16 : 0;
    settings.adversarialEpsilon = 0; // one that suits strokes would erase other images' classes
    if (values > 784) {
        // Convolutions cost more for each image, so a run uses fewer images.
        settings.sChannels = settings.tChannels;
        if (values > 4096) { // at a higher rate t saturates early, with two classes in one corner
            settings.learningRate = std::min(settings.learningRate, 1.5e-3);
        }
        settings.batchSize = values > 4096 ? 32 : 64;
        settings.steps = settings.steps * (values > 16384 ? 2 : values > 4096 ? 3 : 4) / 4;
    }
}

} // namespace

const std::vector<Preset>& presetTable() {
    static const std::vector<Preset> table{
        {"classroom", translatable("Presets", "Classroom"),
         translatable("Presets", "Small networks that learn while a class watches."), classroom()},
        {"best", translatable("Presets", "Best"),
         translatable("Presets", "The best figures within ten minutes on two cores."), best()},
        {"paper", translatable("Presets", "Paper"),
         translatable("Presets", "The published sizes and schedule. It takes hours."), paper()},
    };
    return table;
}

Settings presetSettings(const std::string& name, const std::string& method) {
    const auto found = std::ranges::find(presetTable(), name, &Preset::name);
    if (found == presetTable().end()) {
        throw UsageError(translatable("Presets", "There is no preset \"%1\". The presets are: %2.")
                             .arg(name)
                             .arg(listOf(presetTable(), &Preset::name)));
    }
    return withMethod(found->settings, method);
}

Settings presetSettings(const std::string& name, const DataInfo& data, const Shape& image, const std::string& method) {
    Settings settings = presetSettings(name);
    if (!data.holdsDigits && name != "paper") {
        suitToData(settings, data, image);
    }
    return withMethod(settings, method);
}

Settings withMethod(Settings disenIb, const std::string& method) {
    if (!findMethod(method).hasS) {
        disenIb.method = method;
        disenIb.beta = findMethod(method).beta;
        disenIb.tSigma = disenIb.tBound = 0;
        disenIb.tSimplex = false;
    }
    return disenIb;
}

} // namespace disenib
