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

Classifier trainProbe(const Tensor& means, double sigma, const Tensor& labels, int classCount,
                      const Progress& progress) {
    constexpr int batchSize = 256;
    const at::Generator generator = generatorFrom({0, Stream::Probe});
    const Layers layers = probeLayers(static_cast<int>(means.size(1)), classCount);
    const Parameters parameters = freshParameters(shapesOf({layers}), generator);
    Classifier probe = [mlp = Mlp(layers, parameters), centre = means.mean(0),
                        spread = (means.var(0, false) + sigma * sigma).sqrt()](const Tensor& codes) {
        return mlp((codes - centre) / spread);
    };
    const auto batchLoss = [&](int /*step*/) {
        const Tensor rows = at::randint(means.size(0), {batchSize}, generator, at::kLong);
        return at::cross_entropy_loss(probe(withNoise(means.index_select(0, rows), sigma, generator)),
                                      labels.index_select(0, rows));
    };
    fit(parameters, batchLoss, progress);
    return probe;
}

} // namespace disenib
