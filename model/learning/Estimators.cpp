#include "model/learning/Estimators.h"

#include "model/learning/Adam.h"
#include "model/learning/Gradients.h"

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

void fit(const Parameters& parameters, const std::function<Tensor(int)>& batchLoss, const Progress& progress) {
    constexpr int steps = 1500;
    const at::AutoGradMode learning(true);
    const Adam adam(parameters);
    for (int step = 0; step < steps; ++step) {
        const double done = static_cast<double>(step) / steps;
        progress(done);
        adam.update(gradientsOf({batchLoss(step)}, parameters), 3e-3 * (1 - done), step + 1);
    }
}

Tensor recoveredVariance(const CodesAndFactors& train, const CodesAndFactors& test, double sigma,
                         const Progress& progress) {
    constexpr int batchSize = 256;
    const at::Generator generator = generatorFrom({0, Stream::Probe});
    const Layers layers = denseLayers("probe", {train.means.size(1), 128, 128, train.factors.size(1)});
    const Parameters parameters = freshParameters(shapesOf(layers), generator);
    const auto probe = [&, centre = train.means.mean(0),
                        spread = (train.means.var(0, false) + sigma * sigma).sqrt()](const Tensor& means) {
        return applyLayers(layers, parameters, (withNoise(means, sigma, generator) - centre) / spread);
    };
    const Tensor centre = train.factors.mean(0);
    const Tensor spread = train.factors.std(0, false).clamp_min(1e-9);
    const auto batchLoss = [&](int /*step*/) {
        const Tensor rows = at::randint(train.means.size(0), {batchSize}, generator, at::kLong);
        return at::mse_loss(probe(train.means.index_select(0, rows)),
                            (train.factors.index_select(0, rows) - centre) / spread);
    };
    fit(parameters, batchLoss, progress);
    const Tensor guess = probe(test.means).detach() * spread + centre;
    return (1 - (guess - test.factors).square().mean(0) / test.factors.var(0, false)).nan_to_num(0, 0, 0);
}

} // namespace disenib
