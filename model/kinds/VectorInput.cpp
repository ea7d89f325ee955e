#include "model/kinds/Kinds.h"

namespace disenib {
namespace {

// Rows of numbers and categories. They are coded on the CPU, so a step on a GPU waits for its rows.
class VectorInput final : public Input {
public:
    explicit VectorInput(const Run& run) : m_fields(run.data.features) {
        std::vector<float> isNumber;
        for (const Field& field : m_fields) {
            isNumber.insert(isNumber.end(), field.width(), field.isNumber() ? 1 : 0);
        }
        m_isNumber = at::tensor(isNumber);
        m_hasCategories = std::ranges::count(isNumber, 0) > 0;
    }

    [[nodiscard]] Tensor features(const Tensor& stored) const override {
        const Array coded = featuresOf(m_fields, toArray(stored));
        return view(coded).to(stored.device(), at::kFloat, false, true);
    }

    [[nodiscard]] Tensor stored(const Tensor& features) const override {
        const Array values = valuesOf(m_fields, toArray(features.nan_to_num()));
        return view(values).clone();
    }

    [[nodiscard]] Tensor augmented(const Tensor& x, Random /*random*/) const override { return x; }

    // Half the squared error of each number, and the cross-entropy of each category.
    [[nodiscard]] Tensor loss(const Tensor& drawn, const Tensor& x) const override {
        const Tensor ofNumbers = 0.5 * (drawn - x).square();
        return (m_hasCategories ? at::lerp(-x * drawn.clamp_min(1e-12).log(), ofNumbers, m_isNumber.to(x.device()))
                                : ofNumbers)
                   .sum() /
               x.size(0);
    }

    [[nodiscard]] Tensor blendLoss(const Tensor& drawn, const Tensor& fade) const override { return loss(drawn, fade); }

private:
    std::vector<Field> m_fields;
    Tensor m_isNumber; // [features]
    bool m_hasCategories;
};

} // namespace

std::shared_ptr<const Input> vectorInput(const Run& run) {
    return std::make_shared<VectorInput>(run);
}

} // namespace disenib
