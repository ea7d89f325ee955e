#include "model/audit/torch/Scores.h"

#include "model/audit/Detection.h"

// Accuracies, the area under the ROC curve, and the scores of a number.
namespace disenib {
namespace {

std::vector<double> valuesOfClass(const Tensor& values, const Tensor& labels, int label) {
    const Tensor chosen = values.masked_select(labels.eq(label)).to(at::kDouble);
    const double* first = chosen.data_ptr<double>();
    return {first, first + chosen.numel()};
}

// Logistic regression by Newton's method, with one weight for each feature of `features` [N, classes, count].
Tensor fittedWeights(const Tensor& features, const Tensor& labels) {
    constexpr double ridge = 0.1;
    constexpr int steps = 10;
    const Tensor truth = oneHot(labels, features.size(1)).to(at::kFloat).flatten(); // [N * classes]
    Tensor weights = at::zeros(features.size(2));
    for (int step = 0; step < steps; ++step) {
        const Tensor p = features.matmul(weights).softmax(1).unsqueeze(2);          // [N, classes, 1]
        const Tensor gaps = (features - (p * features).sum(1, true)).flatten(0, 1); // [N * classes, count]
        const Tensor slope = gaps.t().mv(truth) - ridge * weights;
        const Tensor curvature = (gaps * p.flatten(0, 1)).t().mm(gaps) + ridge * at::eye(weights.size(0));
        weights += std::get<0>(at::linalg_solve_ex(curvature, slope));
    }
    return weights.nan_to_num(0, 0, 0);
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

Tensor withClues(const Tensor& logits, const Tensor& clues, const Tensor& labels) {
    const Tensor logPrior = (at::bincount(labels, {}, logits.size(1)) + 0.5).log().expand_as(logits);
    const Tensor ofProbe = at::stack({logits.nan_to_num(0, 0, 0), logPrior}, 2);
    const Tensor features = at::cat({ofProbe, clues - clues.mean(0)}, 2); // [N, classes, 2 + clues]

    const Tensor order = at::randperm(labels.size(0), generatorFrom({0, Stream::Measure, 3}), at::kLong);
    const std::vector<Tensor> halves = order.tensor_split(2);
    Tensor improved = at::empty_like(logits);
    for (int half = 0; half < 2; ++half) {
        const Tensor& learned = halves[half];
        const Tensor& scored = halves[1 - half];
        const Tensor weights = fittedWeights(features.index_select(0, learned), labels.index_select(0, learned));
        improved.index_copy_(0, scored, features.index_select(0, scored).matmul(weights));
    }
    return improved;
}

} // namespace disenib
