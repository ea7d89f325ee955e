#include "model/engine/TorchEngine.h"
#include "model/graph/Pose.h"
#include "model/measuring/Evaluation.h"
#include "model/methods/Parts.h"
#include "model/presets/Presets.h"
#include "model/training/torch/Gradients.h"
#include "tests/engine/Checks.h"
#include "tests/support/Stripes.h"

namespace disenib {
namespace {

const TorchEngine engine{};

// Every method, and DisenIB with every option.
std::vector<Settings> variedSettings() {
    std::vector<Settings> all;
    for (const Method& method : methodTable()) {
        all.push_back(withMethod(tinySettings(150), method.name));
    }
    Settings& published = all.emplace_back(tinySettings(300));
    published.asPublished = true;
    Settings& extras = all.emplace_back(tinySettings(150));
    extras.tSize = 3;
    extras.tSimplex = true;
    extras.tChannels = extras.sChannels = 4;
    extras.adversarialEpsilon = 0.05;
    extras.trainImages = 60;
    extras.outlierWeight = 0.3;
    extras.sWidth = 12;
    Settings& shaped = all.emplace_back(tinySettings(150));
    shaped.pose = strokePose;
    shaped.sSize = 7;
    shaped.sSigma = 0;
    shaped.absoluteShare = 0.4;
    shaped.criticMemory = 2;
    for (Settings& settings : all) {
        settings.learningRate = 0.01;
        settings.shift = 0;
    }
    return all;
}

ENGINE_CHECK(everyMethodLearnsAndResumesExactly) {
    for (const Settings& settings : variedSettings()) {
        const Run whole = trained(engine, runOnStripes(settings), stripes());
        EXPECT_NEAR(whole.history.back().accuracy, 1, 0);
        EXPECT(whole.history.back().iTY > 0.7);
        EXPECT(*trained(engine, trained(engine, runOnStripes(settings), stripes(), 37), stripes()).state ==
               *whole.state);
    }
}

ENGINE_CHECK(fourThreadsGiveTheWeightsOfOne) {
    for (Settings settings : {variedSettings().front(), variedSettings().end()[-2], variedSettings().back()}) {
        const Run alone = trained(engine, runOnStripes(settings), stripes());
        settings.threads = 4;
        const Run shared = trained(engine, runOnStripes(settings), stripes());
        EXPECT(*shared.state == *alone.state && shared.history == alone.history);
    }
}

ENGINE_CHECK(sharedGradientsEqualOneBackward) {
    std::vector<Settings> all = variedSettings();
    all.push_back(presetSettings("best"));
    all.emplace_back(all.front()).outlierWeight = 1; // with no direct term
    all.emplace_back(all.front()).classMap = false;
    for (const Settings& settings : all) {
        const Run run = runOnStripes(settings);
        const Networks networks(run, recipeOf(settings).firstWeights(run.architecture->weightShapes(),
                                                                     generatorFrom({1, Stream::Weights})));
        const Batch batch = BatchSource(networks, stripes(), at::kCPU).batch(11); // a step with outliers and blends

        std::mutex mutex;
        std::map<std::string, Parameters> shared;
        const Schedule schedule{settings};
        const StepInfo info{*networks.architecture, schedule, batch};
        Objective objective = recipeOf(settings).objective(info);
        objective.estimators.clear();
        ThreadPool pool(2, [] { useThreads(1); });
        const auto share = [&](const auto& tasks) { pool.run(tasks); };
        differentiate(objective, info, TrainedNetworks(networks), share,
                      [&](const std::string& name, const Parameters& gradients, int /*round*/) {
                          const std::scoped_lock lock(mutex);
                          shared[name] = gradients;
                      });

        Step whole{info, networks};
        whole.codes = encodeT(whole);
        if (settings.has(Needs::S)) {
            const BatchCodes ofS = encodeU(whole);
            whole.codes.uMean = ofS.uMean;
            whole.codes.u = ofS.u;
        }
        Tensor loss = at::zeros({});
        for (const Term& term : objective.terms) {
            loss = term.weight > 0 ? loss + term.weight * term.loss(whole) : loss;
        }
        loss.backward();
        for (const auto& [name, network] : networks.architecture->networks) {
            for (const auto& [key, shape] : network.role != Network::Role::Model ? Shapes() : network.shapes()) {
                EXPECT(shared.at(name).at(key).allclose(networks.parameters.at(key).grad(), 1e-3, 1e-6));
            }
        }
    }
}

ENGINE_CHECK(aTermReachesOnlyWhatItDeclares) {
    const Settings settings = tinySettings();
    const Run run = runOnStripes(settings);
    const Networks networks(run,
                            freshParameters(run.architecture->weightShapes(), generatorFrom({1, Stream::Weights})));
    const Batch batch = BatchSource(networks, stripes(), at::kCPU).batch(0);
    const Schedule schedule{settings};
    const StepInfo info{*run.architecture, schedule, batch};
    const auto works = [&](const std::vector<std::string>& declared) {
        const Objective objective{{{Net::encoderT, encodeT}}, {{"prediction", 1, declared, predictionLoss}}};
        const auto inOrder = [](const auto& tasks) { ThreadPool(1).run(tasks); };
        try {
            differentiate(objective, info, TrainedNetworks(networks), inOrder, [](const auto&... /*gradients*/) {});
        } catch (const std::exception&) {
            return false;
        }
        return true;
    };
    EXPECT(works({Net::encoderT, Net::decoder}));
    EXPECT(!works({Net::encoderT}));
    EXPECT(!works({Net::decoder}));
}

ENGINE_CHECK(theMapChangesNothingThatIsDrawnOfAnImageItself) {
    const Run whole = trained(engine, runOnStripes(variedSettings().back()), stripes());
    const auto redrawn = [&](bool hasMap) {
        Run run = whole;
        if (!hasMap) {
            Architecture architecture = *run.architecture;
            architecture.networks.erase("map");
            run.architecture = std::make_shared<const Architecture>(architecture);
        }
        const std::unique_ptr<Model> model = engine.model(run, *run.state);
        const Array s = model->encode(run.gallery.inputs).s;
        return std::pair(view(s).clone(), view(model->reconstruct(s, run.gallery.targets)).to(at::kFloat));
    };
    const auto [s, pictures] = redrawn(true);
    const auto [u, same] = redrawn(false);
    EXPECT(!s.allclose(u, 0.1) && pictures.allclose(same, 0, 1));
}

ENGINE_CHECK(aLargerBetaCompressesEachBaseline) {
    for (const char* method : {"vib", "nib", "squared-vib", "squared-nib"}) {
        const auto compression = [&](double beta) {
            Settings settings = withMethod(tinySettings(300), method);
            settings.learningRate = 0.01;
            settings.beta = beta;
            return trained(engine, runOnStripes(settings), stripes()).history.back().iXT;
        };
        EXPECT(compression(0.001) > 1);
        EXPECT(compression(5) < 0.4);
    }
}

ENGINE_CHECK(theAuthorsProtocolHalvesEpsilonAndSkipsMistakes) {
    const Run run = trained(engine, runOnStripes(variedSettings().front()), stripes());
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    Samples images = stripes().test;
    const Array moved = model->attacked(images, {Attack::Kind::Fgsm, 0.2, Protocol::Authors}, ignoreProgress);
    double farthest = 0;
    for (std::size_t i = 0; i < moved.values<float>().size(); ++i) {
        farthest =
            std::max(farthest, std::abs(moved.values<float>()[i] - images.inputs.values<std::uint8_t>()[i] / 255.0));
    }
    EXPECT_NEAR(farthest, 0.1, 1e-6);

    std::vector<int> labels(images.targets.values<int>().begin(), images.targets.values<int>().end());
    std::rotate(labels.begin(), labels.begin() + 1, labels.begin() + 6); // six of thirty are now wrong
    images.targets = {ElementType::I32, {30}, labels};
    EXPECT_NEAR(robustnessOf(*model, images, 0, Protocol::Standard, 2).pgd, 0.8, 1e-9);
    EXPECT_NEAR(robustnessOf(*model, images, 0, Protocol::Authors).pgd, 1, 0);
    EXPECT(model->information(images, Protocol::Authors, ignoreProgress).iTY >
           model->information(images, Protocol::Standard, ignoreProgress).iTY + 0.3);
}

ENGINE_CHECK(theAuthorsProtocolSamplesOnlyABaselinesT) {
    for (const char* method : {"disenib", "vib", "nib"}) {
        const Run run = trained(engine, runOnStripes(withMethod(tinySettings(5), method)), stripes());
        const std::unique_ptr<Model> model = engine.model(run, *run.state);
        const Array images = stripes().test.inputs;
        const bool isSame = method == std::string("disenib");
        EXPECT((model->logits(images, Protocol::Authors) == model->logits(images)) == isSame);
        EXPECT((model->familiarity(images, Protocol::Authors) == model->familiarity(images, Protocol::Standard)) ==
               isSame);
    }
}

ENGINE_CHECK(aRunMovesBetweenGpuAndCpu) {
    if (const std::optional<Text> reason = engine.whyNoCuda()) {
        throw Skipped(reason->source);
    }
    for (const Settings& settings : variedSettings()) {
        Run run = runOnStripes(settings);
        for (const auto& [device, lastStep] : {std::pair{Device::Cuda, 5}, {Device::Cpu, 10}, {Device::Cuda, 15}}) {
            run = trained(engine, run, stripes(), lastStep, device);
        }
        EXPECT_NEAR(run.history.back().iTY, trained(engine, runOnStripes(settings), stripes(), 15).history.back().iTY,
                    0.02);
        EXPECT_NEAR(trained(engine, run, stripes(), settings.steps, Device::Cuda).history.back().accuracy, 1, 0);
    }
}

} // namespace
} // namespace disenib
