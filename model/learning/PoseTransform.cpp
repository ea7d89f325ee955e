#include "model/learning/PoseTransform.h"

#include "model/learning/Warp.h"

namespace disenib {

namespace {

// The length of the logits' gradient, for each pixel. Adding d times this moves every edge outwards by d pixels, and
// leaves the middle of a stroke as bright as it was. Adding a constant would make a thin stroke fade.
Tensor steepness(const Tensor& logits, const Shape& image) {

    const std::int64_t line = image[1] * image[2];
    const Tensor padded = at::constant_pad_nd(logits.clamp_min(poseGround), {line, line}, poseGround);
    const auto across = [&](std::int64_t step) {
        return padded.narrow(1, line + step, logits.size(1)) - padded.narrow(1, line - step, logits.size(1));
    };
    return across(image[2]).square_().add_(across(line).square_()).sqrt_().mul_(0.5);
}

} // namespace

Tensor posed(const Tensor& logits, const Shape& image, std::span<const PoseDimension> pose, const Tensor& amounts) {
    std::vector<float> table(pose.size() * motionCount);
    for (std::size_t row = 0; row < pose.size(); ++row) {
        table[row * motionCount + static_cast<int>(pose[row].motion)] = pose[row].amount;
    }
    const std::vector<Tensor> motions =
        amounts.mm(sendTo(amounts.device(), at::tensor(table)).view({-1, motionCount})).unbind(1);
    const auto of = [&](Motion motion) -> const Tensor& { return motions[static_cast<int>(motion)]; }; // [N]

    // A pixel is read from where the inverse motion takes it: back by the shift, the shear, the turn and the stretch.
    const Tensor cosine = of(Motion::Turn).cos();
    const Tensor sine = of(Motion::Turn).sin();
    const Tensor& shear = of(Motion::Shear);
    const Tensor stretch = at::stack({of(Motion::Widen) + of(Motion::Enlarge), of(Motion::Enlarge)}, 1).exp();
    const Tensor linear = at::stack({cosine, sine + cosine * shear, -sine, cosine - sine * shear}, 1).view({-1, 2, 2}) /
                          stretch.unsqueeze(2);
    const Tensor shift = at::stack({of(Motion::Across) * (-0.5 * static_cast<double>(image[1])),
                                    of(Motion::Down) * (-0.5 * static_cast<double>(image[0]))},
                                   1);
    const Tensor placements = at::cat({linear, (linear * shift.unsqueeze(1)).sum(2, true)}, 2);
    const bool thickens = std::ranges::count(pose, Motion::Thicken, &PoseDimension::motion) > 0;
    const Tensor strokes =
        thickens ? at::addcmul(logits, steepness(logits.detach(), image), of(Motion::Thicken).unsqueeze(1)) : logits;
    return resampled(strokes.unflatten(1, image), placements);
}

} // namespace disenib
