#include "model/measuring/torch/Information.h"

#include "model/measuring/Evaluation.h"
#include "model/training/torch/Adam.h"
#include "model/training/torch/Gradients.h"

namespace disenib {
namespace {

double entropyOfLabels(const Tensor& labels) {
    const Tensor shares = labels.bincount().to(at::kDouble) / labels.size(0);
    return -at::xlogy(shares, shares).sum().item<double>();
}

Tensor entropyOfRows(const Tensor& logits) {
    const Tensor logP = logits.log_softmax(1);
    return -(logP.exp() * logP).sum(1);
}

} // namespace

double accuracy(const Tensor& logits, const Tensor& labels) {
    return logits.argmax(1).eq(labels).to(at::kDouble).mean().item<double>();
}

double balancedAccuracy(const Tensor& logits, const Tensor& labels) {
    const Tensor counts = at::bincount(labels, {}, logits.size(1));
    const Tensor isRight = (logits - counts.log()).masked_fill(counts.eq(0), -INFINITY).argmax(1).eq(labels);
    return (at::bincount(labels, isRight.to(at::kDouble), logits.size(1)) / counts).nanmean().item<double>();
}

double areaUnderRoc(const Tensor& logits, const Tensor& labels) {
    const auto scoresOf = [&](int label) {
        const Tensor scores =
            (logits.select(1, 1) - logits.select(1, 0)).nan_to_num().masked_select(labels.eq(label)).to(at::kDouble);
        return std::vector(scores.data_ptr<double>(), scores.data_ptr<double>() + scores.numel());
    };
    return logits.size(1) == 2 ? detectionOf(scoresOf(1), scoresOf(0)).auroc : NAN;
}

double informationLowerBound(const Tensor& logits, const Tensor& labels) {
    return entropyOfLabels(labels) - at::cross_entropy_loss(logits, labels).item<double>();
}

double confidenceInformation(const Tensor& logits, const Tensor& labels) {
    return entropyOfLabels(labels) - entropyOfRows(logits).mean().item<double>();
}

double mixtureInformation(const Posterior& q, const Tensor& samples, Protocol protocol, const Progress& progress) {
    constexpr std::int64_t block = 100; // rows at a time, so that the pairs stay in the cache
    const std::int64_t count = samples.size(0);
    // log q(t|x) is linear in t and its square. Doubles, because a small sigma makes these large numbers with small
    // differences.
    const Tensor mean = q.mean.to(at::kDouble);
    const Tensor precision = q.sigma.to(at::kDouble).pow(-2);
    const Tensor t = samples.to(at::kDouble);
    const Tensor powers = at::cat({t, t.square(), at::ones({count, 1}, at::kDouble)}, 1);
    const Tensor factors = at::cat(
        {mean * precision, -0.5 * precision, 0.5 * (precision.log() - mean.square() * precision).sum(1, true)}, 1);
    double uncertainty = 0;
    for (std::int64_t first = 0; first < count; first += block) {
        progress(static_cast<double>(first) / static_cast<double>(count));
        const Tensor logQ = powers.slice(0, first, first + block).mm(factors.t()); // [block, N]
        const Tensor logRatio = logQ.sub_(logQ.diagonal(first).clone().unsqueeze(1)).to(at::kFloat);
        uncertainty +=
            (protocol == Protocol::Authors ? entropyOfRows(logRatio) : logRatio.logsumexp(1)).sum().item<double>();
    }
    return std::log(count) - uncertainty / static_cast<double>(count);
}

Tensor variationalBound(const Posterior& q) {
    return (0.5 * (q.mean.square() + q.sigma.square() - 1) - q.sigma.log()).sum(1).mean();
}

Tensor pairwiseBound(const Posterior& q) {
    const Tensor scaled = q.mean / q.sigma;
    const Tensor halfSquares = 0.5 * scaled.square().sum(1);
    const Tensor divergences = halfSquares + halfSquares.unsqueeze(1) - scaled.mm(scaled.t()); // [N, N]
    return std::log(scaled.size(0)) - (-divergences).logsumexp(1).mean();
}

Tensor meanDivergence(const Posterior& q) {
    return (q.mean / q.sigma).var(0, false).sum();
}

Classifier gaussianProbe(const Tensor& codes, const Tensor& labels, std::int64_t classCount) {
    constexpr double freedom = 12; // of Student's t
    const auto size = static_cast<double>(codes.size(1));
    const Tensor members = oneHot(labels, classCount).to(at::kFloat).t(); // [classes, N]
    const Tensor counts = members.sum(1).view({-1, 1, 1}) + 1e-3;
    const Tensor means = members.mm(codes).unsqueeze(1) / counts; // [classes, 1, size]
    const Tensor gaps = (codes - means.squeeze(1).index_select(0, labels)).nan_to_num().clamp(-1e6, 1e6);
    const Tensor own = members.mm((gaps.unsqueeze(2) * gaps.unsqueeze(1)).flatten(1))
                           .view({classCount, codes.size(1), -1})
                           .to(at::kDouble);
    // Each class borrows some rows' worth of the shape of all.
    const Tensor pooled = own.sum(0) / codes.size(0);
    const Tensor covariance = (own + 8 * size * pooled) / (counts + 8 * size) +
                              (1e-4 * pooled.trace() / size + 1e-12) * at::eye(codes.size(1));
    const Tensor whitening = at::linalg_cholesky(covariance).inverse().transpose(1, 2).to(at::kFloat);
    const Tensor offsets = counts.view({-1, 1}).log() + whitening.diagonal(0, 1, 2).log().sum(1, true);
    return [=](const Tensor& x) {
        const Tensor distances = (x - means).bmm(whitening).square().sum(2); // [classes, rows]
        return (offsets - (freedom + size) / 2 * (distances / freedom).log1p()).t();
    };
}

double correlation(const Tensor& a, const Tensor& b) {
    return at::cosine_similarity((a - a.mean()).to(at::kDouble), (b - b.mean()).to(at::kDouble), 0, 1e-30)
        .item<double>();
}

double explainedVariance(const Tensor& guesses, const Tensor& values) {
    const auto variance = values.var(false).item<double>();
    return variance > 0 ? 1 - at::mse_loss(guesses, values).item<double>() / variance : 0;
}

Tensor normalScores(const Tensor& values, const at::Generator& generator) {
    const std::int64_t count = values.size(0);
    const Tensor shuffle = at::randperm(count, generator, at::kLong);
    const Tensor order =
        shuffle.index_select(0, std::get<1>(values.index_select(0, shuffle).sort(/*stable=*/true, 0, false)));
    const Tensor quantiles = at::special_ndtri((at::arange(count, at::kDouble) + 0.5) / count);
    return at::empty({count}).index_copy_(0, order, quantiles.to(at::kFloat));
}

double rankInformation(const Tensor& guesses, const Tensor& values) {
    const at::Generator generator = generatorFrom({0, Stream::Measure, 3});
    const Tensor scores = normalScores(values, generator);
    const double r = std::clamp(correlation(normalScores(guesses, generator), scores), 0.0, 0.99999);
    return -0.5 * std::log1p(-r * r);
}

} // namespace disenib
