#include "model/learning/methods/Parts.h"

// DisenIB as the authors' code trains it. docs/method.md lists what still differs.
namespace disenib {
namespace {

// W sees t with little noise. In a shuffled pair, t is the mean of the codes near it. One step in five sends its
// gradient to E_t, and the others to E_s.
PairLogits publishedLogits(const Step& step) {
    constexpr double criticNoise = 0.1;
    const auto& [net, schedule, batch, map, z] = step;
    const bool reachesT = batch.step % 5 == 0;
    const Tensor means = z.q.mean.detach();
    const Tensor isNear = at::cdist(means, means, 1).le(net.settings.tSize).to(at::kFloat); // a mean gap of 1
    const Tensor averaged = isNear.mm(means) / isNear.sum(1, true).clamp_min(1);
    return net.critic(reachesT ? z.u.detach() : z.u, (reachesT ? z.q.mean : means) + criticNoise * batch.tNoise,
                      averaged + criticNoise * batch.otherTNoise);
}

} // namespace

Objective publishedDisenIb(Step& step) {
    const Networks& net = step.networks;
    const Settings& w = step.schedule.settings;
    const Batch& batch = step.batch;
    const BatchCodes& z = step.codes;
    // clang-format off
    Objective objective{
        .encoders = {encoderOfU(step), encoderOfT(step)},
        .terms = {
            {"reconstruction", w.reconstructionWeight, {"encoder_s", "reconstructor"},
             [&] { return net.input->loss(net.paint(z.u, batch.y), batch.x); }},
            {"prediction", w.predictionWeight, {"encoder_t", "decoder"},
             [&] { return predictionLoss(step); }},
            // The encoders lower W's score of the true pairs alone.
            {"dependence", w.independenceWeight * step.schedule.ramp, {"encoder_t", "encoder_s", "critic"},
             [&] { return publishedLogits(step).joint.mean(); }},
            {"overflow", 5, {"encoder_t", "encoder_s"},
             [&] { return overflowOf(z.q.mean) + overflowOf(z.uMean); }},
        },
        .estimators = probesOf(step)};
    // clang-format on
    if (batch.step % 10 < 3) {
        objective.estimators.push_back(estimatorOf(step, {"critic", "encoder_t", "encoder_s"},
                                                   [&](int /*round*/) { return publishedLogits(step).squaredLoss(); }));
    }
    return withTermsForT(step, objective);
}

} // namespace disenib
