#include "model/learning/Estimators.h"

#include "model/learning/Adam.h"

namespace disenib {

double accuracy(const Tensor& logits, const Tensor& labels) {
    return logits.argmax(1).eq(labels).to(at::kDouble).mean().item<double>();
}

double informationLowerBound(const Tensor& logits, const Tensor& labels) {
    const Tensor shares = labels.bincount().to(at::kDouble) / labels.size(0);
    return (-at::xlogy(shares, shares).sum() - at::cross_entropy_loss(logits, labels)).item<double>();
}

double mixtureInformation(const Tensor& means, const Tensor& samples, double sigma, const Progress& progress) {
    constexpr std::int64_t block = 100; // rows at a time, so that the pairs stay in the cache
    const std::int64_t count = means.size(0);
    // In units of sigma, log q(t|x) = t.mean - |mean|^2 / 2, plus terms in t alone, which cancel.
    // Doubles, because a small sigma makes these large numbers with small differences.
    const Tensor mean = means.to(at::kDouble) / sigma;
    const Tensor t = samples.to(at::kDouble) / sigma;
    const Tensor offset = -0.5 * mean.square().sum(1);
    double total = 0;
    for (std::int64_t first = 0; first < count; first += block) {
        progress(static_cast<double>(first) / static_cast<double>(count));
        const Tensor logQ = at::linear(t.slice(0, first, first + block), mean, offset); // [block, N]
        const Tensor logRatio = logQ.sub_(logQ.diagonal(first).clone().unsqueeze(1)).to(at::kFloat);
        total -= logRatio.logsumexp(1).sum().item<double>();
    }
    return total / static_cast<double>(count) + std::log(count);
}

void fit(const Parameters& parameters, const std::function<Tensor(int)>& batchLoss, const Progress& progress) {
    constexpr int steps = 1500;
    const at::AutoGradMode learning(true);
    Adam adam(parameters, {Adam::Group{}});
    for (int step = 0; step < steps; ++step) {
        const double done = static_cast<double>(step) / steps;
        progress(done);
        adam.minimise(batchLoss(step), 3e-3 * (1 - done), step + 1);
    }
}

namespace {

using Loss = std::function<Tensor(const Tensor& outputs, const Tensor& targets)>;

Classifier fittedProbe(const Tensor& means, double sigma, const Tensor& targets, int outputs, const Loss& loss,
                       const Progress& progress) {
    constexpr int batchSize = 256;
    const at::Generator generator = generatorFrom({0, Stream::Probe});
    const Layers layers = probeLayers(static_cast<int>(means.size(1)), outputs);
    const Parameters parameters = freshParameters(shapesOf({layers}), generator);
    Classifier probe = [mlp = Mlp(layers, parameters), centre = means.mean(0),
                        spread = (means.var(0, false) + sigma * sigma).sqrt()](const Tensor& codes) {
        return mlp((codes - centre) / spread);
    };
    const auto batchLoss = [&](int /*step*/) {
        const Tensor rows = at::randint(means.size(0), {batchSize}, generator, at::kLong);
        return loss(probe(withNoise(means.index_select(0, rows), sigma, generator)), targets.index_select(0, rows));
    };
    fit(parameters, batchLoss, progress);
    return probe;
}

} // namespace

Classifier trainProbe(const Tensor& means, double sigma, const Tensor& labels, int classCount,
                      const Progress& progress) {
    const auto loss = [](const Tensor& logits, const Tensor& truth) { return at::cross_entropy_loss(logits, truth); };
    return fittedProbe(means, sigma, labels, classCount, loss, progress);
}

Tensor recoveredVariance(const CodesAndFactors& train, const CodesAndFactors& test, double sigma,
                         const Progress& progress) {
    const Tensor centre = train.factors.mean(0);
    const Tensor spread = train.factors.std(0, false).clamp_min(1e-9);
    const auto loss = [](const Tensor& guess, const Tensor& truth) { return at::mse_loss(guess, truth); };
    const Classifier probe = fittedProbe(train.means, sigma, (train.factors - centre) / spread,
                                         static_cast<int>(centre.size(0)), loss, progress);
    const Tensor guess =
        probe(withNoise(test.means, sigma, generatorFrom({0, Stream::Probe, 2}))).detach() * spread + centre;
    return (1 - (guess - test.factors).square().mean(0) / test.factors.var(0, false)).nan_to_num(0, 0, 0);
}

} // namespace disenib
