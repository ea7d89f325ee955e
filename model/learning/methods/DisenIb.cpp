#include "model/core/Pose.h"
#include "model/learning/methods/Parts.h"

// DisenIB as the presets train it. u is E_s's code, which the paper calls s. B is the size of a batch.
namespace disenib {
namespace {

// W on the batch's true pairs, and on pairs with another input's t. A bounded t is compressed already, so the gradient
// reaches only an unbounded one.
PairLogits pairLogits(const Step& step) {
    const auto& [net, schedule, batch, map, z] = step;
    const Tensor t = net.partnerOfU(net.settings.tBound > 0 ? z.t.detach() : z.t, batch.y);
    return net.critic(z.u, t, t);
}

// With a memory, W learns from the codes of the last few batches, with fresh noise, and so keeps up with E_s. It then
// learns to pick each u's own t among 64 of the batch's.
Tensor criticLoss(const Step& step, int round) {
    const auto& [net, schedule, batch, map, z] = step;
    if (!batch.memoryNoise.defined()) {
        return pairLogits(step).logisticLoss();
    }
    const std::int64_t size = net.settings.sSize;
    const Tensor memory = net.parameters.at(criticMemoryName).detach(); // [batches, B, s_size + t_size]
    const Tensor t = net.partnerOfU(z.t, batch.y).detach();
    memory[batch.step % memory.size(0)].copy_(at::cat({z.uMean.detach(), t}, 1));
    const Tensor codes = memory.slice(0, 0, batch.step + 1).flatten(0, 1);
    const Tensor u = codes.slice(1, 0, size)
                         .add(batch.memoryNoise[round - 1].slice(0, 0, codes.size(0)), net.settings.trainingNoise());
    return net.contrast(u, codes.slice(1, size), t.slice(0, 0, 64));
}

// The noiseless u, with its pose in standard deviations.
Tensor standardU(const Step& step) {
    const Tensor& u = step.codes.uMean;
    const auto poseSize = std::ssize(poseOf(step.networks.settings));
    return poseSize == 0 ? u : at::cat({u.slice(1, 0, poseSize) / poseSpread, u.slice(1, poseSize)}, 1);
}

// Ties each named dimension of the pose to that trait, as measured on the image.
Tensor traitLoss(const Step& step) {
    const Tensor& traits = step.batch.traits; // [B, named dimensions]
    return (step.codes.uMean.slice(1, 0, traits.size(1)) / poseSpread - traits).square().sum(1).mean();
}

// R's picture for a blend of two classes should be a sharp one that, blurred, is the blend of their two pictures.
Tensor blendLoss(const Step& step) {
    const auto& [net, schedule, batch, map, z] = step;
    const auto first = [count = batch.blendShares.size(0)](const Tensor& rows) { return rows.slice(0, 0, count); };
    const Tensor u = first(z.u).detach();
    const Tensor other = first(batch.classes.flip(0));
    const Tensor between = net.paint(u, at::lerp(first(batch.classes), other, batch.blendShares));
    const at::NoGradGuard frozen;
    const Tensor fade = at::lerp(first(batch.x), net.paint(u, other), batch.blendShares);
    const at::AutoGradMode learning(true);
    return net.input->blendLoss(between, fade);
}

} // namespace

Objective disenIb(Step& step) {
    const Networks& net = step.networks;
    const Settings& w = step.schedule.settings;
    const Batch& batch = step.batch;
    const BatchCodes& z = step.codes;
    // clang-format off
    Objective objective{
        .encoders = {encoderOfU(step), encoderOfT(step)},
        .terms = {
            // The paper's objective: minimise -I(X;S,Y) - I(T;Y) + I(S;T).
            {"reconstruction", w.reconstructionWeight, {"encoder_s", "reconstructor"},
             [&] { return net.input->loss(net.paint(z.u, batch.y), batch.x); }},
            {"prediction", w.predictionWeight, {"encoder_t", "decoder"},
             [&] { return predictionLoss(step); }},
            {"dependence", w.independenceWeight * step.schedule.ramp, {"encoder_t", "encoder_s", "critic"},
             [&] { return pairLogits(step).dependence(); }},

            // Ours. docs/method.md says what each is for.
            {"overflow of u", 1, {"encoder_s"}, [&] { return overflowOf(standardU(step)); }},
            {"overflow of t", w.tBound == 0 ? 1.0 : 0, {"encoder_t"}, [&] { return overflowOf(z.q.mean); }},
            {"traits", batch.traits.defined() ? 0.5 : 0, {"encoder_s"}, [&] { return traitLoss(step); }},
            {"blends", batch.blendShares.defined() ? 0.03 : 0, {"encoder_s", "reconstructor"}, [&] { return blendLoss(step); }},
        },
        .estimators = probesOf(step)};
    // clang-format on
    objective.estimators.push_back(
        estimatorOf(step, {"critic", "encoder_t", "encoder_s"}, [&](int round) { return criticLoss(step, round); }));
    if (step.map != nullptr) {
        objective.estimators.push_back({{"map", "encoder_t", "encoder_s", "decoder"}, [&](int round) {
                                            const at::NoGradGuard frozen;
                                            if (round == 1) {
                                                step.map->observe(
                                                    step.isLearning("encoder_s") ? net.encodeU(batch.x) : z.uMean,
                                                    net.decode(z.q.mean).argmax(1), batch.step, step.schedule);
                                            }
                                            // More updates pay only once the codes hold still.
                                            return round > 1 && step.isLearning("encoder_s")
                                                       ? Parameters()
                                                       : step.map->gradients(batch.step, round, step.schedule);
                                        }});
    }
    return withTermsForT(step, objective);
}

} // namespace disenib
