#include "model/engine/TorchEngine.h"
#include "model/networks/Attacks.h"
#include "model/networks/Networks.h"
#include "tests/engine/Checks.h"
#include "tests/support/Stripes.h"

// The attacks, on models so simple that their results are known.
namespace disenib {
namespace {

Tensor rows(const std::vector<double>& values, std::int64_t width) {
    return at::tensor(values, at::kFloat).view({-1, width});
}

Classifier linearModel(const Tensor& weight) {
    return [weight](const Tensor& x) { return x.mm(weight.t()); };
}

ENGINE_CHECK(fgsmOnALinearModelIsExact) {
    const Classifier model = linearModel(rows({1, -2, 0, 3, /**/ 2, -3, 0, 1, /**/ -9, 0, 0, 0}, 4));
    const Tensor x = rows({0.5, 0.05, 0.5, 0.5}, 4);
    const Tensor y = at::zeros({1}, at::kLong);
    // The margin's gradient is the second row minus the first; the authors' is minus the first. Pixels stay in [0, 1].
    EXPECT(fgsm(model, x, y, 0.1).allclose(rows({0.6, 0, 0.5, 0.4}, 4)));
    EXPECT(fgsm(model, x, y, 0.1, Protocol::Authors).allclose(rows({0.4, 0.15, 0.5, 0.4}, 4)));
}

// With two classes, an image breaks exactly when its margin is under epsilon times the L1 norm of the weights.
ENGINE_CHECK(bothAttacksBreakALinearModelAtItsMargin) {
    const at::Generator generator = generatorFrom({0, Stream::Measure});
    const Tensor w = at::randn({1, 20}, generator);
    const Classifier model = linearModel(at::cat({at::zeros({1, 20}), w - w.mean()}));
    const Tensor x = at::rand({500, 20}, generator) * 0.6 + 0.2;
    const Tensor y = model(x).argmax(1);
    const Tensor margins = model(x).select(1, 1).abs();
    const Tensor holds = margins.gt(0.03 * (w - w.mean()).abs().sum());
    const auto expected = holds.to(at::kDouble).mean().item<double>();
    EXPECT(expected > 0.2 && expected < 0.8);
    EXPECT_NEAR(accuracy(model(fgsm(model, x, y, 0.03)), y), expected, 0);
    EXPECT_NEAR(accuracy(model(pgd(model, x, y, 0.03)), y), expected, 0);
    EXPECT((pgd(model, x, y, 0.03) - x).abs().max().item<double>() < 0.0301);
}

// The wrong class wins only in a narrow band, which FGSM jumps over and PGD walks into.
ENGINE_CHECK(pgdKeepsAnIterateThatFgsmOvershoots) {
    const Classifier model = [](const Tensor& x) { return at::cat({0 * x, 0.015 - (x - 0.555).abs()}, 1); };
    const Tensor x = rows({0.5}, 1);
    const Tensor y = at::zeros({1}, at::kLong);
    EXPECT_NEAR(accuracy(model(fgsm(model, x, y, 0.1)), y), 1, 0);
    EXPECT_NEAR(accuracy(model(pgd(model, x, y, 0.1)), y), 0, 0);
}

// The best wrong class can never win, and its gradient leads away from the one that can.
ENGINE_CHECK(pgdAlsoTriesTheOtherWrongClasses) {
    const Classifier model = [](const Tensor& x) { return at::cat({0 * x, -0.1 - 0.1 * x, 10 * (x - 0.58)}, 1); };
    const Tensor x = rows({0.5}, 1);
    const Tensor y = at::zeros({1}, at::kLong);
    EXPECT_NEAR(accuracy(model(fgsm(model, x, y, 0.1)), y), 1, 0);
    EXPECT_NEAR(accuracy(model(pgd(model, x, y, 0.1)), y), 0, 0);
}

ENGINE_CHECK(odinMatchesItsFormula) {
    const double lead = 300 * (0.6 + 0.0007) - 100 * (0.2 - 0.0007);
    EXPECT_NEAR(odinScores(linearModel(rows({300, 0, 0, 100}, 2)), rows({0.6, 0.2}, 2)).item<double>(),
                1 / (1 + std::exp(-lead / 1000)), 1e-7);
}

ENGINE_CHECK(aSaturatedBoundHidesNoGradient) {
    for (const bool simplex : {false, true}) {
        Settings settings = plainSettings();
        settings.tSize = settings.outerWidth = settings.innerWidth = 2;
        settings.tSimplex = simplex;
        Run run{.plan = Plan(settings), .data = {.classNames = {"a", "b"}}};
        Architecture architecture = TorchEngine().architecture(settings, {1, 2, 1}, run.data);
        if (!simplex) { // as stored runs have it
            Graph& bound = architecture.networks.at(Net::encoderT).parts["bound"];
            graph::affine(graph::apply(Operation::Tanh, bound.input("h", {2})), 3.1);
        }
        run.architecture = std::make_shared<const Architecture>(architecture);
        run.gallery.inputs = {ElementType::U8, {1, 1, 2, 1}, std::vector<char>(2)};
        Parameters parameters =
            freshParameters(run.architecture->snapshotShapes(), generatorFrom({0, Stream::Weights}));
        for (const char* name : {"encoder_t.0.weight", "encoder_t.2.weight", "decoder.0.weight"}) {
            parameters[name] = at::eye(2);
        }
        parameters["encoder_t.4.weight"] = rows({100, -100, -100, 100}, 2); // far past where a float's tanh is flat
        const Networks networks(run, parameters);
        const Classifier model = [&](const Tensor& x) { return networks.attackableLogits(x); };
        const Tensor x = rows({0.8, 0.2}, 2);
        EXPECT(model(x).to(at::kFloat).allclose(networks.decode(networks.encodeT(x).mean), 1e-5, 1e-6));
        EXPECT(fgsm(model, x, at::zeros({1}, at::kLong), 0.1).allclose(rows({0.7, 0.3}, 2)));
    }
}

} // namespace
} // namespace disenib
