#include "model/core/Warnings.h"

namespace disenib {

bool isNearChance(double accuracy, const Metrics& metrics) {
    const double chance = metrics.chanceAccuracy;
    return accuracy < chance + std::max(0.05 * (1 - chance), 2 * std::sqrt(chance * (1 - chance) / metrics.testCount));
}

bool predictsNothing(const Metrics& metrics) {
    const double aucError = 1 / std::sqrt(12 * (1 - metrics.chanceAccuracy) * metrics.testCount);
    const bool knowsSomething = metrics.iTY > 0.05 * metrics.hY || metrics.auc > 0.5 + std::max(0.05, 3 * aucError);
    return (isNearChance(metrics.accuracy, metrics) && !knowsSomething) || metrics.r2 < 0.02;
}

bool isIncomplete(const Metrics& metrics) {
    return !std::isnan(metrics.swapAccuracy) && std::isnan(metrics.noiselessLeak);
}

std::vector<Text> warningsOf(const Metrics& metrics) {
    const std::vector<std::pair<bool, Text>> checks{
        {predictsNothing(metrics),
         translatable("Warnings", "The model predicts no better than guessing, so its other figures mean little. Check "
                                  "the labels, or lower the learning rate.")},
        {metrics.iTY < -0.05, translatable("Warnings", "The bound on I(T;Y) is below 0, so it found nothing: the model "
                                                       "is confidently wrong on held-out samples.")},
        {isNearChance(metrics.swapJudgeAccuracy, metrics),
         translatable("Warnings", "The classifier that judges the swaps is no better than guessing on real samples, so "
                                  "the swap figure means nothing.")},
        {nearCeiling(metrics.iXT, metrics.iXTCeiling),
         translatable(
             "Warnings",
             "I(X;T) is close to the most that this many held-out samples can show. The true value may be higher.")},
        {isIncomplete(metrics),
         translatable("Warnings",
                      "The audit is incomplete, and may read too low. Measure the run again with its data.")}};
    std::vector<Text> warnings;
    for (const auto& [applies, warning] : checks) {
        if (applies) {
            warnings.push_back(warning);
        }
    }
    return warnings;
}

} // namespace disenib
