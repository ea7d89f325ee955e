#include "model/training/torch/Batch.h"

#include "model/graph/Pose.h"
#include "model/training/DigitVariants.h"

namespace disenib {

namespace {

// `samples`, and after them as many turned and stretched copies of all as make up a large set. With a
// pose and few images, R would otherwise learn them by heart, and draw mush for a new hand.
Samples withCopies(const Networks& networks, const Samples& samples) {
    constexpr double contrast = 1.25; // undoes the blur of resampling
    constexpr int enoughImages = 64'000;
    const int copies = posesStrokes(networks.settings) ? std::min(enoughImages / samples.count(), 16) : 1;
    if (copies < 2) {
        return samples;
    }
    std::vector<Tensor> inputs{view(samples.inputs)};
    const Tensor x = networks.input->features(inputs.front());
    for (int copy = 1; copy < copies; ++copy) {
        const Tensor moved = networks.input->augmented(x, Random(0, Stream::Variants, -copy));
        inputs.push_back(networks.input->stored(moved.sub_(0.5).mul_(contrast).add_(0.5).clamp_(0, 1)));
    }
    return {toArray(at::cat(inputs)), toArray(view(samples.targets).repeat(copies))};
}

// [N, tied pose dimensions], standardised within each class. Undefined where nothing is tied.
Tensor traitScores(const Networks& networks, const Samples& samples, const Look& look, at::Device device) {
    const std::span pose = poseOf(networks.settings);
    if (pose.empty()) {
        return {};
    }
    const Traits traits = measureTraits(samples.inputs);
    std::vector<Tensor> columns;
    for (const PoseDimension& dimension : pose) {
        if (dimension.trait) {
            columns.push_back(at::tensor(traits[*dimension.trait]));
        } else if (dimension.motion == Motion::Turn) {
            columns.push_back(at::tensor(measureTurns(samples.inputs, samples.targets.values<int>())));
        } else if (dimension.motion == Motion::Tint) {
            const std::int64_t channel = (std::ssize(columns) - placeOfTint(pose)) % samples.inputShape().back();
            const Tensor values = view(samples.inputs).select(3, channel);
            columns.push_back((look.isNegated ? values.amin({1, 2}) : values.amax({1, 2})).to(at::kFloat));
        }
    }
    const Tensor classes = networks.target->features(view(samples.targets));
    const auto classMeans = [&](const Tensor& values) {
        return classes.mm((classes / classes.sum(0).clamp_min(1)).t().mm(values));
    };
    const Tensor gaps = at::stack(columns, 1) - classMeans(at::stack(columns, 1));
    return (gaps / classMeans(gaps.square()).sqrt().clamp_min(1e-3)).clamp(-3, 3).to(device);
}

} // namespace

Tensor Batch::noise(const Shape& shape, int purpose) const {
    constexpr std::int64_t purposes = 32;
    return sendTo(x.device(), at::randn(shape, generatorFrom({seed, Stream::OtherNoise, purposes * step + purpose})));
}

BatchSource::BatchSource(const Networks& networks, const Dataset& data, at::Device device)
    : m_networks(networks), m_originals(withDigitVariants(imagesToLearn(data, networks.settings), data.info,
                                                          networks.settings.variantImages)),
      m_samples(withCopies(networks, m_originals)), m_inputs(view(m_samples.inputs).to(device)),
      m_targets(view(m_samples.targets).to(device, at::kLong)),
      m_numbers(data.info.hasClasses() ? Tensor() : view(m_samples.numbers).to(device)),
      m_classCount(data.info.classCount()), m_traits(traitScores(networks, m_samples, data.info.look, device)),
      m_order(m_originals.count(), networks.settings.batchSize, networks.settings.seed) {}

// The order of the draws is part of what a seed means.
Batch BatchSource::batch(int step) {
    constexpr int stepsToOutliers = 4; // they are easy to learn, and each use costs a pass through E_t
    constexpr int stepsToBlends = 3;   // each use costs two passes through R
    const Settings& settings = m_networks.settings;
    const at::Generator generator = generatorFrom({settings.seed, Stream::Noise, step});
    const auto sent = [this](const Tensor& values) { return sendTo(m_inputs.device(), values); };
    const auto gaussian = [&](int size) { return sent(at::randn({settings.batchSize, size}, generator)); };

    const Tensor originals = sent(at::tensor(m_order.indices(step), at::kLong));
    const int copies = m_samples.count() / m_originals.count();
    const Tensor rows =
        copies == 1
            ? originals
            : originals + sent(at::randint(copies, {settings.batchSize}, generator, at::kLong) * m_originals.count());
    const Tensor x = m_networks.input->features(m_inputs.index_select(0, rows));
    const Tensor labels = m_targets.index_select(0, rows);
    Batch batch{step, x, m_numbers.defined() ? m_numbers.index_select(0, rows) : labels,
                oneHot(labels, m_classCount).to(at::kFloat),
                m_networks.input->augmented(x, Random(settings.seed, Stream::Step, step))};
    if (settings.adversarialEpsilon > 0) {
        batch.attackStart = sent(at::empty({settings.batchSize / 2, batch.x.size(1)}).uniform_(-1, 1, generator));
    }
    if (settings.outlierWeight > 0 && (step + 1) % stepsToOutliers == 0) {
        batch.scrambling = sent(at::randperm(batch.x.size(1), generator, at::kLong));
    }
    batch.seed = settings.seed;
    batch.otherInputs = [this, step](std::int64_t count) {
        const at::Generator own = generatorFrom({m_networks.settings.seed, Stream::OtherRows, step});
        const Tensor drawn = at::randint(m_samples.count(), {count}, own, at::kLong);
        return m_networks.input->features(m_inputs.index_select(0, sendTo(m_inputs.device(), drawn)));
    };
    batch.tNoise = gaussian(settings.tSize);
    if (settings.has(Needs::S)) {
        batch.sNoise = gaussian(settings.sSize);
        if (posesStrokes(settings) && (step + 1) % stepsToBlends == 0) {
            batch.blendShares = sent(at::rand({(settings.batchSize + 3) / 4, 1}, generator));
        }
        batch.traits = m_traits.defined() ? m_traits.index_select(0, rows) : Tensor();
    }
    return batch;
}

} // namespace disenib
