#include "model/learning/PoseTransform.h"

#include "model/learning/Kernels.h"
#include "model/learning/Warp.h"

namespace disenib {
namespace {

// The length of the logits' gradient, for each pixel. Adding d times this moves every edge outwards by d pixels, and
// leaves the middle of a stroke as bright as it was. Adding a constant would make a thin stroke fade.
Tensor plainSteepness(const Tensor& logits, const Shape& image) {
    const std::int64_t line = image[1] * image[2];
    const Tensor padded = at::constant_pad_nd(logits.clamp_min(poseGround), {line, line}, poseGround);
    const auto across = [&](std::int64_t step) {
        return padded.narrow(1, line + step, logits.size(1)) - padded.narrow(1, line - step, logits.size(1));
    };
    return across(image[2]).square_().add_(across(line).square_()).sqrt_().mul_(0.5);
}

FOR_EACH_PROCESSOR Tensor steepness(const Tensor& logits, const Shape& image) {
    constexpr auto ground = static_cast<float>(poseGround);
    const std::int64_t size = logits.size(1);
    const std::int64_t next = image[2];
    const std::int64_t line = image[1] * next;
    Tensor lengths = at::empty(logits.sizes());
    std::vector<float> padded(size + 2 * line, ground);
    float* level = padded.data() + line;
    const float* source = logits.data_ptr<float>();
    float* out = lengths.data_ptr<float>();
    for (const float* end = source + logits.numel(); source != end; source += size, out += size) {
#pragma omp simd
        for (std::int64_t i = 0; i < size; ++i) {
            level[i] = source[i] > ground ? source[i] : ground;
        }
#pragma omp simd
        for (std::int64_t i = 0; i < size; ++i) {
            const float across = level[i + next] - level[i - next];
            const float down = level[i + line] - level[i - line];
            out[i] = 0.5F * std::sqrt(across * across + down * down);
        }
    }
    return lengths;
}

// Motions [N, motionCount], with shifts in pixels, to the matrices [N, 2, 3] that resampled() takes. A pixel is read
// from where the inverse motion takes it: back by the shift, the shear, the turn and the stretch.
Tensor plainPlacements(const Tensor& motions) {
    const auto of = [&](Motion motion) { return motions.select(1, static_cast<int>(motion)); };
    const Tensor cosine = of(Motion::Turn).cos();
    const Tensor sine = of(Motion::Turn).sin();
    const Tensor shear = of(Motion::Shear);
    const Tensor stretch = at::stack({of(Motion::Widen) + of(Motion::Enlarge), of(Motion::Enlarge)}, 1).exp();
    const Tensor linear = at::stack({cosine, sine + cosine * shear, -sine, cosine - sine * shear}, 1).view({-1, 2, 2}) /
                          stretch.unsqueeze(2);
    const Tensor shift = at::stack({of(Motion::Across), of(Motion::Down)}, 1);
    return at::cat({linear, -(linear * shift.unsqueeze(1)).sum(2, true)}, 2);
}

// The same in one pass, where autograd takes some 80 tiny operations.
Tensor placements(const Tensor& motions) {
    const Tensor matrices = at::empty({motions.size(0), 2, 3});
    for (std::int64_t row = 0; row < motions.size(0); ++row) {
        const float* m = motions.data_ptr<float>() + motionCount * row;
        const auto of = [&](Motion motion) { return m[static_cast<int>(motion)]; };
        const auto line = [&](float* to, float first, float second, float logStretch) {
            to[0] = first * std::exp(-logStretch);
            to[1] = second * std::exp(-logStretch) + to[0] * of(Motion::Shear);
            to[2] = -to[0] * of(Motion::Across) - to[1] * of(Motion::Down);
        };
        const float cosine = std::cos(of(Motion::Turn));
        const float sine = std::sin(of(Motion::Turn));
        line(matrices.data_ptr<float>() + 6 * row, cosine, sine, of(Motion::Widen) + of(Motion::Enlarge));
        line(matrices.data_ptr<float>() + 6 * row + 3, -sine, cosine, of(Motion::Enlarge));
    }
    return withBackward(matrices, {motions}, [=](const Tensor& ofMatrices, const auto& /*isNeeded*/) {
        const Tensor ofMotions = at::zeros(motions.sizes());
        for (std::int64_t row = 0; row < ofMotions.size(0); ++row) {
            const auto in = [&](const Tensor& table, Motion motion) -> float& {
                return table.data_ptr<float>()[motionCount * row + static_cast<int>(motion)];
            };
            const float* p = matrices.data_ptr<float>() + 6 * row;
            const float* g = ofMatrices.data_ptr<float>() + 6 * row;
            const auto dot = [&](int line, int other) {
                return std::inner_product(g + line, g + line + 3, p + other, 0.0F);
            };
            const float aspect = std::exp(in(motions, Motion::Widen));
            const float down = in(motions, Motion::Down);
            in(ofMotions, Motion::Shear) = (g[1] - g[2] * down) * p[0] + (g[4] - g[5] * down) * p[3];
            in(ofMotions, Motion::Widen) = -dot(0, 0);
            in(ofMotions, Motion::Enlarge) = -dot(0, 0) - dot(3, 3);
            in(ofMotions, Motion::Turn) = dot(0, 3) / aspect - dot(3, 0) * aspect;
            in(ofMotions, Motion::Across) = -g[2] * p[0] - g[5] * p[3];
            in(ofMotions, Motion::Down) = -g[2] * p[1] - g[5] * p[4];
        }
        return Tensors{ofMotions};
    });
}

Tensor moved(const Tensor& logits, const Shape& image, std::span<const PoseDimension> pose, const Tensor& amounts,
             bool isFused) {
    std::vector<float> table(pose.size() * motionCount);
    for (std::size_t row = 0; row < pose.size(); ++row) {
        const Motion motion = pose[row].motion;
        const std::int64_t side = motion == Motion::Across ? image[1] : motion == Motion::Down ? image[0] : 2;
        table[row * motionCount + static_cast<int>(motion)] = pose[row].amount * static_cast<float>(side) / 2;
    }
    const Tensor motions = amounts.mm(sendTo(amounts.device(), at::tensor(table)).view({-1, motionCount}));
    Tensor strokes = logits;
    if (std::ranges::count(pose, Motion::Thicken, &PoseDimension::motion) > 0) {
        const Tensor flat = logits.detach().contiguous();
        strokes = at::addcmul(logits, isFused ? steepness(flat, image) : plainSteepness(flat, image),
                              motions.narrow(1, static_cast<int>(Motion::Thicken), 1));
    }
    return resampled(strokes.unflatten(1, image), isFused ? placements(motions) : plainPlacements(motions));
}

} // namespace

Tensor posed(const Tensor& logits, const Shape& image, std::span<const PoseDimension> pose, const Tensor& amounts) {
    return moved(logits, image, pose, amounts, takes(Kernel::Pose, logits));
}

Tensor plainPosed(const Tensor& logits, const Shape& image, std::span<const PoseDimension> pose,
                  const Tensor& amounts) {
    return moved(logits, image, pose, amounts, false);
}

} // namespace disenib
