#include "model/learning/TorchTrainer.h"

namespace disenib {
namespace {

constexpr double probeRate = 2e-3;

// Noise limits information only while the code is bounded.
Tensor overflowOf(const Tensor& mean) {
    return (mean.abs() - 3).relu().square().mean();
}

// The same values as the start of a graph of their own, so that each term can be differentiated on its own thread.
Tensor cut(const Tensor& code) {
    return code.detach().requires_grad_();
}

// Each code replaced by the mean of those within `radius` of it.
Tensor neighbourMeans(const Tensor& means, double radius) {
    const Tensor isNear = at::cdist(means, means).le(radius).to(at::kFloat);
    return isNear.mm(means) / isNear.sum(1, true).clamp_min(1);
}

class DisenIbTrainer final : public TorchTrainer {
public:
    DisenIbTrainer(const Run& run, const Dataset& data, at::Device device) : TorchTrainer(run, data, device) {}

    // Minimises -I(T;Y) - I(X;S,Y) + I(S;T). The parts marked later() run side by side, each when its inputs are ready.
    void update(const Settings& settings) override {
        const Batch batch = nextBatch();
        const Tensor tNoise = settings.tSigma * gaussian(batch, settings.tSize);
        const Tensor sNoise = settings.sSigma * gaussian(batch, settings.sSize);
        const Tensor otherNoise =
            settings.neighbourRadius > 0 ? settings.tSigma * gaussian(batch, settings.tSize) : Tensor();
        const double rate = settings.learningRate;

        const auto x = later([&] { return flatImages(batch.pixels); }); // [B, pixels], unmoved: s keeps the position
        const auto q = later([&] { return m_predictor.encode(imagesForT(batch)); }); // q(t|x), [B, t_size]
        const auto sMean = later([&] { return m_style.encode(x.get()); });           // [B, s_size]
        const auto critic = [&](const Tensor& s, const Tensor& t) {
            const Tensor other =
                otherNoise.defined() ? neighbourMeans(q.get().mean.detach(), settings.neighbourRadius) + otherNoise : t;
            return m_critic(s, t, settings.criticRank > 0 ? other : shuffled(batch, other));
        };

        // -I(X;S,Y), up to a constant. It trains R, and gives the gradient of s.
        const auto reconstruction = later([&] {
            const Tensor s = cut(sMean.get() + sNoise);
            const Tensor error = at::mse_loss(m_style.reconstruct(s, batch.y), x.get(), at::Reduction::Sum);
            return m_reconstructorAdam.minimise(settings.reconstructionWeight / settings.batchSize * error, rate,
                                                m_step, {s});
        });
        // -I(T;Y) up to a constant, and I(S;T) as W sees it. They train D, and give the gradients of s and t.
        Tensor predicted;
        const auto predictionAndDependence = later([&] {
            const Tensor s = cut(sMean.get() + sNoise);
            const Tensor t = cut(q.get().mean + tNoise);
            const Tensor logits = m_predictor.decode(t); // [B, classes]
            predicted = logits.argmax(1);
            const Critic::Logits w = critic(s, at::lerp(t.detach(), t, settings.tGradientShare)); // scales t's gradient
            const Tensor loss = settings.predictionWeight * crossEntropy(logits, batch) +
                                settings.independenceWeight * (w.joint.mean() - w.shuffled.mean());
            return m_decoderAdam.minimise(loss, rate, m_step, {s, t});
        });

        const auto trainEncoderT = later([&] {
            const Tensor loss = withDirectTerm((q.get().mean * predictionAndDependence.get()[1]).sum(), q.get(), batch);
            m_encoderTAdam.minimise(
                settings.tBound > 0 ? loss : loss + settings.overflowWeight * overflowOf(q.get().mean), rate, m_step);
        });
        const auto trainEncoderS = later([&] {
            const Tensor gradient = reconstruction.get()[0] + predictionAndDependence.get()[0];
            m_encoderSAdam.minimise((sMean.get() * gradient).sum() + settings.overflowWeight * overflowOf(sMean.get()),
                                    rate, m_step);
        });
        const auto trainCritic = later([&] {
            predictionAndDependence.wait(); // it reads W
            const Tensor s = sMean.get().detach() + sNoise;
            const Tensor t = q.get().mean.detach() + tNoise;
            for (int round = 1; round <= settings.criticUpdates; ++round) {
                m_criticAdam.minimise(critic(s, t).logisticLoss(), settings.criticRate,
                                      static_cast<std::int64_t>(m_step - 1) * settings.criticUpdates + round);
            }
        });
        // The live audit only watches: no gradient of it reaches the encoders.
        const auto trainProbe = later([&] {
            predictionAndDependence.wait();
            m_probeAdam.minimise(at::cross_entropy_loss(m_probe(sMean.get().detach() + sNoise), predicted), probeRate,
                                 m_step);
        });
        m_crew.finish(q, reconstruction, predictionAndDependence, trainEncoderT, trainCritic, trainEncoderS,
                      trainProbe);
    }

private:
    // Only the critic's tasks call this, and they run one after the other, so the draws have a fixed order.
    [[nodiscard]] Tensor shuffled(const Batch& batch, const Tensor& rows) const {
        return rows.index_select(0, sendTo(m_device, at::randperm(rows.size(0), batch.generator, at::kLong)));
    }

    StyleCoder m_style{m_architecture, m_parameters};
    Critic m_critic{m_architecture, m_initial, m_parameters};
    Mlp m_probe{m_architecture.probe, m_parameters};
    // Little momentum suits the networks that play against the critic, and a slow E_s lets the critic keep up.
    // D has few weights with far to go.
    Adam& m_encoderTAdam = addAdam({{"encoder_t", 0.9}});
    Adam& m_decoderAdam = addAdam({{"decoder", 0.9, 5}});
    Adam& m_encoderSAdam = addAdam({{"encoder_s", 0.5, 0.4}});
    Adam& m_reconstructorAdam = addAdam({{"reconstructor", 0.5}});
    Adam& m_criticAdam = addAdam({{"critic", 0.5}});
    Adam& m_probeAdam = addAdam({{"probe", 0.9}});
};

} // namespace

std::unique_ptr<Trainer> makeDisenIbTrainer(const Run& run, const Dataset& data, at::Device device) {
    return std::make_unique<DisenIbTrainer>(run, data, device);
}

} // namespace disenib
