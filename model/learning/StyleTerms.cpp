// Terms that settings add to shape s and R's pictures. docs/method.md lists them as departures from the paper.

#include "model/core/Pose.h"
#include "model/learning/Objective.h"

namespace disenib {
namespace {

// Noise limits information only while the code is bounded.
Tensor overflowOf(const Tensor& mean) {
    return (mean.abs() - 3).relu().square().mean();
}

// The squared gap between each class's mean and variance of standardised s and the batch's. It sums over pairs of
// different rows, so that a small batch does not bias it.
Tensor momentGap(const Tensor& s, const Tensor& classes) {
    const Tensor z = (s - s.mean(0)) / s.std(0, false).detach().clamp_min(1e-6);
    const Tensor squares = z.square();
    const Tensor moments = at::cat({z, (squares - squares.mean(0)) * std::sqrt(0.5)}, 1); // [B, 2 s_size]
    const Tensor sums = classes.t().mm(moments);                                          // [classes, 2 s_size]
    const Tensor pairs = sums.square().sum(1) - classes.t().mv(moments.square().sum(1));
    return (pairs / (classes.sum(0) - 1).clamp_min(1)).sum() / s.size(0);
}

// R's picture for a blend of two classes should be a sharp one that, blurred, is the blend of their two pictures.
Tensor blendLoss(const Step& step) {
    const Networks& net = step.networks;
    const Tensor& shares = step.batch.blendShares;
    const auto first = [&](const Tensor& rows) { return rows.slice(0, 0, shares.size(0)); };
    const Tensor s = first(step.codes.s).detach();
    const Tensor& classes = step.batch.classes;
    const Tensor other = first(classes.flip(0));
    const Tensor between = net.reconstruct(s, at::lerp(first(classes), other, shares));
    const at::NoGradGuard frozen;
    const Tensor fade = at::lerp(first(step.batch.x), net.reconstruct(s, other), shares);
    const at::AutoGradMode learning(true);
    return net.input->blendLoss(between, fade);
}

} // namespace

void addStyleTerms(const Step& step, Objective& objective) {
    const Settings& w = step.settings;
    const BatchCodes& z = step.codes;
    const Batch& batch = step.batch;
    const auto poseSize = std::ssize(poseOf(w));
    const auto overflow = [&z, poseSize] {
        return overflowOf(poseSize == 0
                              ? z.sMean
                              : at::cat({z.sMean.slice(1, 0, poseSize) / poseSpread, z.sMean.slice(1, poseSize)}, 1));
    };
    objective.addIf(true, {"overflow of s", w.overflowWeight, {"encoder_s"}, overflow});
    objective.addIf(w.tBound == 0,
                    {"overflow of t", w.overflowWeight, {"encoder_t"}, [&] { return overflowOf(z.q.mean); }});
    objective.addIf(
        batch.traits.defined(),
        {"traits", w.traitWeight, {"encoder_s"}, [&] {
             return (z.sMean.slice(1, 0, batch.traits.size(1)) / poseSpread - batch.traits).square().sum(1).mean();
         }});
    objective.addIf(batch.blendShares.defined(),
                    {"blends", w.blendWeight, {"encoder_s", "reconstructor"}, [&] { return blendLoss(step); }});
    // These two push the class out of s, so they are shares of the I(S;T) term's weight.
    objective.addIf(true, {"moments", w.independenceWeight * w.momentShare, {"encoder_s"}, [&] {
                               return momentGap(z.s, batch.classes);
                           }});
    objective.addIf(true, {"length", w.independenceWeight * w.lengthShare, {"encoder_s"}, [&z, poseSize] {
                               return z.sMean.slice(1, poseSize).square().sum(1).mean();
                           }});
}

} // namespace disenib
