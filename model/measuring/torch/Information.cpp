#include "model/measuring/torch/Information.h"

#include "model/measuring/torch/Scores.h"

// The estimates of I(T;Y) and I(X;T).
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

double informationLowerBound(const Tensor& logits, const Tensor& labels) {
    return entropyOfLabels(labels) - at::cross_entropy_loss(logits, labels).item<double>();
}

double confidenceInformation(const Tensor& logits, const Tensor& labels) {
    return entropyOfLabels(labels) - entropyOfRows(logits).mean().item<double>();
}

double mixtureInformation(const Posterior& q, const Tensor& samples, Protocol protocol, const Progress& progress) {
    constexpr std::int64_t block = 100; // rows at a time, so that the pairs stay in the cache
    const std::int64_t count = samples.size(0);

    // log q(t|x) is linear in t and its square, so one product gives it for all pairs. It is taken in doubles, because
    // a small sigma makes these large numbers with small differences.
    const Tensor mean = q.mean.to(at::kDouble);
    const Tensor precision = q.sigma.to(at::kDouble).pow(-2);
    const Tensor t = samples.to(at::kDouble);
    const Tensor constants = 0.5 * (precision.log() - mean.square() * precision).sum(1, true);
    const Tensor powers = at::cat({t, t.square(), at::ones({count, 1}, at::kDouble)}, 1); // [N, 2 t_size + 1]
    const Tensor factors = at::cat({mean * precision, -0.5 * precision, constants}, 1);   // the same shape

    double uncertainty = 0; // about x given t, summed over the samples
    for (std::int64_t first = 0; first < count; first += block) {
        progress(static_cast<double>(first) / static_cast<double>(count));
        const Tensor logQ = powers.slice(0, first, first + block).mm(factors.t()); // [block, N]
        const Tensor ownLogQ = logQ.diagonal(first).clone().unsqueeze(1);          // [block, 1]
        const Tensor logRatio = logQ.sub_(ownLogQ).to(at::kFloat);
        const Tensor ofRows = protocol == Protocol::Authors ? entropyOfRows(logRatio) : logRatio.logsumexp(1);
        uncertainty += ofRows.sum().item<double>();
    }
    return std::log(count) - uncertainty / static_cast<double>(count);
}

Tensor normalScores(const Tensor& values, const at::Generator& generator) {
    const std::int64_t count = values.size(0);
    const Tensor shuffle = at::randperm(count, generator, at::kLong);
    const Tensor shuffledOrder =
        values.index_select(0, shuffle).argsort(/*stable=*/true, /*dim=*/0, /*descending=*/false);
    const Tensor order = shuffle.index_select(0, shuffledOrder);
    const Tensor quantiles = at::special_ndtri((at::arange(count, at::kDouble) + 0.5) / count);
    return at::empty({count}).index_copy_(0, order, quantiles.to(at::kFloat));
}

double rankInformation(const Tensor& guesses, const Tensor& values) {
    constexpr double greatestCorrelation = 0.99999; // keeps the result finite
    const at::Generator generator = generatorFrom({0, Stream::Measure, 3});
    const Tensor ofValues = normalScores(values, generator);
    const Tensor ofGuesses = normalScores(guesses, generator);
    const double r = std::clamp(correlation(ofGuesses, ofValues), 0.0, greatestCorrelation);
    return -0.5 * std::log1p(-r * r);
}

} // namespace disenib
