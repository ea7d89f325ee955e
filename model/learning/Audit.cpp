#include "model/learning/Audit.h"

#include "model/learning/Adam.h"
#include "model/learning/Gradients.h"

namespace disenib {
namespace {

constexpr int probeBatch = 256;
constexpr int mostSteps = 12'000;
constexpr std::int64_t validationRows = 5000;
constexpr int patience = 4;         // checks without a gain
constexpr double leastGain = 0.001; // nats

// The cross-entropy at the temperature that suits `logits` best, and that temperature. The highest is nearly a guess.
std::pair<double, double> calibrated(const Tensor& logits, const Tensor& labels) {
    std::pair<double, double> best{INFINITY, 1};
    for (const double temperature : {0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 3.0, 6.0}) {
        best = std::min(best, {at::cross_entropy_loss(logits / temperature, labels).item<double>(), temperature});
    }
    return best;
}

} // namespace

Classifier trainAudit(const Tensor& means, double sigma, const Tensor& labels, int classCount, const Progress& progress,
                      const std::function<void(const Classifier&)>& improved) {
    const at::Generator generator = generatorFrom({0, Stream::Probe});
    const Layers layers = denseLayers("probe", {means.size(1), 256, 256, 256, classCount});
    const auto probeWith = [layers, centre = means.mean(0),
                            spread = (means.var(0, false) + sigma * sigma + 1e-12).sqrt()](
                               const Parameters& weights, double temperature) -> Classifier {
        return
            [=](const Tensor& codes) { return applyLayers(layers, weights, (codes - centre) / spread) / temperature; };
    };

    const Tensor order = at::randperm(means.size(0), generator, at::kLong);
    const std::int64_t held = std::clamp<std::int64_t>(means.size(0) / 8, 1, validationRows);
    const Tensor learned = order.slice(0, std::min(held, means.size(0) - 1));
    // A small split is repeated with other noise, which steadies its score.
    const Tensor validation =
        order.slice(0, 0, held).repeat(sigma > 0 ? std::min<std::int64_t>(validationRows / held, 8) : 1);
    const Tensor validationCodes = withNoise(means.index_select(0, validation), sigma, generator);

    const Parameters weights = freshParameters(shapesOf(layers), generator);
    const Classifier live = probeWith(weights, 1);
    const Adam adam(weights);
    Parameters average = weights; // over recent steps, which does what a falling rate would
    // A well-hidden leak shows only after thousands of steps. With few rows the probe overfits long before that.
    const std::int64_t leastSteps = std::clamp<std::int64_t>(learned.size(0) / 10, 300, 5000);
    Classifier best = live;
    double leastLoss = INFINITY;
    for (int step = 1, nextCheck = 20, misses = 0; step <= mostSteps && misses < patience; ++step) {
        progress(1 - std::exp(-step / 3000.0));
        const Tensor rows = learned.index_select(0, at::randint(learned.size(0), {probeBatch}, generator, at::kLong));
        {
            const at::AutoGradMode learning(true);
            const Tensor logits = live(withNoise(means.index_select(0, rows), sigma, generator));
            adam.update(gradientsOf({at::cross_entropy_loss(logits, labels.index_select(0, rows))}, weights), 2e-3,
                        step);
        }
        const at::NoGradGuard frozen;
        for (auto& [name, values] : average) {
            values = step % 4 == 0 ? at::lerp(values, weights.at(name), 20.0 / (step + 16)) : values;
        }
        if (step == nextCheck) {
            nextCheck += std::clamp(step / 12 * 4, 20, 400);
            const auto [loss, temperature] =
                calibrated(probeWith(average, 1)(validationCodes), labels.index_select(0, validation));
            misses = loss < leastLoss - leastGain || step < leastSteps ? 0 : misses + 1;
            if (loss < leastLoss) {
                leastLoss = loss;
                best = probeWith(average, temperature);
                improved ? improved(best) : void();
            }
        }
    }
    return best;
}

} // namespace disenib
