#include "model/core/Evaluation.h"
#include "model/core/Presets.h"
#include "model/learning/TorchEngine.h"
#include "tests/engine/Checks.h"
#include "tests/support/Stripes.h"

namespace disenib {
namespace {

const TorchEngine engine{};

// Every method, and DisenIB with every option.
std::vector<Settings> variedSettings() {
    std::vector<Settings> all;
    for (const MethodInfo& method : methodTable()) {
        all.push_back(withMethod(tinySettings(150), method.method));
    }
    Settings& extras = all.emplace_back(tinySettings(150));
    extras.tSize = 3;
    extras.tSimplex = 1;
    extras.tChannels = extras.sChannels = 4;
    extras.criticRank = all.front().criticRank > 0 ? 0 : 4;
    extras.neighbourRadius = extras.directWeight = 1;
    extras.adversarialEpsilon = 0.05;
    extras.trainImages = 60;
    for (Settings& settings : all) {
        settings.learningRate = 0.01;
        settings.shift = 0;
    }
    return all;
}

Run fresh(const Settings& settings) {
    return newRun(Plan(settings), stripes());
}

ENGINE_CHECK(everyMethodLearnsAndResumesExactly) {
    for (const Settings& settings : variedSettings()) {
        const Run whole = trained(engine, fresh(settings), stripes());
        EXPECT_NEAR(whole.history.back().accuracy, 1, 0);
        EXPECT(whole.history.back().iTY > 0.7);
        EXPECT(*trained(engine, trained(engine, fresh(settings), stripes(), 37), stripes()).state == *whole.state);
    }
}

ENGINE_CHECK(twoLanesGiveTheWeightsOfOne) {
    for (Settings settings : {variedSettings().front(), variedSettings().back()}) {
        const Run alone = trained(engine, fresh(settings), stripes());
        settings.threads = 2;
        const Run shared = trained(engine, fresh(settings), stripes());
        EXPECT(*shared.state == *alone.state && shared.history == alone.history);
    }
}

ENGINE_CHECK(aLargerBetaCompressesEachBaseline) {
    for (const Method method : {Method::Vib, Method::Nib, Method::SquaredVib, Method::SquaredNib}) {
        const auto compression = [&](double beta) {
            Settings settings = withMethod(tinySettings(300), method);
            settings.learningRate = 0.01;
            settings.beta = beta;
            return trained(engine, fresh(settings), stripes()).history.back().iXT;
        };
        EXPECT(compression(0.001) > 1);
        EXPECT(compression(5) < 0.4);
    }
}

ENGINE_CHECK(theAuthorsProtocolHalvesEpsilonAndSkipsMistakes) {
    const Run run = trained(engine, fresh(variedSettings().front()), stripes());
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    ImageSet images = stripes().test;
    const Array moved = model->attacked(images, {Attack::Kind::Fgsm, 0.2, Protocol::Authors}, ignoreProgress);
    double farthest = 0;
    for (std::size_t i = 0; i < moved.values<float>().size(); ++i) {
        farthest =
            std::max(farthest, std::abs(moved.values<float>()[i] - images.pixels.values<std::uint8_t>()[i] / 255.0));
    }
    EXPECT_NEAR(farthest, 0.1, 1e-6);

    std::vector<int> labels(images.labels.values<int>().begin(), images.labels.values<int>().end());
    std::rotate(labels.begin(), labels.begin() + 1, labels.begin() + 6); // six of thirty are now wrong
    images.labels = {ElementType::I32, {30}, labels};
    EXPECT_NEAR(robustnessOf(*model, images, 0, Protocol::Standard, 2).pgd, 0.8, 1e-9);
    EXPECT_NEAR(robustnessOf(*model, images, 0, Protocol::Authors).pgd, 1, 0);
    EXPECT(model->information(images, Protocol::Authors, ignoreProgress).iTY >
           model->information(images, Protocol::Standard, ignoreProgress).iTY + 0.3);
}

ENGINE_CHECK(aRunMovesBetweenGpuAndCpu) {
    if (const std::optional<Text> reason = engine.whyNoCuda()) {
        throw Skipped(reason->source);
    }
    for (const Settings& settings : variedSettings()) {
        Run run = fresh(settings);
        for (const auto& [device, lastStep] : {std::pair{Device::Cuda, 5}, {Device::Cpu, 10}, {Device::Cuda, 15}}) {
            run = trained(engine, run, stripes(), lastStep, device);
        }
        EXPECT_NEAR(run.history.back().iTY, trained(engine, fresh(settings), stripes(), 15).history.back().iTY, 0.02);
        EXPECT_NEAR(trained(engine, run, stripes(), settings.steps, Device::Cuda).history.back().accuracy, 1, 0);
    }
}

} // namespace
} // namespace disenib
