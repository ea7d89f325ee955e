#include "model/measuring/torch/Information.h"

namespace disenib {
namespace {

// D gives the number in standard deviations from its mean.
class NumberTarget final : public Target {
public:
    explicit NumberTarget(const Run& run)
        : m_field(run.data.target), m_quantiles(at::tensor(run.data.quantiles)),
          m_isAbsolute(run.plan.initial().predictionLoss == absoluteLoss) {}

    [[nodiscard]] Tensor loss(const Tensor& outputs, const Tensor& y) const override {
        return m_isAbsolute ? at::l1_loss(outputs, features(y)) : at::mse_loss(outputs, features(y));
    }

    // An index stands for that quantile.
    [[nodiscard]] Tensor features(const Tensor& y) const override {
        const Tensor numbers = y.is_floating_point() ? y : m_quantiles.to(y.device()).index_select(0, y);
        return (numbers.reshape({-1, 1}) - m_field.centre) / m_field.spread;
    }

    [[nodiscard]] Tensor prediction(const Tensor& outputs) const override {
        return outputs * m_field.spread + m_field.centre;
    }

    [[nodiscard]] Metrics measure(const Tensor& noiseless, const Tensor& noisy, const Samples& samples,
                                  Protocol /*protocol*/) const override {
        const Tensor y = features(view(samples.numbers));
        return {.iTY = rankInformation(noisy.squeeze(1), y.squeeze(1)),
                .r2 = explainedVariance(noiseless, y),
                .mae = m_field.spread * at::l1_loss(noiseless, y).item<double>()};
    }

private:
    Field m_field;
    Tensor m_quantiles;
    bool m_isAbsolute;
};

} // namespace

std::shared_ptr<const Target> numberTarget(const Run& run) {
    return std::make_shared<NumberTarget>(run);
}

} // namespace disenib
