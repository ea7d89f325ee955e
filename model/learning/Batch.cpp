#include "model/learning/Batch.h"

namespace disenib {

BatchSource::BatchSource(const Networks& networks, const Dataset& data, at::Device device)
    : m_networks(networks), m_samples(imagesToLearn(data, networks.settings)),
      m_inputs(view(m_samples.inputs).to(device)), m_targets(view(m_samples.targets).to(device, at::kLong)),
      m_order(m_samples.count(), networks.settings.batchSize, networks.settings.seed) {}

// The order of the draws is part of what a seed means.
Batch BatchSource::batch(int step) {
    constexpr int stepsToOutliers = 4; // they are easy to learn, and each use costs a pass through E_t
    const Settings& settings = m_networks.settings;
    const at::Generator generator = generatorFrom({settings.seed, Stream::Noise, step});
    const auto sent = [this](const Tensor& values) { return sendTo(m_inputs.device(), values); };
    const auto gaussian = [&](int size) { return sent(at::randn({settings.batchSize, size}, generator)); };

    const Tensor rows = sent(at::tensor(m_order.indices(step), at::kLong));
    const Tensor stored = m_inputs.index_select(0, rows);
    Batch batch{stored, m_networks.input->features(stored), m_targets.index_select(0, rows),
                Random(settings.seed, Stream::Step, step)};
    if (settings.adversarialEpsilon > 0) {
        batch.attackStart = sent(at::empty({settings.batchSize / 2, batch.x.size(1)}).uniform_(-1, 1, generator));
    }
    if (settings.outlierWeight > 0 && (step + 1) % stepsToOutliers == 0) {
        batch.scrambling = sent(at::randperm(batch.x.size(1), generator, at::kLong));
    }
    batch.tNoise = gaussian(settings.tSize);
    if (settings.has(Needs::S)) {
        batch.sNoise = gaussian(settings.sSize);
        batch.otherTNoise = settings.neighbourRadius > 0 ? gaussian(settings.tSize) : Tensor();
        for (int round = 0; settings.criticRank == 0 && round <= settings.criticUpdates; ++round) {
            batch.shuffles.push_back(sent(at::randperm(settings.batchSize, generator, at::kLong)));
        }
    }
    return batch;
}

} // namespace disenib
