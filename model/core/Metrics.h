#pragma once

#include "model/core/Settings.h"

#include <cmath>
#include <optional>

// The figures that are measured of a model.
namespace disenib {

// What a quick probe recovers of an attribute from each noisy code: R² of a number, or else the accuracy.
struct AttributeScore {
    std::string name;
    double fromT = 0;
    double fromS = 0;
    bool isNumber = true;
    std::optional<double> fromInput; // of vectors

    bool operator==(const AttributeScore&) const = default;
};

// The model at one step, on held-out samples. NaN is a figure that was not measured, or that the method lacks.
// metricTable() explains each member.
struct Metrics {
    double step = NAN;
    double accuracy = NAN;
    double hY = NAN;
    double iTY = NAN;
    double iXT = NAN;
    double iXTUpper = NAN;
    double styleInT = NAN;
    double iSTCritic = NAN;
    double iSTAudit = NAN;
    double labelLeakAccuracy = NAN;
    double reconstructionMse = NAN;
    double redrawn = NAN;
    double r2 = NAN;
    double mae = NAN;
    double leakR2 = NAN;
    double balancedAccuracy = NAN;
    double auc = NAN;
    double noiselessLeak = NAN;
    double noiselessLeakAccuracy = NAN;
    double noiselessLeakR2 = NAN;

    double variety = NAN;
    double swapAccuracy = NAN;
    double swapError = NAN;
    double rightPose = NAN;
    double writerMatch = NAN;
    double swapJudgeAccuracy = NAN;
    double swapCorrelation = NAN;
    double swapJudgeCorrelation = NAN;
    double blur = NAN;
    double chanceAccuracy = NAN;
    double iXTCeiling = NAN;
    double testCount = NAN;
    double auditSamples = NAN; // that the audit learns from, for each class
    std::vector<AttributeScore> attributes;
    bool isIncomplete = false; // a part of the audit is missing

    // Whether an earlier release measured less than this one would.
    [[nodiscard]] bool isOutdated() const {
        const bool lacksRedrawn = !std::isnan(variety) && !std::isnan(accuracy) && std::isnan(redrawn);
        return isIncomplete || lacksRedrawn || (!std::isnan(iXT) && std::isnan(styleInT));
    }
    bool operator==(const Metrics& other) const; // NaN equals NaN
};

enum class Unit : std::uint8_t { Count, Share, Nats, Plain };

// One row of the table that drives JSON, CSV, the run file, plots, tables and lessons.
struct Metric {
    std::string key;
    double Metrics::*member;
    Unit unit;
    Needs needs;
    Text label;
    Text explanation; // empty for a figure that only qualifies others
};

const std::vector<Metric>& metricTable();
// The rows of that table before swap_accuracy. They are measured during training too.
std::span<const Metric> liveMetrics();
const Metric& findMetric(double Metrics::*member);

// An estimate of I(S;T), cut down to I(X;T), which the truth cannot exceed. NaN stays NaN.
inline double withinWhatTHolds(double nats, const Metrics& metrics) {
    return nats > metrics.iXT ? std::max(metrics.iXT, 0.0) : nats;
}

// Where the bounds on I(X;T) are this far apart, it is shown as a range.
inline bool boundsDiffer(const Metrics& metrics) {
    constexpr double leastGap = 0.1;
    return metrics.iXTUpper > metrics.iXT + leastGap;
}

// The lower bound on I(X;T) cannot pass the log of the sample count, and within a nat of that it reads too low.
inline bool nearCeiling(const Metrics& metrics) {
    return metrics.iXT > metrics.iXTCeiling - 1;
}

} // namespace disenib
