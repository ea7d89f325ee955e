#include "model/core/Batches.h"
#include "model/learning/Kinds.h"
#include "model/learning/Warp.h"

namespace disenib {
namespace {

class ImageInput final : public Input {
public:
    explicit ImageInput(const Run& run) : m_settings(run.plan.initial()), m_shape(run.gallery.inputShape()) {}

    [[nodiscard]] Tensor features(const Tensor& stored) const override { return flatImages(stored); }
    [[nodiscard]] Tensor stored(const Tensor& features) const override {
        return features.nan_to_num().mul_(255).round_().to(at::kByte).unflatten(1, m_shape);
    }
    [[nodiscard]] Tensor augmented(const Tensor& stored, Random random) const override {
        const Array placements = randomPlacements(static_cast<int>(stored.size(0)), m_settings, random);
        return placed(stored, sendTo(stored.device(), view(placements)));
    }
    [[nodiscard]] Tensor loss(const Tensor& drawn, const Tensor& x) const override {
        return at::mse_loss(drawn, x, at::Reduction::Sum) / x.size(0);
    }

private:
    Settings m_settings;
    Shape m_shape;
};

} // namespace

std::shared_ptr<const Input> imageInput(const Run& run) {
    return std::make_shared<ImageInput>(run);
}

} // namespace disenib
