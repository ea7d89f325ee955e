#include "model/graph/Pose.h"
#include "model/methods/Components.h"
#include "model/methods/Recipe.h"
#include "model/presets/Presets.h"
#include "tests/engine/Checks.h"
#include "tests/support/Stripes.h"

// Each loss term, on networks and codes so plain that its value can be worked out by hand.
namespace disenib {
namespace {

Tensor twoRows(const std::vector<float>& values) {
    return at::tensor(values).view({2, -1});
}

// All weights are 0, so D favours no class, and R paints one grey. The two images are black and white.
struct PlainStep {
    explicit PlainStep(const Settings& settings) : run(runOnStripes(settings)), networks(run, {}), schedule{settings} {
        for (const auto& [name, shape] : networks.architecture->weightShapes()) {
            networks.parameters[name] = at::zeros(shape);
        }
        batch.x = twoRows({0, 1}).repeat({1, 36});
        batch.y = at::arange(2);
        batch.classes = at::eye(2, 3);
        const Tensor t = at::zeros({2, settings.tSize});
        const Tensor u = at::zeros({2, settings.sSize});
        codes = {.q = {.mean = t, .sigma = t + 1, .raw = t}, .t = t, .read = batch.y, .uMean = u, .u = u.clone()};
    }

    double weighted(const std::string& name) {
        for (const Loss& loss : recipeOf(networks.settings).objective(run, schedule).activeLosses()) {
            if (loss.name == name) {
                return loss.weight * loss.compute({run, schedule, batch, networks, codes}).item<double>();
            }
        }
        return 0;
    }

