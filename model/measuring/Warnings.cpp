#include "model/measuring/Warnings.h"

#include "model/core/Ways.h"
#include "model/training/ActiveNetworks.h"

// Compares figures with what guessing and sampling error would give.
namespace disenib {
namespace {

bool isLeakFigure(double Metrics::*figure) {
    constexpr std::array leakFigures{
        &Metrics::iSTAudit,      &Metrics::labelLeakAccuracy,     &Metrics::leakR2,
        &Metrics::noiselessLeak, &Metrics::noiselessLeakAccuracy, &Metrics::noiselessLeakR2};
    return std::ranges::find(leakFigures, figure) != leakFigures.end();
}

} // namespace

bool isNearChance(double accuracy, const Metrics& metrics) {
    constexpr double leastShareOfTheWay = 0.05;
    const double chance = metrics.chanceAccuracy;
    const double samplingError = std::sqrt(chance * (1 - chance) / metrics.testCount);
    return accuracy < chance + std::max(leastShareOfTheWay * (1 - chance), 2 * samplingError);
}

bool predictsNothing(const Metrics& metrics) {
    constexpr double leastShareOfEntropy = 0.05;
    constexpr double leastAucAboveGuessing = 0.05;
    constexpr double leastR2 = 0.02;
    // A figure that the target lacks is NaN, and so fails each comparison.
    const double aucError = 1 / std::sqrt(12 * (1 - metrics.chanceAccuracy) * metrics.testCount);
    const bool hasInformation = metrics.iTY > leastShareOfEntropy * metrics.hY;
    const bool ranksClasses = metrics.auc > 0.5 + std::max(leastAucAboveGuessing, 3 * aucError);
    const bool guessesClasses = isNearChance(metrics.accuracy, metrics) && !hasInformation && !ranksClasses;
    const bool guessesNumber = metrics.r2 < leastR2;
    return guessesClasses || guessesNumber;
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
        live.noiselessLeak = NAN;
        live.noiselessLeakAccuracy = NAN;
        live.noiselessLeakR2 = NAN;
    }
    if (live.iSTAudit < clearLeak || std::isnan(live.noiselessLeak)) {
        live.iSTAudit = NAN;
        live.labelLeakAccuracy = NAN;
        live.leakR2 = NAN;
    }
    return live;
}

std::optional<Text> whyUnknown(const Metrics& metrics, double Metrics::*figure) {
    const bool hasS = !std::isnan(metrics.reconstructionMse);
    if (!hasS || !std::isnan(metrics.*figure)) {
        return std::nullopt;
    }
    if (isLeakFigure(figure) && std::isnan(metrics.iSTAudit)) {
        return translatable("Warnings", "The leak is unknown: there are too few samples for a probe to find one.");
    }
    const bool hadClassJudge = figure == &Metrics::swapAccuracy && !std::isnan(metrics.swapJudgeAccuracy);
    const bool hadNumberJudge = figure == &Metrics::swapCorrelation && !std::isnan(metrics.swapJudgeCorrelation);
    if (hadClassJudge || hadNumberJudge) {
        return translatable(
            "Warnings",
            "Whether the swaps work is unknown: the network that judges them misreads too many real samples.");
    }
    return std::nullopt;
}

std::vector<Text> warningsOf(const Metrics& metrics) {
    constexpr double leastVariety = 0.1; // drawings that follow their sources have half of the real variety or more
    constexpr double clearlyNegativeNats = -0.05;
    std::vector<Text> warnings;
    if (metrics.variety < leastVariety) {
        warnings.push_back(translatable(
            "Warnings", "The drawings are blank, or all alike within a class, so the swaps show nothing of s. "
                        "Train for longer, lower the learning rate, or check the pictures in the preview."));
    }
    if (predictsNothing(metrics)) {
        warnings.push_back(translatable(
            "Warnings", "The model predicts no better than guessing, so its other figures mean little. Check "
                        "the labels, or lower the learning rate."));
    }
    if (metrics.iTY < clearlyNegativeNats) {
        warnings.push_back(translatable("Warnings", "The bound on I(T;Y) is below 0, so it found nothing: the model "
                                                    "is confidently wrong on held-out samples."));
    }
    if (!std::isnan(metrics.swapAccuracy) && isNearChance(metrics.swapJudgeAccuracy, metrics)) {
        warnings.push_back(translatable(
            "Warnings", "The classifier that judges the swaps is no better than guessing on real samples, so "
                        "the swap figure means nothing."));
    }
    if (nearCeiling(metrics)) {
        warnings.push_back(translatable(
            "Warnings",
            "I(X;T) is close to the most that this many held-out samples can show. The true value may be higher."));
    }
    if (metrics.isIncomplete) {
        warnings.push_back(translatable(
            "Warnings", "The audit is incomplete, and may read too low. Measure the run again with its data."));
    }
    for (const auto figure : {&Metrics::iSTAudit, &Metrics::swapAccuracy, &Metrics::swapCorrelation}) {
        if (const std::optional<Text> reason = whyUnknown(metrics, figure)) {
            warnings.push_back(*reason);
        }
    }
    return warnings;
}

} // namespace disenib
