#pragma once

#include "model/core/DataInfo.h"
#include "model/core/Metrics.h"

// Whether a figure means anything, beside guessing and sampling error.
namespace disenib {

// Whether `accuracy` is within a twentieth of the way from guessing to perfect, or within sampling error of guessing.
bool isNearChance(double accuracy, const Metrics& metrics);

// With one very common class, a model that knows much may still be right no more often than guessing. So this also asks
// for its information, and for its AUC.
bool predictsNothing(const Metrics& metrics);

// Whether a probe that finds nothing in these samples has shown anything. A number counts as one class.
bool isEnoughForAProbe(double learnedCount, double scoredCount, int classCount);

// Whether a network that is this accurate on real samples can say what a swap shows.
bool canJudgeSwaps(double judgeAccuracy, const Metrics& metrics);
// The same for a number, by the network's correlation with it.
inline constexpr double leastJudgeCorrelation = 0.5;

// Why the data cannot support this figure, if that is why the metrics lack it.
std::optional<Text> whyUnknown(const Metrics& metrics, double Metrics::*figure);

// Why this figure may be far below the truth, if it is a leak that was audited with few samples.
std::optional<Text> whyAtLeast(const Metrics& metrics, double Metrics::*figure);

// Why these figures cannot bear a claim out, whichever it is.
std::optional<Text> whyNoVerdict(const Metrics& metrics);

// Where labels were drawn at random, the most that any code can tell of them, and the best accuracy. Otherwise NaN.
struct LabelCeiling {
    double nats = NAN;
    double accuracy = NAN;
};
LabelCeiling labelCeilingOf(const DataInfo& data, double hY);

// Whether R draws nothing, or the same for every s.
bool drawsNothing(const Metrics& metrics);

} // namespace disenib
