#include "model/audit/torch/Information.h"
#include "model/audit/torch/Scores.h"
#include "model/core/Reliability.h"
#include "model/core/Samples.h"
#include "model/networks/Kinds.h"

// A target that is one of several classes. D gives a logit for each.
namespace disenib {
namespace {

class ClassTarget final : public Target {
public:
    explicit ClassTarget(int classCount) : m_classCount(classCount) {}

    [[nodiscard]] Tensor valuesIn(const Samples& samples) const override { return labelsIn(samples); }

    [[nodiscard]] Tensor features(const Tensor& y) const override {
        if (y.is_floating_point()) { // the classes' shares
            return y;
        }
        return oneHot(y, m_classCount).to(at::kFloat);
    }

    [[nodiscard]] Tensor prediction(const Tensor& outputs) const override { return outputs.softmax(1); }

    [[nodiscard]] Tensor loss(const Tensor& outputs, const Tensor& y) const override {
        return at::cross_entropy_loss(outputs, y.to(at::kLong));
    }

    [[nodiscard]] Metrics measure(const Tensor& noiseless, const Tensor& noisy, const Samples& samples,
                                  Protocol protocol) const override {
        const Tensor y = labelsIn(samples);
        return {.accuracy = accuracy(noiseless, y),
                .hY = labelEntropy(samples),
                .iTY =
                    protocol == Protocol::Authors ? confidenceInformation(noisy, y) : informationLowerBound(noisy, y),
                .balancedAccuracy = balancedAccuracy(noiseless, y),
                .auc = areaUnderRoc(noiseless, y)};
    }

    [[nodiscard]] double judgeScore(const Tensor& outputs, const Tensor& y) const override {
        return accuracy(outputs, y.to(at::kLong));
    }

    void setSwapFigures(Metrics& metrics, double realScore, double swapScore) const override {
        metrics.swapJudgeAccuracy = realScore;
        metrics.swapAccuracy = canJudgeSwaps(realScore, metrics) ? swapScore : NAN;
    }

private:
    int m_classCount;
};

} // namespace

std::shared_ptr<const Target> targetFor(const Settings& settings, const DataInfo& data) {
    if (auto* make = targetKinds.partFor(data)) {
        return make(settings, data);
    }
    if (!data.hasClasses()) {
        throwNoPlugIn();
    }
    return std::make_shared<ClassTarget>(data.classCount());
}

} // namespace disenib
