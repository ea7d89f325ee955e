#include "model/audit/torch/Information.h"
#include "model/audit/torch/Scores.h"
#include "model/core/Reliability.h"
#include "model/networks/Kinds.h"

// A target that is a number. D gives it in standard deviations from its mean.
namespace disenib {
namespace {

class NumberTarget final : public Target {
public:
    NumberTarget(const Settings& settings, const DataInfo& data)
        : m_field(data.target), m_quantiles(at::tensor(data.quantiles)),
          m_hasAbsoluteLoss(settings.predictionLoss == absoluteLoss) {}

    [[nodiscard]] Tensor valuesIn(const Samples& samples) const override { return view(samples.numbers); }

    // An index stands for that quantile.
    [[nodiscard]] Tensor features(const Tensor& y) const override {
        const Tensor numbers = y.is_floating_point() ? y : m_quantiles.to(y.device()).index_select(0, y);
        return (numbers.reshape({-1, 1}) - m_field.centre) / m_field.spread;
    }

    [[nodiscard]] Tensor prediction(const Tensor& outputs) const override {
        return outputs * m_field.spread + m_field.centre;
    }

    [[nodiscard]] Tensor loss(const Tensor& outputs, const Tensor& y) const override {
        if (m_hasAbsoluteLoss) {
            return at::l1_loss(outputs, features(y));
        }
        return at::mse_loss(outputs, features(y));
    }

    [[nodiscard]] Metrics measure(const Tensor& noiseless, const Tensor& noisy, const Samples& samples,
                                  Protocol /*protocol*/) const override {
        const Tensor y = features(valuesIn(samples)); // [N, 1]
        return {.iTY = rankInformation(noisy.squeeze(1), y.squeeze(1)),
                .r2 = explainedVariance(noiseless, y),
                .mae = m_field.spread * at::l1_loss(noiseless, y).item<double>()};
    }

    [[nodiscard]] double judgeScore(const Tensor& outputs, const Tensor& y) const override {
        return correlation(outputs.squeeze(1), y);
    }

    void setSwapFigures(Metrics& metrics, double realScore, double swapScore) const override {
        metrics.swapJudgeCorrelation = realScore;
        metrics.swapCorrelation = realScore >= leastJudgeCorrelation ? swapScore : NAN;
    }

private:
    Field m_field;
    Tensor m_quantiles;
    bool m_hasAbsoluteLoss;
};

std::shared_ptr<const Target> numberTarget(const Settings& settings, const DataInfo& data) {
    return std::make_shared<NumberTarget>(settings, data);
}

const bool hasNumberTarget = targetKinds.add(Needs::Number, numberTarget);

} // namespace
} // namespace disenib
