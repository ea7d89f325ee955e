#include "model/presets/PresetParts.h"

#include <nlohmann/json.hpp>

#include <cmath>

// Reads the preset files' JSON, and scales a preset to the number of pixels and of classes.
namespace disenib {
namespace {

const nlohmann::json& presetFile(const std::string& name) {
    // CMake joins the files into one JSON object, under their paths.
    static const nlohmann::json files = nlohmann::json::parse(
#include "PresetFiles.inc"
    );
    return files.at(name + ".json");
}

// A setting's value is a number, a switch, or the name of a choice.
double valueIn(const nlohmann::json& json, const Setting& setting) {
    if (json.is_string()) {
        return setting.parse(json.get<std::string>());
    }
    if (json.is_boolean()) {
        return json.get<bool>() ? 1 : 0;
    }
    return json.get<double>();
}

// The setting's new value, by one section of a kind's file.
double combined(const std::string& section, const Setting& setting, double before, double given) {
    if (section == "at_least") {
        return std::max(before, given);
    }
    if (section == "at_most") {
        return std::min(before, given);
    }
    if (section == "times") {
        return setting.isInteger() ? std::floor(given * before) : roundedSetting(given * before);
    }
    return given;
}

void applySection(Settings& settings, const std::string& section, const nlohmann::json& values) {
    for (const auto& entry : values.items()) {
        const Setting& setting = findSetting(entry.key());
        const double before = setting.get(settings);
        const double given = valueIn(entry.value(), setting);
        setting.set(settings, combined(section, setting, before, given));
    }
}

constexpr double pixelsOfADigit = 784;
constexpr int leastSideToConvolve = 16;
constexpr int widestT = 16; // t gets a dimension for each class, but more than these gain nothing

// Convolutions cost more for each image, so a run on larger images uses fewer of them.
void sizeBatchesAndSteps(Settings& settings, double values) {
    constexpr double mostOfAMediumImage = 4096;
    constexpr double mostOfALargeImage = 16'384;
    constexpr double steadyRate = 1.5e-3; // large images train unsteadily at a higher one
    settings.batchSize = 64;
    if (values > mostOfAMediumImage) {
        settings.batchSize = 32;
        settings.learningRate = std::min(settings.learningRate, steadyRate);
        settings.steps = values > mostOfALargeImage ? settings.steps / 2 : settings.steps * 3 / 4;
    }
}

} // namespace

Settings readPreset(const std::string& name) {
    Settings settings;
    applySection(settings, "set", presetFile(name));
    return settings;
}

void applyKind(Settings& settings, const std::string& kind) {
    const nlohmann::json& file = presetFile("kinds/" + kind);
    for (const char* section : {"set", "at_least", "at_most", "times"}) {
        if (file.contains(section)) {
            applySection(settings, section, file.at(section));
        }
    }
}

double roundedSetting(double value) {
    constexpr double decimals = 1e4;
    return std::round(decimals * value) / decimals;
}

void sizeForGlyphs(Settings& settings, const DataInfo& data, const Shape& image) {
    const auto pixels = static_cast<double>(image[0] * image[1]);
    settings.reconstructionWeight = roundedSetting(settings.reconstructionWeight * std::sqrt(pixelsOfADigit / pixels));
    settings.tSize = std::clamp(data.classCount(), settings.tSize, widestT);
}

// Pictures that vary in more ways get a wider s, more components, and an error that counts for more.
void sizeForPhotographs(Settings& settings, const DataInfo& data, const Shape& image) {
    constexpr double natsOfADimension = 5; // what the mean picture's error costs beside the other terms
    constexpr double leastVariance = 1e-3;
    constexpr double componentsOfADimension = 12;
    constexpr double weightsOfRsLastLayer = 460'000; // which take most of a step's time
    constexpr int widestS = 32;
    const auto inSteps = [](double size, int least, int most) {
        return std::clamp(32 * static_cast<int>(size / 32), least, most);
    };
    const auto values = static_cast<double>(valueCount(image));
    const double dimensions = data.look.dimensions;
    const double errorOfMeans = values * std::max(data.look.variance, leastVariance);
    const double weight = natsOfADimension * std::max(dimensions, 4.0) / errorOfMeans;
    settings.reconstructionWeight = roundedSetting(std::min(weight, 10.0));
    settings.tSize = std::clamp(data.classCount(), 2, widestT);
    settings.sSize = std::clamp(static_cast<int>(dimensions), 2, widestS);
    settings.sComponents = inSteps(componentsOfADimension * dimensions, 32, 256);
    settings.sWidth = inSteps(weightsOfRsLastLayer / values, 64, std::max(256, 2 * settings.sComponents));
    if (settings.sWidth > 256) { // wide layers need smaller steps
        settings.learningRate /= 2;
    }
    if (std::min(image[0], image[1]) < leastSideToConvolve) { // a long picture may have been shrunk to that
        settings.tChannels = 0;
    }
}

void sizeForPictures(Settings& settings, const DataInfo& data, const Shape& image) {
    constexpr int channels = 16;
    const auto values = static_cast<double>(valueCount(image));
    const bool isLargerThanADigit = values > pixelsOfADigit;
    // The error is a sum over the pixels. Its weight is 0.1 at a digit's size, and keeps three decimals.
    settings.reconstructionWeight = std::round(100 * std::sqrt(pixelsOfADigit / values)) / 1000;
    settings.tSize = std::clamp(data.classCount(), 2, widestT);
    if (settings.sComponents > 0) { // they, and the wide layers after them, are for glyphs
        settings.sComponents = 0;
        settings.sWidth = 0; // which gives s the widths of t
    }
    const bool convolves =
        std::min(image[0], image[1]) >= leastSideToConvolve && (data.hasClasses() || isLargerThanADigit);
    settings.tChannels = convolves ? channels : 0;
    if (isLargerThanADigit) {
        settings.sChannels = settings.tChannels;
        sizeBatchesAndSteps(settings, values);
    }
}

} // namespace disenib
