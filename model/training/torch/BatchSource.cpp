#include "model/training/torch/BatchSource.h"

#include "model/graph/Pose.h"
#include "model/networks/Networks.h"
#include "model/training/DigitVariants.h"

// Picks a step's rows, and draws its noise.
namespace disenib {
namespace {

// For each image, the value of one channel that is furthest from the ground.
Tensor strongestInk(const Samples& samples, std::int64_t channel, const Look& look) {
    const Tensor values = view(samples.inputs).select(3, channel); // [N, height, width]
    const Tensor strongest = look.isNegated ? values.amin({1, 2}) : values.amax({1, 2});
    return strongest.to(at::kFloat);
}

// [N, tied dimensions]
Tensor measuredTraits(std::span<const PoseDimension> pose, const Samples& samples, const Look& look) {
    const Traits traits = measureTraits(samples.inputs);
    std::vector<Tensor> columns;
    for (const PoseDimension& dimension : pose) {
        if (dimension.trait) {
            columns.push_back(at::tensor(traits[*dimension.trait]));
        } else if (dimension.motion == Motion::Turn) {
            columns.push_back(at::tensor(measureTurns(samples.inputs, samples.targets.values<int>())));
        } else if (dimension.motion == Motion::Tint) {
            const std::int64_t channel = (std::ssize(columns) - placeOfTint(pose)) % samples.inputShape().back();
            columns.push_back(strongestInk(samples, channel, look));
        }
    }
    return at::stack(columns, 1);
}

// For each row of `values`, the mean of its class. `classes` are one-hot, [N, classes].
Tensor meansOfOwnClass(const Tensor& values, const Tensor& classes) {
    const Tensor shares = classes / classes.sum(0).clamp_min(1);
    return classes.mm(shares.t().mm(values));
}

// `samples`, and after them as many turned and stretched copies of all as make up a large set. With a pose of strokes
// and few images, R would otherwise learn them by heart, and draw a new handwriting badly. Other runs get no copies.
Samples withMovedCopies(const Networks& networks, const Samples& samples) {
    constexpr double contrast = 1.25; // undoes the blur of resampling
    constexpr int enoughImages = 64'000;
    constexpr int mostCopies = 16; // the originals count as one
    if (!posesStrokes(networks.settings)) {
        return samples;
    }
    const int copies = std::min(enoughImages / samples.count(), mostCopies);
    if (copies < 2) {
        return samples;
    }
    std::vector<Tensor> inputs{view(samples.inputs)};
    const Tensor x = networks.input->features(inputs.front());
    for (int copy = 1; copy < copies; ++copy) {
        const Tensor moved = networks.input->augmented(x, Random(0, Stream::Variants, -copy));
        moved.sub_(0.5).mul_(contrast).add_(0.5).clamp_(0, 1);
        inputs.push_back(networks.input->stored(moved));
    }
    return {toArray(at::cat(inputs)), toArray(view(samples.targets).repeat(copies))};
}

// What each tied dimension of the pose should be, [N, tied dimensions], standardised within each class.
Tensor traitScores(const Networks& networks, const Samples& samples, const Look& look) {
    constexpr double leastDeviation = 1e-3;
    constexpr int greatestScore = 3;
    const Tensor traits = measuredTraits(poseOf(networks.settings), samples, look);
    const Tensor classes = networks.target->features(view(samples.targets));
    const Tensor gaps = traits - meansOfOwnClass(traits, classes);
    const Tensor deviations = meansOfOwnClass(gaps.square(), classes).sqrt().clamp_min(leastDeviation);
    return (gaps / deviations).clamp(-greatestScore, greatestScore);
}

Samples samplesToLearn(const Dataset& data, const Settings& settings) {
    return withDigitVariants(trainingSamples(data, settings), data.info, settings.variantImages);
}

} // namespace

BatchSource::BatchSource(const Networks& networks, const Dataset& data, at::Device device)
    : m_networks(networks), m_classCount(data.info.classCount()), m_originals(samplesToLearn(data, networks.settings)),
      m_samples(withMovedCopies(networks, m_originals)),
      m_order(m_originals.count(), networks.settings.batchSize, networks.settings.seed) {
    m_inputs = view(m_samples.inputs).to(device);
    m_labels = labelsIn(m_samples).to(device);
    m_y = networks.target->valuesIn(m_samples).to(device);
    if (!poseOf(networks.settings).empty()) {
        m_traits = traitScores(networks, m_samples, data.info.look).to(device);
    }
}

// The order of the draws is part of what a seed means.
Batch BatchSource::batch(int step) {
    constexpr int stepsToOutliers = 4; // they are easy to learn, and each use costs a pass through E_t
    constexpr int stepsToBlends = 3;   // each use costs two passes through R
    const Settings& settings = m_networks.settings;
    const int size = settings.batchSize;
    const at::Generator generator = generatorFrom({settings.seed, Stream::Noise, step});
    const Tensor rows = rowsAt(step, generator);

    Batch batch{.step = step, .seed = settings.seed};
    batch.x = m_networks.input->features(m_inputs.index_select(0, rows));
    batch.y = m_y.index_select(0, rows);
    batch.classes = oneHot(m_labels.index_select(0, rows), m_classCount).to(at::kFloat);
    batch.augmented = m_networks.input->augmented(batch.x, Random(settings.seed, Stream::Step, step));
    batch.otherInputs = [this, step](std::int64_t count) { return otherInputs(step, count); };

    if (settings.adversarialEpsilon > 0) {
        batch.attackStart = onDevice(at::empty({size / 2, batch.x.size(1)}).uniform_(-1, 1, generator));
    }
    if (settings.outlierWeight > 0 && (step + 1) % stepsToOutliers == 0) {
        batch.scrambling = onDevice(at::randperm(batch.x.size(1), generator, at::kLong));
    }
    batch.tNoise = onDevice(at::randn({size, settings.tSize}, generator));
    if (!settings.has(Needs::S)) {
        return batch;
    }

    batch.sNoise = onDevice(at::randn({size, settings.sSize}, generator));
    const bool isLate = 2 * step >= settings.steps; // what R learns of blends earlier does not last
    if (posesStrokes(settings) && isLate && (step + 1) % stepsToBlends == 0) {
        const int quarterOfRows = (size + 3) / 4;
        batch.blendShares = onDevice(at::rand({quarterOfRows, 1}, generator));
    }
    if (m_traits.defined()) {
        batch.traits = m_traits.index_select(0, rows);
    }
    return batch;
}

// The step's originals, each as a random one of its copies.
Tensor BatchSource::rowsAt(int step, const at::Generator& generator) {
    Tensor rows = at::tensor(m_order.indices(step), at::kLong);
    const int copies = m_samples.count() / m_originals.count();
    if (copies > 1) {
        rows += at::randint(copies, {m_networks.settings.batchSize}, generator, at::kLong) * m_originals.count();
    }
    return onDevice(rows);
}

Tensor BatchSource::otherInputs(int step, std::int64_t count) const {
    const at::Generator generator = generatorFrom({m_networks.settings.seed, Stream::OtherRows, step});
    const Tensor rows = at::randint(m_samples.count(), {count}, generator, at::kLong);
    return m_networks.input->features(m_inputs.index_select(0, onDevice(rows)));
}

} // namespace disenib
