#include "model/learning/Estimators.h"
#include "model/learning/Adam.h"
#include "tests/support/Test.h"

#include <torch/optim/adam.h>

namespace disenib {

class EstimatorsTest : public QObject {
    Q_OBJECT

    static constexpr int count = 4000;
    at::Generator m_generator;

    Tensor gaussian(std::int64_t size) { return at::randn({count, size}, m_generator); }
    Tensor randomLabels() { return at::randint(4, {count}, m_generator, at::kLong); }
    static Tensor spelledOut(const Tensor& labels) { return 20 * at::one_hot(labels, 4).to(at::kFloat); }

private Q_SLOTS:
    void init() {
        useThreads(1);
        m_generator = generatorFrom({1, Stream::Measure});
    }

    void mixtureMatchesTheGaussianChannel() {
        for (const double sigma : {0.5, 1.0, 3.0}) {
            const Tensor means = gaussian(2);
            VERIFY_NEAR(mixtureInformation(means, withNoise(means, sigma, m_generator), sigma),
                        std::log(1 + 1 / (sigma * sigma)), 0.05);
        }
    }

    void mixtureOfAConstantCodeIsZero() {
        const Tensor means = at::full({count, 3}, 2.0);
        VERIFY_NEAR(mixtureInformation(means, withNoise(means, 1, m_generator), 1), 0, 1e-4);
    }

    void mixtureOfTheLabelIsItsEntropy() {
        const Tensor means = spelledOut(randomLabels());
        VERIFY_NEAR(mixtureInformation(means, withNoise(means, 1, m_generator), 1), std::log(4), 0.01);
    }

    void mixtureStopsAtTheLogOfTheCount() {
        const Tensor means = 100 * gaussian(4);
        VERIFY_NEAR(mixtureInformation(means, withNoise(means, 0.01, m_generator), 0.01), std::log(count), 1e-3);
    }

    void theBoundReachesTheEntropyOnlyWithTheRightLabels() {
        const Tensor labels = at::arange(count).remainder(4);
        VERIFY_NEAR(informationLowerBound(spelledOut(labels), labels), std::log(4), 1e-5);
        QCOMPARE(accuracy(spelledOut(labels), labels), 1.0);
        VERIFY_NEAR(informationLowerBound(at::zeros({count, 4}), labels), 0, 1e-5);
        const Tensor shuffled = labels.index_select(0, at::randperm(count, m_generator, at::kLong));
        QCOMPARE_LT(informationLowerBound(spelledOut(labels), shuffled), 0);
        VERIFY_NEAR(accuracy(spelledOut(labels), shuffled), 0.25, 0.03);
    }

    void theProbeFindsACodeThatIsTheLabel() {
        const Tensor train = randomLabels();
        const Tensor test = randomLabels();
        const Classifier probe = trainProbe(spelledOut(train), 1, train, 4);
        VERIFY_NEAR(informationLowerBound(probe(withNoise(spelledOut(test), 1, m_generator)), test), std::log(4), 0.01);
    }

    void theProbeFindsNothingInAnIndependentCode() {
        const Classifier probe = trainProbe(gaussian(3), 0.5, randomLabels(), 4);
        VERIFY_NEAR(informationLowerBound(probe(withNoise(gaussian(3), 0.5, m_generator)), randomLabels()), -0.02,
                    0.025);
    }

    void theCriticMatchesCorrelatedGaussians() {
        for (const double rho : {0.0, 0.8}) {
            const Layers layers{"critic", {2, 32, 32, 1}};
            const Parameters parameters = freshParameters(shapesOf({layers}), m_generator);
            const Critic critic(layers, parameters, 1);
            const auto logits = [&](int pairs) {
                const Tensor s = at::randn({pairs, 1}, m_generator);
                return critic(s, withNoise(rho * s, std::sqrt(1 - rho * rho), m_generator), m_generator);
            };
            fit(
                parameters, [&](int) { return logits(256).logisticLoss(); }, ignoreProgress);
            VERIFY_NEAR(logits(20000).joint.mean().item<double>(), -0.5 * std::log(1 - rho * rho), 0.04);
        }
    }

    void aFactorIsRecoveredAsFarAsTheNoiseAllows() {
        const auto draw = [&] { // the code is the first factor, and knows nothing of the second
            const Tensor factors = at::randn({5000, 2}, m_generator);
            return CodesAndFactors{factors.narrow(1, 0, 1), 3 * factors + 7};
        };
        const CodesAndFactors train = draw();
        const Tensor recovered = recoveredVariance(train, draw(), 0.5);
        VERIFY_NEAR(recovered[0].item<double>(), 1 / (1 + 0.25), 0.02);
        VERIFY_NEAR(recovered[1].item<double>(), 0, 0.02);
    }

    void fusedAdamMatchesLibTorch() {
        const Parameters ours{{"w", gaussian(3).requires_grad_()}};
        const Tensor theirs = ours.at("w").detach().clone().requires_grad_();
        Adam fused(ours, {{"w", 0.5}});
        torch::optim::Adam plain({theirs}, torch::optim::AdamOptions(0.01).betas({0.5, Adam::beta2}));
        for (int step = 1; step <= 30; ++step) {
            const Tensor target = gaussian(3);
            fused.minimise((ours.at("w") - target).square().sum(), 0.01, step);
            plain.zero_grad();
            (theirs - target).square().sum().backward();
            plain.step();
        }
        VERIFY_NEAR((ours.at("w") - theirs).abs().max().item<double>(), 0, 1e-5);
    }
};

REGISTER_TEST(EstimatorsTest)

} // namespace disenib

#include "EstimatorsTest.moc"
