#pragma once

#include "model/core/Run.h"

// When a run's figures cannot be trusted.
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

// The live figures that mean something. The estimate of a critic that does not train is left out, and so is a small
// leak from too few samples.
Metrics supportedFigures(Metrics live, const Run& run);

// Why the data cannot support this figure, if that is why the metrics lack it.
std::optional<Text> whyUnknown(const Metrics& metrics, double Metrics::*figure);

// Why this figure may be far below the truth, if it is a leak that was audited with few samples.
std::optional<Text> whyAtLeast(const Metrics& metrics, double Metrics::*figure);

// Why these figures cannot bear a claim out, whichever it is.
std::optional<Text> whyNoVerdict(const Metrics& metrics);

// Whether R draws nothing, or the same for every s.
bool drawsNothing(const Metrics& metrics);

// A sentence for each reason to distrust some of these metrics of `run`. It is empty when all is well.
std::vector<Text> warningsOf(const Metrics& metrics, const Run& run);

} // namespace disenib
