#include "model/training/torch/BatchSource.h"

#include "model/graph/Pose.h"
#include "model/training/DigitVariants.h"
#include "model/training/torch/PoseSamples.h"

// Picks a step's rows, and draws its noise.
namespace disenib {
namespace {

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
