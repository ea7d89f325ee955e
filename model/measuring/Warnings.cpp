#include "model/measuring/Warnings.h"

#include "model/core/Ways.h"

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

bool isEnoughForAProbe(double learnedCount, double scoredCount, int classCount) {
    constexpr int leastLearnedInAClass = 50;
    constexpr int leastScored = 200;
    return learnedCount >= leastLearnedInAClass * classCount && scoredCount >= leastScored;
}

bool canJudgeSwaps(double judgeAccuracy, const Metrics& metrics) {
    constexpr double leastAccuracy = 0.5; // below it, most of its readings of real samples are wrong
    return judgeAccuracy >= leastAccuracy && !isNearChance(judgeAccuracy, metrics);
}

Metrics supportedFigures(Metrics live, const Run& run) {
    constexpr double clearShare = 0.1; // of H(Y), or of one nat for a number
    const DataInfo& data = run.data;
    if (!trainsCritic(run, run.plan.at(static_cast<int>(live.step)))) {
        live.iSTCritic = NAN;
    }
    if (isEnoughForAProbe(data.trainCount, data.testCount, data.targetSize())) {
        return live;
    }
    const double clearLeak = clearShare * (data.hasClasses() ? live.hY : 1);
    if (live.noiselessLeak < clearLeak) {
        live.noiselessLeak = live.noiselessLeakAccuracy = live.noiselessLeakR2 = NAN;
    }
    if (live.iSTAudit < clearLeak || std::isnan(live.noiselessLeak)) {
        live.iSTAudit = live.labelLeakAccuracy = live.leakR2 = NAN;
    }
    return live;
}

std::optional<Text> whyUnknown(const Metrics& metrics, double Metrics::*figure) {
    const bool hasS = !std::isnan(metrics.reconstructionMse);
    if (!hasS || !std::isnan(metrics.*figure)) {
        return std::nullopt;
    }
    constexpr std::array leakFigures{
        &Metrics::iSTAudit,      &Metrics::labelLeakAccuracy,     &Metrics::leakR2,
        &Metrics::noiselessLeak, &Metrics::noiselessLeakAccuracy, &Metrics::noiselessLeakR2};
    if (std::ranges::count(leakFigures, figure) > 0 && std::isnan(metrics.iSTAudit)) {
        return translatable("Warnings", "The leak is unknown: there are too few samples for a probe to find one.");
    }
    if ((figure == &Metrics::swapAccuracy && !std::isnan(metrics.swapJudgeAccuracy)) ||
        (figure == &Metrics::swapCorrelation && !std::isnan(metrics.swapJudgeCorrelation))) {
        return translatable(
            "Warnings",
            "Whether the swaps work is unknown: the network that judges them misreads too many real samples.");
    }
    return std::nullopt;
}

std::vector<Text> warningsOf(const Metrics& metrics) {
    constexpr double leastVariety = 0.1; // drawings that follow their sources have half of the real variety or more
    const std::vector<std::pair<bool, Text>> checks{
        {metrics.variety < leastVariety,
         translatable("Warnings",
                      "The drawings are blank, or all alike within a class, so the swaps show nothing of s. "
                      "Train for longer, lower the learning rate, or check the pictures in the preview.")},
        {predictsNothing(metrics),
         translatable("Warnings", "The model predicts no better than guessing, so its other figures mean little. Check "
                                  "the labels, or lower the learning rate.")},
        {metrics.iTY < -0.05, translatable("Warnings", "The bound on I(T;Y) is below 0, so it found nothing: the model "
                                                       "is confidently wrong on held-out samples.")},
        {!std::isnan(metrics.swapAccuracy) && isNearChance(metrics.swapJudgeAccuracy, metrics),
         translatable("Warnings", "The classifier that judges the swaps is no better than guessing on real samples, so "
                                  "the swap figure means nothing.")},
        {nearCeiling(metrics.iXT, metrics.iXTCeiling),
         translatable(
             "Warnings",
             "I(X;T) is close to the most that this many held-out samples can show. The true value may be higher.")},
        {metrics.isIncomplete,
         translatable("Warnings",
                      "The audit is incomplete, and may read too low. Measure the run again with its data.")}};
    std::vector<Text> warnings;
    for (const auto& [applies, warning] : checks) {
        if (applies) {
            warnings.push_back(warning);
        }
    }
    for (const auto figure : {&Metrics::iSTAudit, &Metrics::swapAccuracy, &Metrics::swapCorrelation}) {
        if (const std::optional<Text> reason = whyUnknown(metrics, figure)) {
            warnings.push_back(*reason);
        }
    }
    return warnings;
}

} // namespace disenib
