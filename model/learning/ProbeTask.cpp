#include "model/learning/ProbeTask.h"

namespace disenib {
namespace {

// Half the width of a 95% interval for the mean of `values`, where rows of one group count as one draw.
std::pair<double, double> marginAndGroupCount(const Tensor& values, const Tensor& groups) {
    const Tensor places = std::get<1>(at::_unique(groups, true, true));
    const Tensor sums = at::bincount(places, (values - values.mean()).to(at::kDouble));
    const auto count = static_cast<double>(sums.size(0));
    const double freedom = std::max(count - 1, 1.0);
    const double student = 1.96 + 2.4 / freedom + 3.5 / (freedom * freedom);
    return {student * std::sqrt(sums.square().sum().item<double>() * count / freedom) /
                static_cast<double>(values.size(0)),
            count};
}

} // namespace

ProbeTask::ProbeTask(const AuditedCode& code, int column, int seed)
    : generator(generatorFrom({seed, Stream::Probe})), m_isNumber(code.fields[column].isNumber()),
      m_code(view(code.values).flatten(1)), m_groups(at::tensor(code.groups, at::kLong)) {
    const Tensor values = view(code.columns[column]);
    const auto known = [&](const std::vector<int>& side) {
        const Tensor rows = at::tensor(side, at::kLong);
        return rows.masked_select(values.index_select(0, rows).isfinite());
    };
    trainRows = known(code.trainRows);
    validationRows = known(code.validationRows);
    testRows = known(code.testRows);
    inputSize = m_code.size(1);
    outputSize = m_isNumber ? 3 : std::ssize(code.fields[column].categories);
    if (trainRows.numel() == 0) {
        return;
    }

    const Tensor sample =
        m_code.index_select(0, trainRows.slice(0, 0, {}, trainRows.size(0) * inputSize / 8'000'000 + 1)).to(at::kFloat);
    m_centre = sample.mean(0);
    Tensor variance = (sample - m_centre).square_().mean(0);
    if (!code.noise.bytes().empty()) {
        m_noise = view(code.noise).expand(m_code.sizes());
        variance = variance + view(code.noise).square().mean(0);
    }
    // A pixel at the border, or a rare category, hardly varies, and must not be blown up.
    m_scale = (variance.maximum(variance.mean() * (code.isLearned               ? 0
                                                   : m_code.is_floating_point() ? 0.25
                                                                                : 1)) +
               1e-12)
                  .rsqrt();

    const Tensor learned = values.index_select(0, trainRows);
    if (m_isNumber) {
        const Tensor rows = at::cat({trainRows, validationRows, testRows});
        m_y = (values - learned.mean()) / learned.std(false).clamp_min(1e-30);
        m_scores = at::zeros_like(values).index_copy_(0, rows, normalScores(values.index_select(0, rows), generator));
    } else {
        m_y = values.nan_to_num().to(at::kLong);
        m_logPrior = (at::bincount(learned.to(at::kLong), {}, outputSize) + 0.5).log();
    }
}

Tensor ProbeTask::inputs(const Tensor& rows) const {
    Tensor x = m_code.index_select(0, rows).to(at::kFloat);
    if (m_noise.defined()) {
        x.addcmul_(at::randn(x.sizes(), generator), m_noise.index_select(0, rows));
    }
    return x.sub_(m_centre).mul_(m_scale);
}

Tensor ProbeTask::surprise(const Tensor& outputs, const Tensor& rows) const {
    if (!m_isNumber) {
        return at::cross_entropy_loss(outputs + m_logPrior, m_y.index_select(0, rows), {}, at::Reduction::None);
    }
    // A thousandth of the density is the standard normal's, so that one wild guess costs little.
    const Tensor scores = m_scores.index_select(0, rows);
    const Tensor logSigma = outputs.select(1, 1).clamp(-5, 2);
    const Tensor own = -0.5 * ((scores - outputs.select(1, 0)) / logSigma.exp()).square() - logSigma;
    return -at::logaddexp(own + std::log(0.999), -0.5 * scores.square() + std::log(0.001));
}

Tensor ProbeTask::trainingLoss(const Tensor& outputs, const Tensor& rows) const {
    const Tensor loss = surprise(outputs, rows).mean();
    return m_isNumber ? loss + 0.5 * at::mse_loss(outputs.select(1, 2), m_y.index_select(0, rows)) : loss;
}

Tensor ProbeTask::tempered(const Tensor& outputs, double temperature) const {
    return m_isNumber ? outputs + at::tensor({0.0F, static_cast<float>(std::log(temperature)), 0.0F})
                      : outputs / temperature;
}

Finding ProbeTask::score(const Tensor& outputs) const {
    const Tensor y = m_y.index_select(0, testRows);
    const Tensor rows = testRows.to(at::kInt);
    Finding finding{.rows = {rows.data_ptr<int>(), rows.data_ptr<int>() + rows.numel()}};
    Tensor unaided; // the surprise of the best guess that ignores the code
    if (m_isNumber) {
        const Tensor scores = m_scores.index_select(0, testRows);
        const Tensor variance = scores.var(false);
        unaided = 0.5 * ((scores - scores.mean()).square() / variance + variance.log());
        finding.r2 = explainedVariance(outputs.select(1, 2), y);
        finding.outputs = toArray(outputs.narrow(1, 0, 1).clone());
    } else {
        const Tensor shares = at::bincount(y).to(at::kDouble) / y.size(0);
        unaided = -shares.log().index_select(0, y);
        finding.entropy = unaided.mean().item<double>();
        finding.accuracy = accuracy(outputs + m_logPrior, y);
        finding.chanceAccuracy = shares.max().item<double>();
        finding.outputs = toArray(outputs.clone());
    }
    const Tensor gains = unaided - surprise(outputs, testRows);
    const auto [margin, count] = marginAndGroupCount(gains, m_groups.index_select(0, testRows));
    const auto bounded = [&](double nats) { return std::max(0.0, std::fmin(nats, finding.entropy)); };
    const auto mean = gains.mean().item<double>();
    finding.nats = bounded(mean);
    finding.natsLow = bounded(mean - margin);
    finding.natsHigh = bounded(std::max(mean, 0.0) + margin);
    finding.testCount = count;
    return finding;
}

} // namespace disenib
