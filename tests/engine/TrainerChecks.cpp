#include "model/engine/TorchEngine.h"
#include "model/graph/Pose.h"
#include "model/measuring/Evaluation.h"
#include "model/methods/Parts.h"
#include "model/presets/Presets.h"
#include "model/training/torch/BatchSource.h"
#include "model/training/torch/TorchTrainer.h"
#include "tests/engine/Checks.h"
#include "tests/support/Stripes.h"

// Training and the trained model, on a tiny set of stripes.
namespace disenib {
namespace {

const TorchEngine engine{};

// Settings with which the stripes are learned in a few steps.
Settings quickSettings(int steps = 150) {
    Settings settings = tinySettings(steps);
    settings.learningRate = 0.01;
    settings.shift = 0;
    return settings;
}

Settings quickSettingsOf(const Method& method) {
    Settings settings = withMethod(tinySettings(150), method.name);
    settings.learningRate = 0.01;
    settings.shift = 0;
    return settings;
}

Settings usualSettings() {
    return quickSettingsOf(methodTable().front());
}

Settings publishedSettings() {
    Settings settings = quickSettings(300);
    settings.asPublished = true;
    return settings;
}

Settings robustSettings() {
    Settings settings = quickSettings();
    settings.tSize = 3;
    settings.tSimplex = true;
    settings.tChannels = 4;
    settings.sChannels = 4;
    settings.adversarialEpsilon = 0.05;
    settings.trainImages = 60;
    settings.outlierWeight = 0.3;
    settings.sWidth = 12;
    return settings;
}

Settings posedSettings() {
    Settings settings = quickSettings();
    settings.pose = strokePose;
    settings.sSize = 7;
    settings.sSigma = 0;
    settings.absoluteShare = 0.4;
    settings.criticMemory = 2;
    return settings;
}

// Every method, and DisenIB with every option.
std::vector<Settings> variedSettings() {
    std::vector<Settings> all;
    for (const Method& method : methodTable()) {
        all.push_back(quickSettingsOf(method));
    }
    all.push_back(publishedSettings());
    all.push_back(robustSettings());
    all.push_back(posedSettings());
    return all;
}

ENGINE_CHECK(everyMethodLearnsAndResumesExactly) {
    for (const Settings& settings : variedSettings()) {
        const Run whole = trained(engine, runOnStripes(settings), stripes());
        EXPECT_NEAR(whole.history.back().accuracy, 1, 0);
        EXPECT(whole.history.back().iTY > 0.7);
        const Run paused = trained(engine, runOnStripes(settings), stripes(), 37);
        const Run resumed = trained(engine, paused, stripes());
        EXPECT(*resumed.state == *whole.state);
    }
}

ENGINE_CHECK(fourThreadsGiveTheWeightsOfOne) {
    for (Settings settings : {usualSettings(), robustSettings(), posedSettings()}) {
        const Run alone = trained(engine, runOnStripes(settings), stripes());
        settings.threads = 4;
        const Run shared = trained(engine, runOnStripes(settings), stripes());
        EXPECT(*shared.state == *alone.state && shared.history == alone.history);
    }
}

// The weighted sum of the losses, as one graph.
Tensor wholeLoss(Step step) {
    const Recipe& recipe = recipeOf(step.networks.settings);
    for (const auto& [name, encode] : recipe.encoders) {
        step.codes.add(encode(step));
    }
    Tensor sum = at::zeros({});
    for (const Loss& loss : recipe.objective(step.run, step.schedule).activeLosses()) {
        const Tensor value = loss.compute(step);
        sum = value.defined() ? sum + loss.weight * value : sum;
    }
    return sum;
}

// After one update from averages of 0, Adam's first average is (1 - momentum) times the gradient.
ENGINE_CHECK(theStepsGradientsEqualOneBackward) {
    constexpr int stepWithOutliersAndBlends = 83;
    Settings withOutliers = usualSettings(); // and no direct term
    withOutliers.outlierWeight = 1;
    Settings withCritic = usualSettings();
    withCritic.way = Way::Critic;
    std::vector<Settings> all = variedSettings();
    all.insert(all.end(), {presetSettings("best"), withOutliers, withCritic});

    const Dataset data = stripes();
    for (Settings settings : all) {
        settings.threads = 2;
        Run run = runOnStripes(settings);
        State start = engine.trainer(run, data, Device::Cpu)->state();
        start.step = stepWithOutliersAndBlends;
        run.state = std::make_shared<const State>(start);
        const Schedule schedule{settings};
        const std::unique_ptr<Trainer> trainer = engine.trainer(run, data, Device::Cpu);
        trainer->update(schedule);
        const Arrays averages = trainer->state().optimiser;

        Networks networks(run, frozenParameters(start.weights));
        for (auto& [name, values] : networks.parameters) {
            values = values.clone().requires_grad_();
        }
        BatchSource batches(networks, data, at::kCPU);
        wholeLoss({run, schedule, batches.batch(start.step), networks}).backward();
        for (const auto& [name, network] : run.architecture->networks) {
            for (const auto& [key, weight] :
                 network.role == Network::Role::Model ? networks.weightsOf(name) : Parameters()) {
                const Tensor found = view(averages.at(firstMoment + key)) / (1 - network.momentum);
                EXPECT(found.allclose(weight.grad(), 1e-3, 1e-6));
            }
        }
    }
}

ENGINE_CHECK(aLossReachesOnlyWhatItDeclares) {
    static std::vector<std::string> declared;
    const Run run = runOnStripes(tinySettings());
    const Dataset data = stripes();
    Recipe recipe = recipeOf(run.plan.initial());
    const auto works = [&] {
        try {
            makeTrainer(recipe, run, data, at::kCPU)->update({run.plan.initial()});
        } catch (const std::exception&) {
            return false;
        }
        return true;
    };
    recipe.objective = [](const Run& /*run*/, const Schedule& /*schedule*/) {
        return Objective{{{Term::Kind::Prediction, "", true, {{"prediction", 1, declared, predictionLoss}}}}};
    };
    for (const std::vector<std::string>& names :
         {std::vector<std::string>{Net::encoderT}, {Net::decoder}, {Net::encoderT, Net::decoder}}) {
        declared = names;
        EXPECT(works() == (names.size() == 2));
    }

    // An estimator has the codes, but not the weights of the encoders, which another thread may be updating.
    recipe.estimators = [](const Step& /*step*/) {
        const auto peek = [](const Step& step, int /*round*/) { return step.networks.weightsOf(Net::encoderT); };
        return std::vector<Estimator>{{{Net::probe}, peek}};
    };
    EXPECT(!works());
}

ENGINE_CHECK(aTermThatIsOffTrainsNothing) {
    for (const auto& [key, network] :
         {std::pair{"reconstruction_weight", Net::reconstructor}, {"prediction_weight", Net::decoder}}) {
        Settings settings = posedSettings();
        settings.outlierWeight = 0.3;
        findSetting(key).set(settings, 0);
        const Run first = trained(engine, runOnStripes(settings), stripes(), 0);
        const Run last = trained(engine, first, stripes());
        for (const auto& [name, shape] : first.architecture->networks.at(network).shapes()) {
            EXPECT(last.state->weights.at(name) == first.state->weights.at(name));
        }
    }
}

ENGINE_CHECK(theMapChangesNothingThatIsDrawnOfAnImageItself) {
    const Run whole = trained(engine, runOnStripes(posedSettings()), stripes());
    const auto redrawn = [&](bool hasMap) {
        Run run = whole;
        if (!hasMap) {
            Architecture architecture = *run.architecture;
            architecture.networks.erase(Net::map);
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
    const Run run = trained(engine, runOnStripes(usualSettings()), stripes());
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    Samples images = stripes().test;
    const Array moved = model->attacked(images, {Attack::Kind::Fgsm, 0.2, Protocol::Authors}, ignoreProgress);
    const Tensor original = view(images.inputs).to(at::kDouble) / 255;
    const auto farthest = (view(moved) - original).abs().max().item<double>();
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
        const Run onCpu = trained(engine, runOnStripes(settings), stripes(), 15);
        EXPECT_NEAR(run.history.back().iTY, onCpu.history.back().iTY, 0.02);
        const Run finished = trained(engine, run, stripes(), settings.steps, Device::Cuda);
        EXPECT_NEAR(finished.history.back().accuracy, 1, 0);
    }
}

} // namespace
} // namespace disenib
