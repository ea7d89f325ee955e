#include "model/core/Reliability.h"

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

std::optional<Text> whyAtLeast(const Metrics& metrics, double Metrics::*figure) {
    // With 400 digits a class the audit finds under half of what it finds with 6,000. docs/results.md has the runs.
    constexpr int enoughSamples = 2000;
    if (isLeakFigure(figure) && !std::isnan(metrics.*figure) && metrics.auditSamples < enoughSamples) {
        return translatable("Warnings", "The leak is at least what is shown, and may be several times as large: the "
                                        "audit had only %1 samples a class to learn from, and needs about %2.")
            .arg(metrics.auditSamples)
            .arg(enoughSamples);
    }
    return std::nullopt;
}

std::optional<Text> whyNoVerdict(const Metrics& metrics) {
    constexpr int leastTestSamples = 100; // with fewer, a share is uncertain by over ten points
    if (predictsNothing(metrics)) {
        return translatable("Warnings", "The model predicts no better than guessing.");
    }
    if (metrics.testCount < leastTestSamples) {
        return translatable("Warnings", "Only %1 samples are held out.").arg(metrics.testCount);
    }
    return std::nullopt;
}

LabelCeiling labelCeilingOf(const DataInfo& data, double hY) {
    const double noise = data.options.labelNoise;
    if (noise == 0 || !data.hasClasses()) {
        return {};
    }
    const double wrong = noise / data.classCount(); // for each other class
    const double right = 1 - noise + wrong;
    const double entropyOfNoise = -right * std::log(right) - (data.classCount() - 1) * wrong * std::log(wrong);
    return {std::max(hY - entropyOfNoise, 0.0), right};
}

bool drawsNothing(const Metrics& metrics) {
    constexpr double leastVariety = 0.1; // drawings that follow their sources have half of the real variety or more
    return metrics.variety < leastVariety;
}

} // namespace disenib
