#include "model/measuring/torch/Information.h"

namespace disenib {
namespace {

class ClassTarget final : public Target {
public:
    explicit ClassTarget(int classCount) : m_classCount(classCount) {}

    [[nodiscard]] Tensor loss(const Tensor& outputs, const Tensor& y) const override {
        return at::cross_entropy_loss(outputs, y.to(at::kLong));
    }

    // Probabilities pass as they are.
    [[nodiscard]] Tensor features(const Tensor& y) const override {
        return y.is_floating_point() ? y : oneHot(y, m_classCount).to(at::kFloat);
    }
    [[nodiscard]] Tensor prediction(const Tensor& outputs) const override { return outputs.softmax(1); }

    [[nodiscard]] Metrics measure(const Tensor& noiseless, const Tensor& noisy, const Samples& samples,
                                  Protocol protocol) const override {
        const Tensor y = view(samples.targets).to(at::kLong);
        return {.accuracy = accuracy(noiseless, y),
                .hY = labelEntropy(samples),
                .iTY = (protocol == Protocol::Authors ? confidenceInformation : informationLowerBound)(noisy, y),
                .balancedAccuracy = balancedAccuracy(noiseless, y),
                .auc = areaUnderRoc(noiseless, y)};
    }

private:
    int m_classCount;
};

} // namespace

std::shared_ptr<const Target> classTarget(const Run& run) {
    return std::make_shared<ClassTarget>(run.data.classCount());
}

} // namespace disenib
