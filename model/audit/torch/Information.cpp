#include "model/audit/torch/Information.h"

#include "model/audit/torch/Scores.h"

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

// Joins what `reduce` makes of log q(t|x') / q(t|x), [block, N], for each block of samples t from `first` on.
Tensor overPairs(const Posterior& q, const Tensor& samples,
                 const std::function<Tensor(const Tensor& logRatios, std::int64_t first)>& reduce,
                 const Progress& progress) {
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

    std::vector<Tensor> results;
    for (std::int64_t first = 0; first < count; first += block) {
        progress(static_cast<double>(first) / static_cast<double>(count));
        const Tensor logQ = powers.slice(0, first, first + block).mm(factors.t()); // [block, N]
        const Tensor ownLogQ = logQ.diagonal(first).clone().unsqueeze(1);          // [block, 1]
        results.push_back(reduce(logQ.sub_(ownLogQ).to(at::kFloat), first));
    }
    return at::cat(results);
}

} // namespace

double informationLowerBound(const Tensor& logits, const Tensor& labels) {
    return entropyOfLabels(labels) - at::cross_entropy_loss(logits, labels).item<double>();
}

double confidenceInformation(const Tensor& logits, const Tensor& labels) {
    return entropyOfLabels(labels) - entropyOfRows(logits).mean().item<double>();
}

InformationInT informationInT(const Posterior& q, const Tensor& samples, const Tensor& classes,
                              const Progress& progress) {
    const Tensor members = oneHot(classes, classes.max().item<std::int64_t>() + 1).to(at::kFloat); // [N, classes]
    // For each sample, the log of the sum of q(t|x') / q(t|x): over all other inputs, and over those of its class.
    const auto sumOverOthers = [&](const Tensor& logRatios, std::int64_t first) {
        constexpr double nothing = -1e30; // a logarithm of 0 that stays finite
        logRatios.diagonal(first).fill_(nothing);
        const Tensor largest = logRatios.amax(1, true);
        const Tensor sums = logRatios.sub_(largest).exp_().mm(members); // [block, classes]
        const Tensor ofOwnClass = sums.gather(1, classes.slice(0, first, first + sums.size(0)).unsqueeze(1));
        return at::cat({sums.sum(1, true), ofOwnClass}, 1).log() + largest;
    };
    const Tensor logSums = overPairs(q, samples, sumOverOthers, progress).to(at::kDouble); // [N, 2]
    const Tensor withOwn = at::softplus(logSums).mean(0);                                  // the own ratio is 1

    const auto count = static_cast<double>(samples.size(0));
    const double lower = std::log(count) - withOwn[0].item<double>();
    const double upper = std::log(count - 1) - logSums.select(1, 0).mean().item<double>();
    const auto meanLogClassSize = members.sum(0).index_select(0, classes).log().mean().item<double>();
    return {.lower = lower,
            .upper = std::max(lower, upper), // where they agree, the luck of the sample may cross them
            .withinClasses = meanLogClassSize - withOwn[1].item<double>()};
}

double authorsInformation(const Posterior& q, const Tensor& samples, const Progress& progress) {
    const auto entropies = [](const Tensor& logRatios, std::int64_t /*first*/) { return entropyOfRows(logRatios); };
    return std::log(samples.size(0)) - overPairs(q, samples, entropies, progress).mean().item<double>();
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