    Run run;
    Networks networks;
    Schedule schedule;
    Batch batch{};
    BatchCodes codes;
};

const double paintedGrey = 1 / (1 + std::exp(2));

ENGINE_CHECK(thePapersTermsHaveTheirKnownValues) {
    PlainStep plain(tinySettings());
    EXPECT_NEAR(plain.weighted("prediction"), std::log(3), 1e-6);
    EXPECT_NEAR(plain.weighted("reconstruction"),
                0.1 * 36 * (std::pow(paintedGrey, 2) + std::pow(1 - paintedGrey, 2)) / 2, 1e-5);

    // W(u, t) = u₀ t₀ / 3. The true pairs score 1 and 6, and the others 3 and 2.
    for (const char* name : {"critic.0", "critic.2", "critic.4", "critic_t.0", "critic_t.2"}) {
        plain.networks.parameters.at(name + std::string(".weight"))[0][0] = 1;
    }
    plain.codes.u = twoRows({1, 0, 2, 0});
    plain.codes.q.mean = twoRows({3, 0, 9, 0});
    plain.batch.tNoise = at::zeros({2, 2});
    plain.schedule.settings.way = Way::Critic;
    plain.schedule.age = 0.15; // halfway up
    EXPECT_NEAR(plain.weighted("dependence"), 0.5 * 1.5 * 2.2 * (3.5 - 3), 1e-5);
    EXPECT_NEAR(plain.weighted("overflow of t"), 0.5 * 5 * 36 / 4.0, 1e-5);
    EXPECT_NEAR(plain.weighted("style in t"), 0, 0);
}

ENGINE_CHECK(thePullIsTheDivergenceFromTheCentreAndStartsLate) {
    PlainStep plain(tinySettings());
    plain.batch.tNoise = at::zeros({2, 2});
    plain.networks.parameters.at("centres.0.weight")[0][1] = 2; // the centre of class 1 is (2, 0)
    plain.codes.q.mean = twoRows({3, 4, 2, 1});
    const auto eased = [](double divergence) { return 1.5 * std::log1p(divergence / 1.5); };
    for (const auto& [age, share] : {std::pair{0.1, 0.0}, {0.15, 0.5}, {0.2, 1.0}, {1.0, 1.0}}) {
        plain.schedule.age = age;
        EXPECT_NEAR(plain.weighted("style in t"), share * 2.2 * (eased(12.5) + eased(0.5)) / 2, 1e-5);
    }
    plain.codes.read = at::ones(2, at::kLong); // the first image is misread, and is left alone
    EXPECT_NEAR(plain.weighted("style in t"), 2.2 * eased(0.5) / 2, 1e-5);
    plain.schedule.settings.independenceWeight = 0;
    for (const char* term : {"style in t", "dependence", "overflow of t"}) {
        EXPECT_NEAR(plain.weighted(term), 0, 0);
    }
}

ENGINE_CHECK(thePublishedNetworksHaveTheAuthorsRangeAndFirstWeights) {
    const Settings settings = presetSettings("paper");
    const Run run = runOnStripes(settings);
    const Parameters weights =
        recipeOf(settings).firstWeights(run.architecture->weightShapes(), generatorFrom({0, Stream::Weights}));
    EXPECT_NEAR(weights.at("encoder_t.2.weight").max().item<double>(), std::sqrt(12 / 2048.0), 1e-4);
    EXPECT_NEAR(weights.at("reconstructor_label.0.weight").std().item<double>(), 1, 0.3);
    const Networks networks(run, weights); // with zero biases, only an input of 0 gives a t of 0
    EXPECT_NEAR(networks.encodeT(at::full({1, 36}, 0.5)).mean.abs().sum().item<double>(), 0, 0);
    const Tensor s = 10 * at::ones({3, settings.sSize});
    EXPECT(networks.paint(s, at::arange(3)).max().item<double>() > 1);
    EXPECT_NEAR(networks.reconstruct(s, at::arange(3)).max().item<double>(), 1, 0);
}

ENGINE_CHECK(thePublishedBaselinesHaveTheAuthorsNoiseAndRate) {
    const auto firstSigmaOf = [](const std::string& method) {
        const Run run = runOnStripes(presetSettings("paper", method));
        const Shapes shapes = run.architecture->weightShapes();
        const Networks networks(run,
                                recipeOf(run.plan.initial()).firstWeights(shapes, generatorFrom({0, Stream::Weights})));
        return networks.encodeT(at::full({1, 36}, 0.5)).sigma.mean().item<double>(); // E_t's outputs are 0 for this
    };
    EXPECT_NEAR(firstSigmaOf("vib"), 1, 1e-6);
    EXPECT_NEAR(firstSigmaOf("nib"), std::exp(1), 1e-5);
    const Recipe& recipe = recipeOf(presetSettings("paper", "vib"));
    EXPECT_NEAR(recipe.rateShare(1199), 1, 0);
    EXPECT_NEAR(recipe.rateShare(2400), 0.97 * 0.97, 1e-12);
}

// The images vary along two directions alone, so two components must keep every distance between them.
ENGINE_CHECK(theComponentsKeepWhatVaries) {
    Settings settings = tinySettings();
    settings.sComponents = 2;
    const Run run = runOnStripes(settings);
    const at::Generator generator = generatorFrom({0, Stream::Weights});
    const Networks networks(run, freshParameters(run.architecture->weightShapes(), generator));
    const Tensor x = at::randn({3000, 2}, generator).mm(at::randn({2, 36}, generator)) + 1;
    fitComponents(networks, {.otherInputs = [&x](std::int64_t /*count*/) { return Tensor(x); }});
    const Tensor components = networks.inputsOfS(x);
    EXPECT_NEAR(components.mean(0).abs().max().item<double>(), 0, 1e-3);
    EXPECT_NEAR((components[0] - components[1]).norm().item<double>(), (x[0] - x[1]).norm().item<double>(), 1e-3);
}

ENGINE_CHECK(ourTermsForSHaveTheirKnownValues) {
    Settings settings = tinySettings();
    settings.pose = strokePose;
    settings.sSize = 6;
    PlainStep plain(settings);
    plain.codes.uMean = twoRows({8, 0, 0, 0, 0, -5, 2, 0, 0, 0, 0, 0}); // the first five are pose, with a spread of 2
    plain.batch.traits = twoRows({1, 0, 0, 1, 0, 2});
    EXPECT_NEAR(plain.weighted("overflow of u"), (1 + 4) / 12.0, 1e-6);
    EXPECT_NEAR(plain.weighted("traits"), 0.5 * (9 + 4) / 2, 1e-6);

    // Halfway from the black image to R's grey, the cross-fade lacks half of that grey.
    plain.batch.blendShares = at::full({1, 1}, 0.5);
    const double gap = paintedGrey / 2;
    EXPECT_NEAR(plain.weighted("blends"), 0.05 * 36 * (4 * gap * gap + gap + 0.35 * paintedGrey * (1 - paintedGrey)),
                1e-4); // the blur is a little uneven at the edges
}

ENGINE_CHECK(theTermsForTHaveTheirKnownValues) {
    Settings settings = withMethod(tinySettings(), "squared-vib");
    settings.tSize = 3;
    settings.tSimplex = true;
    settings.outlierWeight = 0.3;
    settings.weightPenalty = 0.01;
    PlainStep plain(settings);
    plain.codes.q.raw = twoRows({2, 1, 1, 1, 2, 1}).log();
    plain.codes.q.mean = twoRows({2, 0, 0, 0, 2, 2});
    plain.batch.scrambling = at::arange(36);
    plain.networks.parameters.at("encoder_t.2.weight").fill_(0.5);
    plain.networks.parameters.at("encoder_t.4.bias")[0] = std::log(2);
    EXPECT_NEAR(plain.weighted("direct"), std::log(2), 1e-6);
    EXPECT_NEAR(plain.weighted("outliers"), 0.3 * (std::log(2) + 2 * std::log(4)) / 3, 1e-6);
    EXPECT_NEAR(plain.weighted("weights"), 0.01 * 64 * 0.25, 1e-6);
    EXPECT_NEAR(plain.weighted("compression"), 0.001 * 3 * 3, 1e-6);
}

} // namespace
} // namespace disenib
