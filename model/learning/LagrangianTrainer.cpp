#include "model/learning/Estimators.h"
#include "model/learning/TorchTrainer.h"

namespace disenib {
namespace {

// The five baselines. They differ in their bound on I(X;T) alone.
class LagrangianTrainer final : public TorchTrainer {
public:
    LagrangianTrainer(const Run& run, const Dataset& data, at::Device device) : TorchTrainer(run, data, device) {}

    // Minimises -I(T;Y) + beta I(X;T).
    void update(const Settings& settings) override {
        const Batch batch = nextBatch();
        const Posterior q = m_predictor.encode(imagesForT(batch));
        const Tensor t = q.sample(gaussian(batch, settings.tSize)); // [B, t_size]
        Tensor loss = settings.predictionWeight * crossEntropy(m_predictor.decode(t), batch);
        if (const MethodInfo& method = infoOf(settings.method); method.penalty != Penalty::None) {
            const Tensor bound = method.penalty == Penalty::Variational ? variationalBound(q) : pairwiseBound(q);
            loss = loss + settings.beta * (method.squaresPenalty ? bound.square() : bound);
        }
        m_adam.minimise(withDirectTerm(loss, q, batch), settings.learningRate, m_step);
    }

private:
    Adam& m_adam = addAdam({{"encoder_t", 0.9}, {"decoder", 0.9, 5}}); // as DisenIB's
};

} // namespace

std::unique_ptr<Trainer> makeLagrangianTrainer(const Run& run, const Dataset& data, at::Device device) {
    return std::make_unique<LagrangianTrainer>(run, data, device);
}

} // namespace disenib
