#include "model/presets/PresetParts.h"
#include "model/presets/Presets.h"

#include <bit>
#include <cmath>

// Suits a preset to a table, or to pictures with a number.
namespace disenib {
namespace {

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

void suitToTable(Settings& settings, const DataInfo& data, const Shape& /*row*/) {
    applyKind(settings, "other");
    applyKind(settings, "tables");
    constexpr std::size_t mostColumnsOfANarrowTable = 64;
    const bool isWide = data.features.size() > mostColumnsOfANarrowTable;
    sizeCodesForTable(settings, data, isWide);
    weighLossesForTable(settings, data);
    sizeScheduleForTable(settings, data.trainCount, isWide);
    if (!data.hasClasses()) {
        applyKind(settings, "number");
    }
}

void suitToPicturesWithANumber(Settings& settings, const DataInfo& data, const Shape& image) {
    applyKind(settings, "other");
    sizeForPictures(settings, data, image);
    applyKind(settings, "number");
    applyKind(settings, "pictures-with-a-number");
}

const bool hasTablePresets =
    presetRules.add(Needs::Rows, suitToTable) && presetRules.add(Needs::Number, suitToPicturesWithANumber);

} // namespace
} // namespace disenib
