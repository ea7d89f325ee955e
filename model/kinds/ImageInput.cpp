#include "model/kernels/Dense.h"
#include "model/kernels/Resampling.h"
#include "model/kinds/Kinds.h"
#include "model/training/Batches.h"

namespace disenib {
namespace {

class ImageInput final : public Input {
public:
    explicit ImageInput(const Run& run)
        : m_settings(run.plan.initial()), m_shape(run.gallery.inputShape()), m_isNegated(run.data.look.isNegated) {}

    [[nodiscard]] Tensor features(const Tensor& stored) const override {
        if (!m_isNegated) {
            return flatImages(stored);
        }
        return flatImages(stored.is_floating_point() ? 1 - stored : stored.bitwise_not());
    }
    [[nodiscard]] Tensor stored(const Tensor& features) const override {
        const Tensor pixels = features.nan_to_num().mul_(255).round_().to(at::kByte).unflatten(1, m_shape);
        return m_isNegated ? pixels.bitwise_not() : pixels;
    }
    [[nodiscard]] Tensor augmented(const Tensor& x, Random random) const override {
        if (m_settings.shift == 0) {
            return x;
        }
        const Array placements = randomPlacements(static_cast<int>(x.size(0)), m_settings.shift, random);
        return resampled(x.unflatten(1, m_shape), sendTo(x.device(), view(placements)));
    }
    [[nodiscard]] Tensor loss(const Tensor& drawn, const Tensor& x) const override {
        return pixelLoss(drawn, x, m_settings.absoluteShare, m_settings.absoluteShare / 5) / x.size(0);
    }

    [[nodiscard]] Tensor blendLoss(const Tensor& drawn, const Tensor& fade) const override {
        constexpr double blurWidth = 0.11;  // of a side: wide enough that one stroke can stand for two faint ones
        constexpr double greyWeight = 0.35; // more makes the strokes jagged
        const auto blurring = [&](std::int64_t side) { // [side, side]
            const Tensor places = at::arange(side, drawn.options()) / (blurWidth * static_cast<double>(side));
            return (-0.5 * (places - places.unsqueeze(1)).square()).softmax(1);
        };
        // The blurred pictures should agree, and so should their ink, with little grey.
        const Tensor gap = drawn - fade;
        const Tensor blurred = gap.unflatten(1, m_shape)
                                   .permute({0, 3, 1, 2})
                                   .matmul(blurring(m_shape[1]))
                                   .transpose(2, 3)
                                   .matmul(blurring(m_shape[0]));
        const Tensor inkGap = gap.sum(1).square() / fade.sum(1).clamp_min(1);
        return (4 * blurred.square().sum() + inkGap.sum() + greyWeight * (drawn * (1 - drawn)).sum()) / drawn.size(0);
    }

private:
    Settings m_settings;
    Shape m_shape;
    bool m_isNegated;
};

} // namespace

std::shared_ptr<const Input> imageInput(const Run& run) {
    return std::make_shared<ImageInput>(run);
}

} // namespace disenib
