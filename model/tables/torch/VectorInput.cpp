#include "model/networks/Kinds.h"
#include "model/tables/Features.h"

// Rows of numbers and categories as input. They are coded on the CPU, so a step on a GPU waits for its rows.
namespace disenib {
namespace {

class VectorInput final : public Input {
public:
    explicit VectorInput(const std::vector<Field>& fields) : m_fields(fields) {
        std::vector<float> isNumber;
        for (const Field& field : fields) {
            isNumber.resize(isNumber.size() + field.width(), field.isNumber() ? 1.0F : 0.0F);
        }
        m_isNumber = at::tensor(isNumber);
        m_hasCategories = std::ranges::count(isNumber, 0) > 0;
    }

    [[nodiscard]] Shape shape() const override { return {featureCount(m_fields)}; }

    [[nodiscard]] Tensor features(const Tensor& stored) const override {
        const Array coded = featuresOf(m_fields, toArray(stored));
        return view(coded).to(stored.device(), at::kFloat, /*non_blocking=*/false, /*copy=*/true);
    }

    [[nodiscard]] Tensor stored(const Tensor& features) const override {
        const Array values = valuesOf(m_fields, toArray(features.nan_to_num()));
        return view(values).clone();
    }

    [[nodiscard]] Tensor storedUnrounded(const Tensor& features) const override { return stored(features); }

    [[nodiscard]] Tensor augmented(const Tensor& x, Random /*random*/) const override { return x; }

    // Half the squared error of each number, and the cross-entropy of each category.
    [[nodiscard]] Tensor loss(const Tensor& drawn, const Tensor& x) const override {
        constexpr double leastProbability = 1e-12;
        Tensor losses = 0.5 * (drawn - x).square(); // [N, features]
        if (m_hasCategories) {
            const Tensor ofCategories = -x * drawn.clamp_min(leastProbability).log();
            losses = at::lerp(ofCategories, losses, m_isNumber.to(x.device()));
        }
        return losses.sum() / x.size(0);
    }

    [[nodiscard]] Tensor blendLoss(const Tensor& drawn, const Tensor& fade) const override { return loss(drawn, fade); }

    [[nodiscard]] double variety(const Samples& /*samples*/, const Redraw& /*redraw*/) const override { return NAN; }

    [[nodiscard]] double blur(const Tensor& /*drawn*/, const Tensor& /*real*/) const override { return NAN; }

    [[nodiscard]] Graph judgeGraph(int outputs) const override {
        return denseGraph("head", {featureCount(m_fields), 64, 64, outputs});
    }

    [[nodiscard]] std::optional<AuditedCode> codeToCompareWith(const Dataset& data) const override {
        return auditedInput(data, /*seed=*/0);
    }

private:
    std::vector<Field> m_fields;
    Tensor m_isNumber; // [features], 1 or 0
    bool m_hasCategories;
};

std::shared_ptr<const Input> vectorInput(const DataInfo& data) {
    return std::make_shared<VectorInput>(data.features);
}

const bool hasVectorInput = inputKinds.add(Needs::Rows, vectorInput);

} // namespace
} // namespace disenib
