#include "model/presets/Presets.h"

#include "model/graph/Pose.h"

#include <algorithm>
#include <bit>
#include <cmath>

// All the rules by which a preset follows the data are in this file.
namespace disenib {
namespace {

double rounded(double value) {
    return std::round(1e4 * value) / 1e4;
}

// Data other than digits gets no pose, wider layers, and a longer, slower schedule.
void leaveDigits(Settings& settings, const DataInfo& data) {
    settings.pose = settings.variantImages = 0;
    settings.absoluteShare = settings.adversarialEpsilon = 0;
    settings.steps = std::max(settings.steps, 3200);
    settings.learningRate = std::min(settings.learningRate, 3.3e-3);
    settings.outerWidth = 256;
    settings.innerWidth = 128;
    settings.sWidth = settings.sWidth > settings.outerWidth ? settings.sWidth : 0;
    settings.sSize = 12;
    settings.tSize = std::clamp(data.classCount(), 2, 16); // a dimension for each class; more than 16 gain nothing
}

// With no class map, s needs noise, and a critic that keeps up with E_s.
void relyOnCritic(Settings& settings, double noise, int width) {
    settings.sSigma = noise;
    settings.independenceWeight = 4;
    settings.criticMemory = 4;
    settings.criticWidth = width;
    settings.criticRate = 8e-3;
}

void suitToImages(Settings& settings, const Shape& image) {
    const auto values = static_cast<double>(valueCount(image));
    settings.reconstructionWeight = std::round(100 * std::sqrt(784 / values)) / 1000;
    settings.tChannels = std::min(image[0], image[1]) >= 16 ? 16 : 0;
    if (values > 784) { // convolutions cost more for each image, so a run uses fewer images
        settings.sChannels = settings.tChannels;
        settings.batchSize = values > 4096 ? 32 : 64;
        settings.steps = settings.steps * (values > 16384 ? 2 : values > 4096 ? 3 : 4) / 4;
    }
    if (values > 4096) { // large images train unsteadily at a higher rate
        settings.learningRate = std::min(settings.learningRate, 1.5e-3);
    }
}

void suitToRows(Settings& settings, const DataInfo& data) {
    const auto columns = static_cast<double>(data.features.size());
    const bool isWide = columns > 64;
    const bool isSmall = data.trainCount < 2000;
    relyOnCritic(settings, 0.42, 64);
    settings.outerWidth = 128;
    settings.sWidth = 0;
    // Nothing pulls on a table's t, so it is kept narrow: a dimension for each bit of the class, and one to spare.
    settings.tSize = static_cast<int>(std::bit_width(static_cast<unsigned>(data.classCount() - 1))) + 1;
    settings.sSize = std::clamp(static_cast<int>(columns), 2, isWide ? 24 : 12);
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
    }
}

void suitToNumber(Settings& settings, const DataInfo& data, const Shape& image) {
    settings.tSize = 2;
    settings.tSigma = 0.1;
    if (data.hasImages()) {
        relyOnCritic(settings, 0.36, 96);
        settings.shift = 0; // any change to an image may change its number
        settings.tChannels = valueCount(image) > 784 ? settings.tChannels : 0;
        settings.sSize = 16;
        settings.reconstructionWeight = rounded(1.2 * settings.reconstructionWeight);
        settings.absoluteShare = 0.4;
        settings.steps = settings.steps * 3 / 4;
    }
}

// Glyphs keep the networks of digits, with a longer and gentler schedule.
void suitToGlyphs(Settings& settings, const DataInfo& data, const Shape& image) {
    constexpr double pixelsOfADigit = 784;
    const auto pixels = static_cast<double>(image[0] * image[1]);
    settings.reconstructionWeight = rounded(0.14 * std::sqrt(pixelsOfADigit / pixels));
    settings.steps = std::max(settings.steps, 1700);
    settings.learningRate = std::min(settings.learningRate, 4.7e-3);
    settings.absoluteShare = std::max(settings.absoluteShare, 0.32);
    settings.tSize = std::clamp(data.classCount(), settings.tSize, 16);
    if (!data.holdsDigits) {
        settings.variantImages = 0;
    }
    if (image[2] == 3) { // s also holds the ink's colour, and the error is summed over three channels
        settings.pose = tintedPose;
        settings.sSize += 3;
        settings.reconstructionWeight = rounded(0.6 * settings.reconstructionWeight);
    }
}

void suitToShapes(Settings& settings) {
    settings.pose = objectPose;
    settings.sSize = 4; // two places, a size and a rotation. A spare one gives the class away.
    settings.absoluteShare = 0.4;
    settings.reconstructionWeight = 0.1;
}

// One pose has nearly the same outline in every character, so an s that sees only that lines up across the classes.
void suitToCharacters(Settings& settings) {
    relyOnCritic(settings, 0.22, 128);
    settings.criticMemory = 8;
    settings.predictionWeight = settings.independenceWeight; // or the critic would drive the class out of t too
    settings.classMap = false;
    settings.sOutline = true;
    settings.sChannels = 0;
    settings.sWidth = std::max(settings.sWidth, 256);
    settings.sSize = 12;
    settings.reconstructionWeight = 0.1;
    settings.steps = std::max(settings.steps, 3000);
    settings.batchSize = 32;
    settings.learningRate = 1.5e-3;
    // The colours give the class away, so t needs little.
    settings.tChannels = std::min(settings.tChannels, 8);
    settings.outerWidth = 32;
    settings.innerWidth = 32;
    settings.shift = 0;
}

void suitToData(Settings& settings, const DataInfo& data, const Shape& inputShape) {
    if (data.look.kind == Look::Kind::Glyphs && data.hasClasses()) {
        suitToGlyphs(settings, data, inputShape);
        return;
    }
    leaveDigits(settings, data);
    data.hasImages() ? suitToImages(settings, inputShape) : suitToRows(settings, data);
    if (!data.hasClasses()) {
        suitToNumber(settings, data, inputShape);
    } else if (data.look.kind == Look::Kind::FlatShapes) {
        suitToShapes(settings);
    } else if (data.look.kind == Look::Kind::Characters) {
        suitToCharacters(settings);
    }
}

} // namespace

