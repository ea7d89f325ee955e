#include "model/learning/DisenIbTrainer.h"

#include "model/core/Batches.h"
#include "model/learning/Adam.h"
#include "model/learning/Measurement.h"

namespace disenib {
namespace {

constexpr double sBound = 3; // noise limits information only while the code is bounded
constexpr double probeRate = 2e-3;
constexpr double largestHalf = 65504;

// Points each class's row of D at its own corner of t's cube. From a random start some class often settles on an
// edge, where its codes spread out and I(X;T) stays higher. In 4 dimensions the first eight corners share no edge;
// the next two, for 8 and 9, adjoin the digits that are most often mistaken for them.
void aimAtCorners(const Tensor& decoderWeight) {
    constexpr std::array corners{0, 15, 3, 5, 6, 9, 10, 12, 1, 14, 2, 13, 4, 11, 8, 7};
    constexpr float strength = 0.5F;
    auto weight = decoderWeight.accessor<float, 2>(); // [classes, t_size]
    const std::int64_t size = weight.size(1);
    if (size > 4 || weight.size(0) > 1 << size) {
        return;
    }
    for (int row = 0; row < weight.size(0); ++row) {
        for (int bit = 0; bit < size; ++bit) {
            weight[row][bit] = ((size == 4 ? corners.at(row) : row) >> bit & 1) != 0 ? strength : -strength;
        }
    }
}

Parameters trainableParameters(const Run& run) {
    if (!run.state) {
        const int seed = run.plan.initial().seed;
        Parameters fresh = freshParameters(run.architecture().weightShapes(), generatorFrom({seed, Stream::Weights}));
        aimAtCorners(fresh.at(run.architecture().decoder.weightName(0)));
        return fresh;
    }
    Parameters parameters = frozenParameters(*run.state);
    for (auto& [name, values] : parameters) {
        values = values.clone().requires_grad_();
    }
    return parameters;
}

Arrays savedOptimiser(const Run& run) {
    return run.state ? run.state->optimiser : Arrays{};
}

class DisenIbTrainer final : public Trainer {
public:
    DisenIbTrainer(const Run& run, const Dataset& data)
        : m_initial(run.plan.initial()), m_architecture(run.architecture()), m_train(data.train), m_step(run.step()),
          m_order(m_train.count(), m_initial.batchSize, m_initial.seed), m_parameters(trainableParameters(run)),
          m_networks(m_architecture, m_initial, m_parameters),
          m_critic(m_architecture.critic, m_parameters, m_initial.tBound), m_probe(m_architecture.probe, m_parameters),
          // Little momentum suits the networks that play against the critic. D has few weights with far to go.
          m_adam(m_parameters, {{"encoder_t", 0.9}, {"decoder", 0.9, 5}, {"encoder_s", 0.5}, {"reconstructor", 0.5}},
                 savedOptimiser(run)),
          m_criticAdam(m_parameters, {{"critic", 0.5}}, savedOptimiser(run)),
          m_probeAdam(m_parameters, {{"probe", 0.9}}, savedOptimiser(run)) {}

    // Minimises -I(T;Y) - I(X;S,Y) + I(S;T).
    double update(const Settings& settings) override {
        useThreads(m_initial.threads);
        Random random(settings.seed, Stream::Step, m_step);
        const ImageSet batch = m_train.subset(m_order.indices(m_step++));
        const Array moved = jittered(batch, settings, random); // for E_t alone: s has to keep the position
        const at::Generator noise = generatorFrom(random);
        const Tensor x = flatImages(view(batch.pixels));   // [B, pixels]
        const Tensor y = view(batch.labels).to(at::kLong); // [B]

        const Tensor sMean = m_networks.encodeS(x);
        const Tensor s = withNoise(sMean, settings.sSigma, noise);                                      // [B, s_size]
        const Tensor t = withNoise(m_networks.encodeT(view(moved).flatten(1)), settings.tSigma, noise); // [B, t_size]
        const Tensor logits = m_networks.decode(t);                                                     // [B, classes]

        // -I(T;Y) and -I(X;S,Y), up to constants.
        const Tensor prediction = at::cross_entropy_loss(logits, y);
        const Tensor reconstruction =
            at::mse_loss(m_networks.reconstruct(s, y), x, at::Reduction::Sum) / settings.batchSize;
        // I(S;T) as W sees it. The lerp leaves t's value alone and scales its gradient.
        const Critic::Logits w = m_critic(s, at::lerp(t.detach(), t, settings.tGradientShare), noise);
        const Tensor dependence = (w.joint - w.shuffled).mean();
        const Tensor overflow = (sMean.abs() - sBound).relu().square().mean();

        const Tensor loss = settings.predictionWeight * prediction + settings.reconstructionWeight * reconstruction +
                            settings.independenceWeight * dependence + overflow;
        m_adam.minimise(loss, settings.learningRate, m_step);

        for (int round = 1; round <= settings.criticUpdates; ++round) {
            m_criticAdam.minimise(m_critic(s.detach(), t.detach(), noise).logisticLoss(), settings.criticRate,
                                  static_cast<std::int64_t>(m_step - 1) * settings.criticUpdates + round);
        }
        // The live audit only watches: no gradient of it reaches the encoders.
        m_probeAdam.minimise(at::cross_entropy_loss(m_probe(s.detach()), logits.argmax(1)), probeRate, m_step);
        return loss.item<double>();
    }

    [[nodiscard]] Metrics measure(const ImageSet& heldOut) const override {
        useThreads(m_initial.threads);
        Metrics metrics = disenib::measure(m_networks, m_critic, m_probe, m_initial, heldOut);
        metrics.step = m_step;
        return metrics;
    }

    [[nodiscard]] State state() const override {
        State state{m_step, {}, {}};
        for (const auto& [name, values] : m_parameters) {
            state.weights[name] = toArray(values.detach().clone());
        }
        for (const Adam* adam : {&m_adam, &m_criticAdam, &m_probeAdam}) {
            adam->save(state.optimiser);
        }
        return state;
    }

    [[nodiscard]] State snapshot() const override {
        State state{m_step, {}, {}};
        for (const auto& [name, shape] : m_architecture.viewShapes()) {
            state.weights[name] =
                toArray(m_parameters.at(name).detach().clamp(-largestHalf, largestHalf).to(at::kHalf));
        }
        return state;
    }

private:
    Settings m_initial;
    Architecture m_architecture;
    ImageSet m_train;
    int m_step;
    BatchOrder m_order;
    Parameters m_parameters;
    Autoencoder m_networks;
    Critic m_critic;
    Mlp m_probe;
    Adam m_adam;
    Adam m_criticAdam;
    Adam m_probeAdam;
};

} // namespace

std::unique_ptr<Trainer> makeDisenIbTrainer(const Run& run, const Dataset& data) {
    useThreads(run.plan.initial().threads);
    return std::make_unique<DisenIbTrainer>(run, data);
}

} // namespace disenib
