#include "model/audit/torch/ProbeTask.h"

#include "model/audit/torch/RoundTrip.h"
#include "model/measuring/Warnings.h"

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

// From logits [N, classes] to Finding::places.
Tensor placesOf(const Tensor& logits) {
    if (logits.size(1) <= 2) {
        return logits.slice(1, -1) - logits.slice(1, 0, 1);
    }
    const Tensor centred = (logits - logits.mean(0)).nan_to_num(0, 0, 0).to(at::kDouble);
    const Tensor axes = std::get<1>(at::linalg_eigh(centred.t().mm(centred))); // the longest comes last
    return centred.mm(axes.slice(1, -2).flip(1)).to(at::kFloat);
}

} // namespace

ProbeTask::ProbeTask(const AuditedCode& code, int column, int seed)
    : generator(generatorFrom({seed, Stream::Probe})), m_isNumber(code.fields[column].isNumber()),
      m_code(view(code.values).flatten(1)), m_groups(at::tensor(code.splits[column]->groups, at::kLong)) {
    const Tensor values = view(code.columns[column]);
    const auto known = [&](const std::vector<int>& side) {
        const Tensor rows = at::tensor(side, at::kLong);
        return rows.masked_select(values.index_select(0, rows).isfinite());
    };
    trainRows = known(code.splits[column]->trainRows);
    validationRows = known(code.splits[column]->validationRows);
    testRows = known(code.splits[column]->testRows);
    inputSize = m_code.size(1);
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

    if (m_isNumber) {
        const Tensor learned = values.index_select(0, trainRows);
        m_numbers = (values - learned.mean()) / learned.std(false).clamp_min(1e-30);
        cutIntoParts(values, at::cat({trainRows, validationRows, testRows}));
    } else {
        m_parts = values.nan_to_num().to(at::kLong);
        m_partCount = std::ssize(code.fields[column].categories);
    }
    outputSize = m_isNumber ? 3 * m_partCount + 1 : m_partCount;
    m_logPrior = (at::bincount(m_parts.index_select(0, trainRows), {}, m_partCount) + 0.5).log();
}

void ProbeTask::cutIntoParts(const Tensor& values, const Tensor& rows) {
    const auto [distinct, places, counts] = at::_unique2(values.index_select(0, rows), true, true, true);
    const Tensor isShared = counts.gt(std::max(0.03 * static_cast<double>(rows.size(0)), 4.0));
    const Tensor startsPart = isShared | isShared.roll(1);
    startsPart[0].fill_(true);
    const Tensor parts = (startsPart.cumsum(0) - 1).index_select(0, places);
    m_isRange = isShared.masked_select(startsPart).logical_not().to(at::kFloat);
    m_partCount = m_isRange.size(0);
    m_parts = at::zeros(values.sizes(), at::kLong).index_copy_(0, rows, parts);
    m_scores = at::zeros_like(values);
    for (std::int64_t part = 0; part < m_partCount; ++part) {
        const Tensor own = rows.masked_select(parts.eq(part));
        m_scores.index_copy_(0, own, normalScores(values.index_select(0, own), generator));
    }
}

bool ProbeTask::hasEnoughRows(double scoredCount) const {
    const auto learnedCount = static_cast<double>(trainRows.numel() + validationRows.numel());
    return isEnoughForAProbe(learnedCount, scoredCount, m_isNumber ? 1 : static_cast<int>(m_partCount));
}

Tensor ProbeTask::noisyCodes(const Tensor& rows) const {
    Tensor x = m_code.index_select(0, rows).to(at::kFloat);
    if (m_noise.defined()) {
        x.addcmul_(at::randn(x.sizes(), generator), m_noise.index_select(0, rows));
    }
    return x;
}

Tensor ProbeTask::surprise(const Tensor& outputs, const Tensor& rows) const {
    const Tensor parts = m_parts.index_select(0, rows);
    Tensor ofPart =
        at::cross_entropy_loss(outputs.narrow(1, 0, m_partCount) + m_logPrior, parts, {}, at::Reduction::None);
    if (!m_isNumber) {
        return ofPart;
    }
    const auto ofOwnPart = [&](int block) {
        return outputs.gather(1, parts.unsqueeze(1) + block * m_partCount).squeeze(1);
    };
    const Tensor scores = m_scores.index_select(0, rows);
    const Tensor logSigma = ofOwnPart(2).clamp(-5, 2);
    const Tensor density = -0.5 * ((scores - ofOwnPart(1)) / logSigma.exp()).square() - logSigma;
    // A thousandth of the density is the standard normal's, so that one wild guess costs little.
    return ofPart - m_isRange.index_select(0, parts) *
                        at::logaddexp(density + std::log(0.999), -0.5 * scores.square() + std::log(0.001));
}

Tensor ProbeTask::trainingLoss(const Tensor& outputs, const Tensor& rows) const {
    const Tensor loss = surprise(outputs, rows).mean();
    return m_isNumber ? loss + 0.5 * at::mse_loss(outputs.select(1, -1), m_numbers.index_select(0, rows)) : loss;
}

Tensor ProbeTask::tempered(const Tensor& outputs, double temperature) const {
    Tensor changed = outputs.clone();
    changed.narrow(1, 0, m_partCount).div_(temperature);
    changed.slice(1, 2 * m_partCount, 3 * m_partCount).add_(std::log(temperature));
    return changed;
}

Finding ProbeTask::score(const Tensor& outputs) const {
    const Tensor parts = m_parts.index_select(0, testRows);
    const Tensor rows = testRows.to(at::kInt);
    const Tensor counts = at::bincount(parts).to(at::kDouble);
    Finding finding{.rows = {rows.data_ptr<int>(), rows.data_ptr<int>() + rows.numel()}};
    Tensor unaided = -(counts / parts.size(0)).log().index_select(0, parts); // the surprise of ignoring the code
    if (m_isNumber) {
        const auto partMeans = [&](const Tensor& values) {
            return (at::bincount(parts, values) / counts).index_select(0, parts);
        };
        const Tensor scores = m_scores.index_select(0, testRows).to(at::kDouble);
        const Tensor squares = (scores - partMeans(scores)).square();
        const Tensor variance = partMeans(squares).clamp_min(0.01);
        unaided += 0.5 * m_isRange.index_select(0, parts) * (squares / variance + variance.log());
        finding.r2 = explainedVariance(outputs.select(1, -1), m_numbers.index_select(0, testRows));
        finding.places = toArray(outputs.slice(1, -1).clone());
    } else {
        finding.entropy = unaided.mean().item<double>();
        finding.accuracy = accuracy(outputs + m_logPrior, parts);
        finding.chanceAccuracy = counts.max().item<double>() / static_cast<double>(parts.size(0));
        finding.balancedAccuracy = balancedAccuracy(outputs + m_logPrior, parts);
        finding.auc = areaUnderRoc(outputs, parts);
        finding.places = toArray(placesOf(outputs));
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

Finding ProbeTask::score(const Tensor& outputs, const Tensor& clues) const {
    return score(withClues(outputs + m_logPrior, clues, m_parts.index_select(0, testRows)) - m_logPrior);
}

} // namespace disenib
