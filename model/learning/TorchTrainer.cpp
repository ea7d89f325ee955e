#include "model/learning/TorchTrainer.h"

#include "model/learning/Attacks.h"
#include "model/learning/Measurement.h"

namespace disenib {
namespace {

constexpr double largestHalf = 65504;
constexpr int stepsToOutliers = 4; // they are easy, and each pass costs
constexpr int outlierCount = 16;

// Points each class's row of D at its own corner of t's cube. From a random start some class often settles on an
// edge, where its codes spread out and I(X;T) stays higher. In 4 dimensions the first eight corners share no edge;
// the next two, for 8 and 9, adjoin the digits that are most often mistaken for them.
void aimAtCorners(const Tensor& decoderWeight, bool ofSimplex) {
    constexpr std::array corners{0, 15, 3, 5, 6, 9, 10, 12, 1, 14, 2, 13, 4, 11, 8, 7};
    constexpr float strength = 0.5F;
    auto weight = decoderWeight.accessor<float, 2>(); // [classes, t_size]
    const std::int64_t size = weight.size(1);
    if (ofSimplex) {
        decoderWeight.detach().zero_().fill_diagonal_(2 * strength);
    }
    if (ofSimplex || size > 4 || weight.size(0) > 1 << size) {
        return;
    }
    for (int row = 0; row < weight.size(0); ++row) {
        for (int bit = 0; bit < size; ++bit) {
            weight[row][bit] = ((size == 4 ? corners.at(row) : row) >> bit & 1) != 0 ? strength : -strength;
        }
    }
}

Parameters trainableParameters(const Run& run, at::Device device) {
    const Settings& settings = run.plan.initial();
    Parameters parameters =
        run.state ? frozenParameters(*run.state)
                  : freshParameters(run.architecture().weightShapes(), generatorFrom({settings.seed, Stream::Weights}));
    if (!run.state) {
        aimAtCorners(parameters.at(run.architecture().decoder.weightName(0)), settings.tSimplex != 0);
    }
    for (auto& [name, values] : parameters) {
        values = values.detach().clone().to(device).requires_grad_();
    }
    return parameters;
}

// Two lanes of whole tasks beat two threads inside small products. Only further threads go inside.
int lanesFor(const Settings& settings, at::Device device) {
    return device.is_cpu() && settings.has(Needs::S) ? std::min(settings.threads, 2) : 1;
}

int threadsInALane(const Settings& settings) {
    return std::max(settings.threads / 2, 1);
}

} // namespace

TorchTrainer::TorchTrainer(const Run& run, const Dataset& data, at::Device device)
    : m_initial(run.plan.initial()), m_architecture(run.architecture()), m_device(device),
      m_parameters(trainableParameters(run, device)), m_predictor(m_architecture, m_initial, m_parameters),
      m_step(run.step()),
      m_crew(lanesFor(m_initial, device), [count = threadsInALane(m_initial)] { useThreads(count); }),
      m_isDirect(m_initial.directWeight > 0 && m_initial.tSize >= run.data.classCount()), m_start(run.state),
      m_train(imagesToLearn(data, m_initial)), m_pixels(view(m_train.pixels).to(device)),
      m_labels(view(m_train.labels).to(device, at::kLong)),
      m_order(m_train.count(), m_initial.batchSize, m_initial.seed) {}

TorchTrainer::Batch TorchTrainer::nextBatch() {
    useThreads(threadsInALane(m_initial));
    Random random(m_initial.seed, Stream::Step, m_step);
    const at::Generator generator = generatorFrom({m_initial.seed, Stream::Noise, m_step});
    const Tensor rows = sendTo(m_device, at::tensor(m_order.indices(m_step++), at::kLong));
    Batch batch{m_pixels.index_select(0, rows), m_labels.index_select(0, rows), random, generator};
    if (m_initial.adversarialEpsilon > 0) {
        const Tensor start = at::empty({m_initial.batchSize / 2, m_train.pixelsPerImage()}).uniform_(-1, 1, generator);
        batch.attackStart = sendTo(m_device, start);
    }
    if (m_initial.outlierWeight > 0 && m_step % stepsToOutliers == 0) {
        batch.scrambling = sendTo(m_device, at::randperm(m_train.pixelsPerImage(), generator, at::kLong));
    }
    return batch;
}

Tensor TorchTrainer::imagesForT(const Batch& batch) const {
    Random random = batch.random;
    Tensor x = placed(batch.pixels, sendTo(m_device, view(randomPlacements(m_initial.batchSize, m_initial, random))));
    if (batch.attackStart.defined()) {
        const Tensor half = x.narrow(0, 0, batch.attackStart.size(0));
        half.copy_(trainingAttack(
            [this](const Tensor& images) {
                return m_isDirect ? m_predictor.raw(images) : m_predictor.attackableLogits(images);
            },
            half, batch.y.narrow(0, 0, half.size(0)), m_initial.adversarialEpsilon, batch.attackStart));
    }
    return x;
}

Tensor TorchTrainer::crossEntropy(const Tensor& logits, const Batch& batch) const {
    const std::int64_t first = m_isDirect && batch.attackStart.defined() ? batch.attackStart.size(0) : 0;
    return at::cross_entropy_loss(logits.slice(0, first), batch.y.slice(0, first));
}

Tensor TorchTrainer::withDirectTerm(const Tensor& loss, const Posterior& q, const Batch& batch) const {
    if (!m_isDirect) {
        return loss;
    }
    Tensor direct = at::cross_entropy_loss(q.raw, batch.y);
    if (batch.scrambling.defined()) {
        const Tensor scrambled = flatImages(batch.pixels.slice(0, 0, outlierCount)).index_select(1, batch.scrambling);
        const Tensor outliers = scrambled.cumsum(0).clamp_max(1); // ever more of them overlaid
        direct = direct - m_initial.outlierWeight * m_predictor.raw(outliers).log_softmax(1).mean();
    }
    return loss + m_initial.directWeight * direct;
}

Tensor TorchTrainer::gaussian(const Batch& batch, int size) const {
    return sendTo(m_device, at::randn({m_initial.batchSize, size}, batch.generator));
}

Adam& TorchTrainer::addAdam(const std::vector<Adam::Group>& groups) {
    return m_optimisers.emplace_back(m_parameters, groups, m_start ? m_start->optimiser : Arrays{});
}

// On the CPU, so that the figures of a state do not depend on where it was trained.
Metrics TorchTrainer::measure(const ImageSet& heldOut) {
    useThreads(threadsInALane(m_initial));
    Parameters weights = m_parameters;
    for (auto& [name, values] : weights) {
        values = values.detach().cpu();
    }
    Metrics metrics = measureLive(m_architecture, m_initial, weights, heldOut, m_crew);
    metrics.step = m_step;
    return metrics;
}

State TorchTrainer::state() const {
    State state{m_step, {}, {}};
    for (const auto& [name, values] : m_parameters) {
        state.weights[name] = toArray(values.detach().clone());
    }
    for (const Adam& adam : m_optimisers) {
        adam.save(state.optimiser);
    }
    return state;
}

State TorchTrainer::snapshot() const {
    State state{m_step, {}, {}};
    for (const auto& [name, shape] : m_architecture.viewShapes()) {
        state.weights[name] = toArray(m_parameters.at(name).detach().clamp(-largestHalf, largestHalf).to(at::kHalf));
    }
    return state;
}

} // namespace disenib
