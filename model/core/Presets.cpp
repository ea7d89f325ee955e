#include "model/core/Presets.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "model/core/Pose.h"

namespace disenib {
namespace {

Settings classroom() {
    return {.criticRank = 16};
}

void shapeStyle(Settings& settings, int pose) {
    settings.pose = pose;
    settings.tGradientShare = 0;
    settings.traitWeight = 0.5;
    settings.sSize = pose == strokePose ? 14 : 6;
    settings.sSigma = pose == strokePose ? 0.4 : 0.26;
    settings.independenceWeight = 2.6;
    settings.momentShare = 0.45;
    settings.lengthShare = 0.005;
    settings.criticMemory = 4;
    settings.criticUpdates = 2;
    settings.criticRate = 4e-3;
    settings.absoluteShare = 0.4;

    if (pose == strokePose) {
        settings.reconstructionWeight = 0.14;
        settings.greyWeight = 0.07;
        settings.blendWeight = 0.03;
        settings.variantImages = 80;
        settings.leastImages = 64'000;
    }
}

void shapeClassroom(Settings& settings, int pose) {
    shapeStyle(settings, pose);
    if (pose != strokePose) {
        return;
    }
    settings.steps = 2300;
    settings.learningRate = 4.7e-3;
    settings.warmupSteps = 30;
    settings.decayShare = 0.7;
    settings.reconstructorMomentum = 0.9;
    settings.tChannels = 8; // convolutions need half the steps, and read real handwriting better
    settings.outerWidth = 64;
    settings.innerWidth = 48;
    settings.sWidth = 224;
    settings.criticWidth = 96;
    settings.criticMemory = 8;
    settings.independenceWeight = 3.2;
    settings.momentShare = 0.1;
    settings.lengthShare = 0;
    settings.greyWeight = 0.08;
}

void shapeBest(Settings& settings, int pose) {
    shapeStyle(settings, pose);
    settings.independenceWeight = 4;
    settings.momentShare = 0.15;
    settings.lengthShare = 0.002;
    settings.criticWidth = 256;
    settings.criticMemory = 5;
    settings.variantImages = 0; // they can take I(T;Y) below the published figure
    settings.criticRate = 2e-3;
    if (pose == strokePose) {
        settings.sSize = 20;
        settings.blendWeight = 0.02;
    }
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

void correctPaper(Settings& settings, int /*pose*/) {
    settings.asPublished = true;
    settings.reconstructionWeight *= 4; // their pixels span [-1, 1]
    settings.overflowWeight /= 2;       // they take one mean over both codes
    settings.tGradientShare = 1;
    settings.neighbourRadius = 1;
}

// The critic of the shaped presets, which keeps up with E_s, against the target itself.
void guardTarget(Settings& settings) {
    settings.criticReadsLabel = true;
    settings.criticMemory = 4;
    settings.criticUpdates = 2;
    settings.criticWidth = 64;
    settings.criticRate = 8e-3;
    settings.adversarialEpsilon = settings.directWeight = settings.outlierWeight = 0;
}

double rounded(double value) {
    return std::round(1e4 * value) / 1e4;
}

void suitToVectors(Settings& settings, const DataInfo& data) {
    const auto columns = static_cast<double>(data.features.size());
    const bool isWide = columns > 64;
    const bool isSmall = data.trainCount < 2000;
    guardTarget(settings);
    settings.outerWidth = settings.innerWidth = 128;
    settings.sWidth = 0;
    settings.sSize = std::clamp(static_cast<int>(columns), 2, isWide ? 24 : 12);
    settings.sSigma = 0.42;
    settings.independenceWeight = 4;
    settings.reconstructionWeight = rounded(0.18 * std::min(1.0, std::sqrt(16 / columns)));
    settings.weightPenalty =
        rounded(std::clamp((data.hasClasses() ? 0.3 : 2) * columns / data.trainCount, 0.001, 0.05));
    settings.batchSize = isWide || isSmall ? 128 : 256;
    settings.steps /= isWide || isSmall ? 2 : 1;
    if (!isWide && data.trainCount >= 20'000) { // the critic sees a faint leak only in a large batch
        settings.batchSize = 512;
        settings.steps = settings.steps * 3 / 4;
        settings.criticMemory = 3;
        settings.independenceWeight = 5;
    }
    if (!isWide) {
        settings.learningRate = rounded(2.4 * settings.learningRate);
    } else if (data.hasClasses()) { // E_t then learns as a plain classifier does, and overfits less
        settings.tSimplex = true;
        settings.tSize = data.classCount();
        settings.tBound = 9;
        settings.directWeight = 1;
    }
}

// Any change to an image may change its number, so nothing is augmented.
void suitToNumber(Settings& settings, const DataInfo& data, const Shape& image) {
    settings.tSize = 2;
    settings.tBound = 0; // a tanh saturates, and then predicts nothing
    settings.tSigma = 0.1;
    if (data.hasImages()) {
        guardTarget(settings);
        settings.shift = settings.rotation = settings.zoom = 0;
        settings.tChannels = valueCount(image) > 784 ? settings.tChannels : 0;
        settings.sSize = 16;
        settings.sSigma = 0.36;
        settings.independenceWeight = 4;
        settings.reconstructionWeight = rounded(1.2 * settings.reconstructionWeight);
        settings.criticWidth = 96;
        settings.absoluteShare = 0.4;
        settings.greyWeight = 0.07;
        settings.steps = settings.steps * 3 / 4;
    }
}

void suitToImages(Settings& settings, const Shape& image) {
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

void suitToData(Settings& settings, const DataInfo& data, const Shape& inputShape) {
    // A corner of t's cube for each class. With many classes, two share one unless there are corners to spare.
    const auto bits = static_cast<int>(std::bit_width(static_cast<unsigned>(data.classCount() - 1)));
    settings.tSize = settings.tSimplex ? data.classCount() : bits <= 4 ? std::max(bits, 2) : 2 * bits;
    data.hasImages() ? suitToImages(settings, inputShape) : suitToVectors(settings, data);
    if (!data.hasClasses()) {
        suitToNumber(settings, data, inputShape);
    }
}

} // namespace

const std::vector<Preset>& presetTable() {
    static const std::vector<Preset> table{
        {"classroom", translatable("Presets", "Classroom"),
         translatable("Presets", "Small networks that learn while a class watches."), classroom(), shapeClassroom},
        {"best", translatable("Presets", "Best"),
         translatable("Presets", "The best figures within ten minutes on two cores."), best(), shapeBest},
        {"paper", translatable("Presets", "Paper"),
         translatable("Presets", "The published sizes and schedule. It takes hours."), paper(), correctPaper},
    };
    return table;
}

namespace {

const Preset& findPreset(const std::string& name) {
    const auto found = std::ranges::find(presetTable(), name, &Preset::name);
    if (found == presetTable().end()) {
        throw UsageError(translatable("Presets", "There is no preset \"%1\". The presets are: %2.")
                             .arg(name)
                             .arg(listOf(presetTable(), &Preset::name)));
    }
    return *found;
}

Settings shaped(Settings settings, const Preset& preset, int pose, Recipe recipe) {
    if ((pose != 0 || preset.name == "paper") && recipe == Recipe::Current) {
        preset.update(settings, pose);
    }
    return settings;
}

} // namespace

Settings presetSettings(const std::string& name, const std::string& method, Recipe recipe) {
    return withMethod(shaped(findPreset(name).plain, findPreset(name), strokePose, recipe), method, recipe);
}

Settings presetSettings(const std::string& name, const DataInfo& data, const Shape& image, const std::string& method,
                        Recipe recipe) {
    Settings settings = findPreset(name).plain;
    if (!data.holdsDigits && name != "paper") {
        suitToData(settings, data, image);
    }
    const int pose = data.holdsDigits                                                 ? strokePose
                     : data.location == shapesData && data.suits(Suits::ImageClasses) ? objectPose
                                                                                      : 0;
    return fittedTo(withMethod(shaped(settings, findPreset(name), pose, recipe), method, recipe), data);
}

Suits suitsOf(const Setting& setting) {
    static const std::map<Suits, std::set<std::string>> keys{
        {Suits::Images, {"t_channels", "s_channels", "shift", "rotation", "zoom", "absolute_share", "grey_weight"}},

        {Suits::Classes, {"t_simplex", "direct_weight"}},
        {Suits::Number, {"prediction_loss"}},
        {Suits::ImageClasses,
         {"pose", "trait_weight", "blend_weight", "variant_images", "least_images", "adversarial_epsilon",
          "outlier_weight"}}};
    const auto found =
        std::ranges::find_if(keys, [&](const auto& entry) { return entry.second.contains(setting.key); });
    return found == keys.end() ? Suits::All : found->first;
}

Settings fittedTo(Settings settings, const DataInfo& data) {
    for (const Setting& setting : settingsTable()) {
        if (!data.suits(suitsOf(setting))) {
            setting.set(settings, 0);
        }
    }
    settings.predictionLoss = std::max(settings.predictionLoss, data.hasClasses() ? 0 : squaredLoss);
    return settings;
}

Settings withMethod(Settings disenIb, const std::string& method, Recipe recipe) {
    if (!findMethod(method).hasS) {
        disenIb.method = method;
        disenIb.beta = findMethod(method).beta;
        disenIb.tSigma = disenIb.tBound = 0;
        disenIb.tSimplex = false;
        disenIb.nibPenalty =
            recipe == Recipe::Current && findMethod(method).ownNoise == Noise::Shared ? meanDivergencePenalty : 0;
    }
    return disenIb;
}

} // namespace disenib
