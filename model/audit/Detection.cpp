#include "model/audit/Detection.h"

#include <algorithm>
#include <map>

// The ROC curve and the precision-recall curves of two sets of scores.
namespace disenib {
namespace {

struct ScoreCounts {
    double negatives = 0;
    double positives = 0;
};

// How many of each pass a threshold, as it falls from above all scores through each distinct one. So the last entry has
// the totals. The scores are multiplied by `sign`.
std::vector<ScoreCounts> countsByThreshold(const std::vector<double>& positives, const std::vector<double>& negatives,
                                           double sign) {
    std::map<double, ScoreCounts, std::greater<>> atScore;
    for (const double score : positives) {
        ++atScore[sign * score].positives;
    }
    for (const double score : negatives) {
        ++atScore[sign * score].negatives;
    }
    ScoreCounts passed;
    std::vector<ScoreCounts> curve{passed};
    for (const auto& [score, counts] : atScore) {
        passed.negatives += counts.negatives;
        passed.positives += counts.positives;
        curve.push_back(passed);
    }
    return curve;
}

double averagePrecision(const std::vector<ScoreCounts>& curve) {
    double area = 0;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const auto [negatives, positives] = curve[i];
        const double newPositives = positives - curve[i - 1].positives;
        area += newPositives * positives / (positives + negatives);
    }
    return area / curve.back().positives;
}

} // namespace

const std::vector<DetectionFigure>& detectionFigures() {
    static const std::vector<DetectionFigure> table{
        {"fpr_at_95_tpr", &Detection::fprAt95Tpr, translatable("Metrics", "FPR at 95% TPR"),
         translatable("Metrics", "The outliers that pass, when 95% of the run's own images do. Lower is better.")},
        {"auroc", &Detection::auroc, translatable("Metrics", "AUROC"),
         translatable("Metrics", "How often an own image outscores an outlier. 50% is guessing.")},
        {"aupr_in", &Detection::auprIn, translatable("Metrics", "AUPR, in"),
         translatable("Metrics", "Average precision in finding the run's own images.")},
        {"aupr_out", &Detection::auprOut, translatable("Metrics", "AUPR, out"),
         translatable("Metrics", "Average precision in finding the outliers.")},
        {"detection_error", &Detection::detectionError, translatable("Metrics", "Detection error"),
         translatable("Metrics", "The mean of both kinds of error, at the best threshold.")}};
    return table;
}

Detection detectionOf(std::vector<double> inScores, std::vector<double> outScores) {
    const std::vector<ScoreCounts> curve = countsByThreshold(inScores, outScores, 1);
    const ScoreCounts totals = curve.back();
    Detection detection{.fprAt95Tpr = 1, .detectionError = 0.5};
    for (const ScoreCounts& passed : curve) {
        const double fpr = passed.negatives / totals.negatives;
        const double tpr = passed.positives / totals.positives;
        if (!detection.roc.empty()) {
            const auto [lastFpr, lastTpr] = detection.roc.back();
            detection.auroc += (fpr - lastFpr) * (tpr + lastTpr) / 2;
        }
        if (tpr >= 0.95) {
            detection.fprAt95Tpr = std::min(detection.fprAt95Tpr, fpr);
        }
        detection.detectionError = std::min(detection.detectionError, (1 - tpr + fpr) / 2);
        detection.roc.push_back({fpr, tpr});
    }
    detection.auprIn = averagePrecision(curve);
    detection.auprOut = averagePrecision(countsByThreshold(outScores, inScores, -1));
    detection.inScores = std::move(inScores);
    detection.outScores = std::move(outScores);
    return detection;
}

} // namespace disenib