const std::vector<Preset>& presetTable() {
    static const std::vector<Preset> table{
        {"classroom", translatable("Presets", "Classroom"),
         translatable("Presets", "Small networks that learn while a class watches.")},
        {"best", translatable("Presets", "Best"),
         translatable("Presets", "The best figures within ten minutes on two cores.")},
        {"paper", translatable("Presets", "Paper"),
         translatable("Presets", "The published sizes and schedule. It takes hours.")},
    };
    return table;
}

Settings presetSettings(const std::string& name, const std::string& method) {
    // CMake writes this from the preset files, so that the core needs no JSON reader.
    static const std::map<std::string, std::map<std::string, std::string>> files{
#include "PresetValues.inc"
    };
    if (!files.contains(name)) {
        throw UsageError(translatable("Presets", "There is no preset \"%1\". The presets are: %2.")
                             .arg(name)
                             .arg(listOf(presetTable(), &Preset::name)));
    }
    Settings settings;
    for (const auto& [key, text] : files.at(name)) {
        findSetting(key).set(settings, findSetting(key).parse(text));
    }
    return withMethod(settings, method);
}

Settings presetSettings(const std::string& name, const DataInfo& data, const Shape& inputShape,
                        const std::string& method) {
    Settings settings = presetSettings(name);
    const bool isAsInTheFile = data.holdsDigits || settings.asPublished;
    if (!isAsInTheFile) {
        suitToData(settings, data, inputShape);
    }
    return fittedTo(withMethod(settings, method), data);
}

Settings fittedTo(Settings settings, const DataInfo& data) {
    for (const Setting& setting : settingsTable()) {
        if (!data.has(setting.needs)) {
            setting.set(settings, 0);
        }
    }
    settings.predictionLoss = data.hasClasses() ? 0 : std::max(settings.predictionLoss, squaredLoss);
    return settings;
}

Settings withMethod(Settings disenIb, const std::string& method) {
    if (!findMethod(method).hasS) {
        disenIb.method = method;
        disenIb.beta = findMethod(method).beta;
        disenIb.tSigma = 0;
        disenIb.nibPenalty = findMethod(method).ownNoise == Noise::Shared ? meanDivergencePenalty : 0;
    }
    return disenIb;
}

} // namespace disenib
