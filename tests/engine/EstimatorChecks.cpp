#include "model/audit/torch/Information.h"
#include "model/audit/torch/Scores.h"
#include "model/graph/Layers.h"
#include "model/graph/torch/Adam.h"
#include "model/methods/Baselines.h"
#include "model/methods/Critic.h"
#include "tests/engine/Checks.h"
#include "tests/support/Stripes.h"

// The estimates of information, on distributions for which it is known.
namespace disenib {
namespace {

constexpr int count = 4000;

at::Generator& generator() {
    static at::Generator current;
    return current;
}

void restart() {
    useThreads(1);
    generator() = generatorFrom({1, Stream::Measure});
}

Tensor gaussian(std::int64_t size) {
    return at::randn({count, size}, generator());
}

Tensor randomLabels() {
    return at::randint(4, {count}, generator(), at::kLong);
}

Tensor spelledOut(const Tensor& labels) {
    return 20 * at::one_hot(labels, 4).to(at::kFloat);
}

InformationInT boundsOf(const Tensor& means, double sigma, const Tensor& classes) {
    return informationInT({means, at::full_like(means, sigma)}, withNoise(means, sigma, generator()), classes);
}

double mixtureOf(const Tensor& means, double sigma, Protocol protocol = Protocol::Standard) {
    if (protocol == Protocol::Authors) {
        return authorsInformation({means, at::full_like(means, sigma)}, withNoise(means, sigma, generator()));
    }
    return boundsOf(means, sigma, at::zeros(count, at::kLong)).lower;
}

ENGINE_CHECK(theTwoBoundsEncloseTheGaussianChannel) {
    restart();
    const Tensor oneClass = at::zeros(count, at::kLong);
    const InformationInT narrow = boundsOf(gaussian(2), 1, oneClass);
    EXPECT_NEAR(narrow.upper, std::log(2), 0.05);
    EXPECT_NEAR(narrow.upper, narrow.lower, 0.01);

    const double truth = 4 * std::log(1 + 1 / 0.09); // above the log of the count
    const InformationInT wide = boundsOf(gaussian(8), 0.3, oneClass);
    EXPECT(wide.lower < truth - 1 && wide.upper > truth);
}

// t is a class beside a Gaussian channel, so the style is that channel's information.
ENGINE_CHECK(theStyleIsWhatTHoldsWithinAClass) {
    restart();
    const Tensor classes = randomLabels();
    EXPECT_NEAR(boundsOf(spelledOut(classes), 1, classes).withinClasses, 0, 1e-4);
    const InformationInT both = boundsOf(at::cat({spelledOut(classes), gaussian(2)}, 1), 1, classes);
    EXPECT_NEAR(both.withinClasses, std::log(2), 0.05);
    EXPECT_NEAR(both.lower, std::log(4) + std::log(2), 0.05);
}

ENGINE_CHECK(mixtureMatchesTheGaussianChannel) {
    restart();
    for (const double sigma : {0.5, 1.0, 3.0}) {
        const Tensor means = gaussian(2);
        EXPECT_NEAR(mixtureOf(means, sigma), std::log(1 + 1 / (sigma * sigma)), 0.05);
    }
}

ENGINE_CHECK(mixtureOfAConstantCodeIsZero) {
    restart();
    const Tensor means = at::full({count, 3}, 2.0);
    EXPECT_NEAR(mixtureOf(means, 1), 0, 1e-4);
}

ENGINE_CHECK(mixtureOfTheLabelIsItsEntropy) {
    restart();
    const Tensor means = spelledOut(randomLabels());
    EXPECT_NEAR(mixtureOf(means, 1), std::log(4), 0.01);
}

ENGINE_CHECK(mixtureStopsAtTheLogOfTheCount) {
    restart();
    const Tensor means = 100 * gaussian(4);
    EXPECT_NEAR(mixtureOf(means, 0.01), std::log(count), 1e-3);
}

ENGINE_CHECK(theBoundReachesTheEntropyOnlyWithTheRightLabels) {
    restart();
    const Tensor labels = at::arange(count).remainder(4);
    EXPECT_NEAR(informationLowerBound(spelledOut(labels), labels), std::log(4), 1e-5);
    EXPECT_NEAR(accuracy(spelledOut(labels), labels), 1, 0);
    EXPECT_NEAR(informationLowerBound(at::zeros({count, 4}), labels), 0, 1e-5);
    const Tensor shuffled = labels.index_select(0, at::randperm(count, generator(), at::kLong));
    EXPECT(informationLowerBound(spelledOut(labels), shuffled) < 0);
    EXPECT_NEAR(accuracy(spelledOut(labels), shuffled), 0.25, 0.03);
}

// Whatever shape the number is bent into, the bound reads the same.
ENGINE_CHECK(theRankBoundMatchesCorrelatedGaussians) {
    restart();
    for (const double rho : {0.0, 0.5, 0.8, 0.99}) {
        const Tensor y = gaussian(1).squeeze(1);
        const Tensor t = withNoise(rho * y, std::sqrt(1 - rho * rho), generator());
        EXPECT_NEAR(rankInformation(t, y), -0.5 * std::log(1 - rho * rho), 0.04);
        EXPECT_NEAR(rankInformation(t, (2 * y).exp()), rankInformation(t, y), 1e-6);
    }
    const Tensor coin = randomLabels().remainder(2).to(at::kFloat);
    EXPECT(rankInformation(coin, coin) < std::log(2));
}

ENGINE_CHECK(theCriticMatchesCorrelatedGaussians) {
    restart();
    constexpr int rank = 8;
    for (const double rho : {0.0, 0.8}) {
        Settings settings = plainSettings();
        settings.tSize = settings.sSize = 1;
        settings.criticWidth = 32;
        Run run = runOnStripes(settings);
        run.architecture =
            std::make_shared<const Architecture>(Architecture{{{Net::critic, bilinearCritic(settings, rank, 0, 1)}}});
        const Parameters parameters = freshParameters(run.architecture->networks.at(Net::critic).shapes(), generator());
        const Networks networks(run, parameters);
        const auto logits = [&](int pairs) {
            const Tensor s = at::randn({pairs, 1}, generator());
            const Tensor t = withNoise(rho * s, std::sqrt(1 - rho * rho), generator());
            return pairLogits(networks, s, t, t);
        };
        constexpr int steps = 1500;
        const Adam adam(parameters);
        for (int step = 0; step < steps; ++step) {
            const double rate = 3e-3 * (steps - step) / steps;
            adam.update(gradientsOf({logits(128).logisticLoss()}, parameters), rate, step + 1);
        }
        EXPECT_NEAR(logits(5000).joint.mean().item<double>(), -0.5 * std::log(1 - rho * rho), 0.05);
    }
}

// Two images with one mean, which differ in their deviation alone.
ENGINE_CHECK(mixtureReadsEachImagesOwnNoise) {
    restart();
    const Tensor sigmas = at::tensor({0.01F, 10.0F}).repeat({count / 2});
    const Posterior q{at::zeros({count, 8}), sigmas.unsqueeze(1).expand({count, 8})};
    EXPECT_NEAR(informationInT(q, q.sample(gaussian(8)), randomLabels()).lower, std::log(2), 0.01);
}

ENGINE_CHECK(theAuthorsEstimatesHaveTheirKnownValues) {
    restart();
    const Tensor labels = at::arange(count).remainder(4);
    EXPECT_NEAR(mixtureOf(spelledOut(labels), 1, Protocol::Authors), std::log(4), 0.01);
    EXPECT_NEAR(mixtureOf(gaussian(2), 1, Protocol::Authors), std::log(2), 0.05);
    EXPECT_NEAR(confidenceInformation(spelledOut(labels.roll(1)), labels), std::log(4), 1e-5); // sure, and always wrong
    EXPECT_NEAR(confidenceInformation(at::zeros({count, 4}), labels), 0, 1e-5);
}

ENGINE_CHECK(theBaselinesBoundsHaveTheirKnownValues) {
    // Of their four pairs, two have a divergence of 4² / (2 · 2²).
    const Posterior twoCodes{at::tensor({0.0F, 4.0F}).unsqueeze(1), at::full({2, 1}, 2.0)};
    EXPECT_NEAR(meanDivergence(twoCodes).item<double>(), 1, 1e-6);
    const Tensor ones = at::ones({8, 4});
    EXPECT_NEAR(variationalBound({0 * ones, ones}).item<double>(), 0, 1e-6);
    EXPECT_NEAR(variationalBound({3 * ones, 2 * ones}).item<double>(), 4 * (6 - std::log(2)), 1e-4);
    EXPECT_NEAR(pairwiseBound({spelledOut(at::arange(8).remainder(4)), ones}).item<double>(), std::log(4), 1e-4);
    EXPECT_NEAR(pairwiseBound(twoCodes).item<double>(), -std::log((1 + std::exp(-2)) / 2), 1e-6);
}

} // namespace
} // namespace disenib
