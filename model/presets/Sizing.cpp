#include "model/presets/Sizing.h"

#include "model/presets/PresetFiles.h"

#include <bit>
#include <cmath>

// Scales a preset to the number of pixels, columns, rows and classes.
namespace disenib {
namespace {

constexpr double pixelsOfADigit = 784;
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

void sizeCodesForTable(Settings& settings, const DataInfo& data, bool isWide) {
    // Nothing pulls on a table's t, so it is kept narrow: a dimension for each bit of the class, and one to spare.
    const auto bitsOfAClass = static_cast<int>(std::bit_width(static_cast<unsigned>(data.classCount() - 1)));
    settings.tSize = bitsOfAClass + 1;
    if (isWide && data.hasClasses()) { // E_t then learns as a plain classifier does, and overfits less
        settings.tSimplex = true;
        settings.tSize = data.classCount();
    }
    const int widestS = isWide ? 24 : 12;
    settings.sSize = std::clamp(static_cast<int>(data.features.size()), 2, widestS);
}

void weighLossesForTable(Settings& settings, const DataInfo& data) {
    constexpr double fullWeight = 0.18; // of the reconstruction
    constexpr double mostColumnsAtFullWeight = 16;
    const auto columns = static_cast<double>(data.features.size());
    settings.reconstructionWeight =
        roundedSetting(fullWeight * std::min(1.0, std::sqrt(mostColumnsAtFullWeight / columns)));

    // Overfitting grows with the columns for each row, and is worse for a number.
    constexpr double leastPenalty = 0.001;
    constexpr double mostPenalty = 0.05;
    const double penaltyOfASquareTable = data.hasClasses() ? 0.3 : 2;
    const double penalty = penaltyOfASquareTable * columns / data.trainCount;
    settings.weightPenalty = roundedSetting(std::clamp(penalty, leastPenalty, mostPenalty));
}

void sizeScheduleForTable(Settings& settings, int rows, bool isWide) {
    constexpr int leastRowsOfAMediumTable = 2000;
    constexpr int leastRowsOfALongTable = 20'000;
    constexpr double rateGainOfANarrowTable = 2.4;
    if (isWide || rows < leastRowsOfAMediumTable) {
        settings.batchSize = 128;
        settings.steps /= 2;
    } else if (rows < leastRowsOfALongTable) {
        settings.batchSize = 256;
    } else { // the critic sees a faint leak only in a large batch
        settings.batchSize = 512;
        settings.steps = settings.steps * 3 / 4;
        settings.criticMemory = 3;
        settings.independenceWeight = 5;
    }
    if (!isWide) {
        settings.learningRate = roundedSetting(rateGainOfANarrowTable * settings.learningRate);
    }
}

} // namespace

void sizeForGlyphs(Settings& settings, const DataInfo& data, const Shape& image) {
    const auto pixels = static_cast<double>(image[0] * image[1]);
    settings.reconstructionWeight = roundedSetting(settings.reconstructionWeight * std::sqrt(pixelsOfADigit / pixels));
    settings.tSize = std::clamp(data.classCount(), settings.tSize, widestT);
}

void sizeForPictures(Settings& settings, const DataInfo& data, const Shape& image) {
    constexpr int channels = 16;
    constexpr int leastSideToConvolve = 16;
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

void sizeForTable(Settings& settings, const DataInfo& data) {
    constexpr std::size_t mostColumnsOfANarrowTable = 64;
    const bool isWide = data.features.size() > mostColumnsOfANarrowTable;
    sizeCodesForTable(settings, data, isWide);
    weighLossesForTable(settings, data);
    sizeScheduleForTable(settings, data.trainCount, isWide);
}

} // namespace disenib
