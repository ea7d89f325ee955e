#include "model/measuring/torch/Scores.h"

#include "model/measuring/Evaluation.h"

// Accuracies, the area under the ROC curve, and the scores of a number.
namespace disenib {
namespace {

std::vector<double> valuesOfClass(const Tensor& values, const Tensor& labels, int label) {
    const Tensor chosen = values.masked_select(labels.eq(label)).to(at::kDouble);
    const double* first = chosen.data_ptr<double>();
    return {first, first + chosen.numel()};
}

} // namespace

double accuracy(const Tensor& logits, const Tensor& labels) {
    return logits.argmax(1).eq(labels).to(at::kDouble).mean().item<double>();
}

double balancedAccuracy(const Tensor& logits, const Tensor& labels) {
    const std::int64_t classCount = logits.size(1);
    const Tensor counts = at::bincount(labels, {}, classCount);
    const Tensor corrected = (logits - counts.log()).masked_fill(counts.eq(0), -INFINITY);
    const Tensor isRight = corrected.argmax(1).eq(labels).to(at::kDouble);
    const Tensor recalls = at::bincount(labels, isRight, classCount) / counts; // NaN for a class with no rows
    return recalls.nanmean().item<double>();
}

double areaUnderRoc(const Tensor& logits, const Tensor& labels) {
    if (logits.size(1) != 2) {
        return NAN;
    }
    const Tensor logOdds = (logits.select(1, 1) - logits.select(1, 0)).nan_to_num();
    return detectionOf(valuesOfClass(logOdds, labels, 1), valuesOfClass(logOdds, labels, 0)).auroc;
}

double correlation(const Tensor& a, const Tensor& b) {
    const Tensor centredA = (a - a.mean()).to(at::kDouble);
    const Tensor centredB = (b - b.mean()).to(at::kDouble);
    return at::cosine_similarity(centredA, centredB, /*dim=*/0, /*eps=*/1e-30).item<double>();
}

double explainedVariance(const Tensor& guesses, const Tensor& values) {
    const auto variance = values.var(/*unbiased=*/false).item<double>();
    return variance > 0 ? 1 - at::mse_loss(guesses, values).item<double>() / variance : 0;
}

} // namespace disenib
