#include "model/measuring/torch/GaussianChannel.h"

#include "model/graph/Layers.h"
#include "model/graph/torch/Adam.h"
#include "model/methods/Critic.h"
#include "model/methods/Parts.h"
#include "model/presets/Presets.h"

// Trains the preset's critic on a Gaussian channel, and measures that channel with the code of the live plots.
namespace disenib {
namespace {

constexpr int channelWidth = 10; // as wide as the presets' t

// It learns as in a run: to pick each x's own t among those of others. x takes the place of s.
Networks criticTrainedOn(double gain, const Progress& progress) {
    constexpr int stepCount = 300;
    useThreads(1);
    Settings settings = presetSettings("classroom");
    settings.sSize = settings.tSize = channelWidth;
    const Network critic = bilinearCritic(settings, criticRank, /*labelSize=*/0, codeReach);
    const Run run{.plan = Plan(settings),
                  .architecture = std::make_shared<Architecture>(Architecture{{{Net::critic, critic}}}),
                  .gallery = {.inputs = Array(ElementType::U8, {1, 1, 1, 1}, std::vector<std::uint8_t>(1))}};
    const at::Generator generator = generatorFrom({0, Stream::Weights});
    Networks networks(run, freshParameters(critic.shapes(), generator));
    const Adam adam(networks.parameters);
    for (int step = 1; step <= stepCount; ++step) {
        progress(static_cast<double>(step) / stepCount);
        const Tensor x = at::randn({settings.batchSize, channelWidth}, generator);
        const Tensor t = gain * x + at::randn(x.sizes(), generator);
        const Tensor loss = contrastLoss(networks, x, t, t.slice(0, 0, rivalCount));
        adam.update(gradientsOf({loss}, networks.parameters), critic.rate, step, critic.momentum);
    }
    return networks;
}

} // namespace

Channel gaussianChannel(double nats, const Progress& progress) {
    const double gain = std::sqrt(std::expm1(2 * nats / channelWidth));
    const Networks critic = criticTrainedOn(gain, progress);
    return [=](int sampleCount, const Progress& measuring) {
        useThreads(1);
        const at::NoGradGuard frozen;
        const at::Generator generator = generatorFrom({0, Stream::Measure});
        // The bounds hold on average, so a small sample is drawn many times.
        constexpr int leastSamples = 2000;
        const int drawCount = std::max(leastSamples / sampleCount, 1);
        ChannelEstimate mean{nats, 0, 0, 0};
        for (int draw = 0; draw < drawCount; ++draw) {
            const Tensor x = at::randn({sampleCount, channelWidth}, generator);
            const Posterior q{gain * x, at::ones_like(x)};
            const Tensor t = q.sample(generator);
            const InformationInT bounds = informationInT(q, t, at::zeros({sampleCount}, at::kLong), measuring);
            mean.lower += bounds.lower / drawCount;
            mean.upper += bounds.upper / drawCount;
            mean.critic += recipeOf(critic.settings).criticEstimate(critic, x, t) / drawCount;
        }
        return mean;
    };
}

} // namespace disenib
