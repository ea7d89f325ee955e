#include "model/audit/torch/ProbeTask.h"

#include "model/audit/torch/Information.h"
#include "model/audit/torch/Scores.h"
#include "model/core/Reliability.h"

// Prepares a code and a column for probes, and gives the loss and the score of their outputs.
namespace disenib {
namespace {

Tensor rowsWithKnownValues(const std::vector<int>& side, const Tensor& values) {
    const Tensor rows = at::tensor(side, at::kLong);
    return rows.masked_select(values.index_select(0, rows).isfinite());
}

// A pixel at the border, or a rare category, hardly varies, and must not be blown up. So each input counts as having at
// least this share of the mean variance.
double leastVarianceShare(const AuditedCode& code) {
    if (code.isLearned) {
        return 0;
    }
    const bool isImage = code.values.type() == ElementType::U8;
    return isImage ? 1 : 0.25;
}

// For each of `values`, the mean of those with the same one of `parts`.
Tensor meansOfOwnPart(const Tensor& values, const Tensor& parts, const Tensor& counts) {
    return (at::bincount(parts, values) / counts).index_select(0, parts);
}

struct Uncertainty {
    double margin; // half the width of a 95% interval
    double groupCount;
};

// Of the mean of `values`, where the rows of one group count as one draw.
Uncertainty uncertaintyOfMean(const Tensor& values, const Tensor& groups) {
    const Tensor places = std::get<1>(at::_unique(groups, /*sorted=*/true, /*return_inverse=*/true));
    const Tensor sums = at::bincount(places, (values - values.mean()).to(at::kDouble)); // of each group
    const auto count = static_cast<double>(sums.size(0));
    const double freedom = std::max(count - 1, 1.0);
    const double quantile = 1.96 + 2.4 / freedom + 3.5 / (freedom * freedom); // close to that of Student's t
    const double deviationOfSum = std::sqrt(sums.square().sum().item<double>() * count / freedom);
    return {quantile * deviationOfSum / static_cast<double>(values.size(0)), count};
}

// Keeps an estimate between 0 and the column's entropy. That is NaN for a number, which then has no upper limit.
double possibleNats(double nats, double entropy) {
    return std::max(0.0, std::fmin(nats, entropy));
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
    const AuditSplit& split = *code.splits[column];
    trainRows = rowsWithKnownValues(split.trainRows, values);
    validationRows = rowsWithKnownValues(split.validationRows, values);
    testRows = rowsWithKnownValues(split.testRows, values);
    inputSize = m_code.size(1);
    if (trainRows.numel() == 0) {
        return;
    }

    fitStandardisation(code);
    if (m_isNumber) {
        const Tensor learned = values.index_select(0, trainRows);
        m_numbers = (values - learned.mean()) / learned.std(/*unbiased=*/false).clamp_min(1e-30);
        cutIntoParts(values, at::cat({trainRows, validationRows, testRows}));
        outputSize = 3 * m_partCount + 1;
    } else {
        m_parts = values.nan_to_num().to(at::kLong);
        m_partCount = std::ssize(code.fields[column].categories);
        outputSize = m_partCount;
    }
    fitShares();
}

// A probe is scored on the test rows. Where their parts have other shares than sampling explains, it takes those as
// its prior, and the rows that it learns from are weighted to match.
void ProbeTask::fitShares() {
    constexpr double negligibleNats = 0.005;
    const auto logCountsIn = [this](const Tensor& rows) {
        return (at::bincount(m_parts.index_select(0, rows), {}, m_partCount) + 0.5).log();
    };
    m_logPrior = logCountsIn(trainRows);
    const Tensor logTestShares = logCountsIn(testRows).log_softmax(0);
    const Tensor logRatios = logTestShares - m_logPrior.log_softmax(0);
    const auto divergence = (logTestShares.exp() * logRatios).sum().item<double>();
    const double byChance = static_cast<double>(m_partCount) / 2 / static_cast<double>(testRows.numel()); // on average
    if (divergence > negligibleNats + 3 * byChance) {
        m_logPrior = logTestShares;
        m_weights = logRatios.exp();
    }
}

void ProbeTask::fitStandardisation(const AuditedCode& code) {
    constexpr std::int64_t enoughValues = 8'000'000;
    const std::int64_t spacing = trainRows.size(0) * inputSize / enoughValues + 1;
    const Tensor sample = m_code.index_select(0, trainRows.slice(0, 0, {}, spacing)).to(at::kFloat);
    m_centre = sample.mean(0);
    Tensor variance = (sample - m_centre).square_().mean(0);
    if (!code.noise.bytes().empty()) {
        m_noise = view(code.noise).expand(m_code.sizes());
        variance = variance + view(code.noise).square().mean(0);
    }
    const Tensor leastVariance = variance.mean() * leastVarianceShare(code);
    m_scale = (variance.maximum(leastVariance) + 1e-12).rsqrt();
}

void ProbeTask::cutIntoParts(const Tensor& values, const Tensor& rows) {
    // A value is a part of its own if more rows have it than both of these.
    constexpr double sharedShare = 0.03;
    constexpr double sharedCount = 4;
    const auto [distinct, places, counts] =
        at::_unique2(values.index_select(0, rows), /*sorted=*/true, /*return_inverse=*/true, /*return_counts=*/true);
    const Tensor isShared = counts.gt(std::max(sharedShare * static_cast<double>(rows.size(0)), sharedCount));
    const Tensor startsPart = isShared | isShared.roll(1); // for each distinct value
    startsPart[0].fill_(true);
    const Tensor parts = (startsPart.cumsum(0) - 1).index_select(0, places); // for each of `rows`

    m_isRange = isShared.masked_select(startsPart).logical_not().to(at::kFloat);
    m_partCount = m_isRange.size(0);
    m_parts = at::zeros(values.sizes(), at::kLong).index_copy_(0, rows, parts);
    m_scores = at::zeros_like(values);
    for (std::int64_t part = 0; part < m_partCount; ++part) {
        const Tensor rowsOfPart = rows.masked_select(parts.eq(part));
        m_scores.index_copy_(0, rowsOfPart, normalScores(values.index_select(0, rowsOfPart), generator));
    }
}

bool ProbeTask::hasEnoughRows(double scoredCount) const {
    const auto learnedCount = static_cast<double>(trainRows.numel() + validationRows.numel());
    const int classCount = m_isNumber ? 1 : static_cast<int>(m_partCount);
    return isEnoughForAProbe(learnedCount, scoredCount, classCount);
}

Tensor ProbeTask::noisyCodes(const Tensor& rows, const at::Generator& draws) const {
    Tensor x = m_code.index_select(0, rows).to(at::kFloat);
    if (m_noise.defined()) {
        x.addcmul_(at::randn(x.sizes(), draws), m_noise.index_select(0, rows));
    }
    return x;
}

Tensor ProbeTask::inputs(const Tensor& rows, const at::Generator& draws) const {
    if (!readsPixels()) {
        return noisyCodes(rows, draws).sub_(m_centre).mul_(m_scale);
    }
    // LibTorch would make four slow passes of this, and take longer than the probe.
    Tensor x = at::empty({rows.size(0), inputSize});
    const auto indices = rows.accessor<std::int64_t, 1>();
    const auto* centre = m_centre.data_ptr<float>();
    const auto* scale = m_scale.data_ptr<float>();
    for (std::int64_t place = 0; place < indices.size(0); ++place) {
        const std::uint8_t* pixels = m_code.data_ptr<std::uint8_t>() + indices[place] * inputSize;
        float* values = x.data_ptr<float>() + place * inputSize;
#pragma omp simd
        for (std::int64_t i = 0; i < inputSize; ++i) {
            values[i] = (static_cast<float>(pixels[i]) - centre[i]) * scale[i];
        }
    }
    return x;
}

Tensor ProbeTask::surprise(const Tensor& outputs, const Tensor& rows) const {
    const Tensor parts = m_parts.index_select(0, rows);
    const Tensor logits = outputs.narrow(1, 0, m_partCount) + m_logPrior;
    Tensor ofPart = at::cross_entropy_loss(logits, parts, {}, at::Reduction::None);
    if (!m_isNumber) {
        return ofPart;
    }
    const Tensor logDensity = logDensityOfScores(outputs, parts, m_scores.index_select(0, rows));
    return ofPart - m_isRange.index_select(0, parts) * logDensity;
}

// Of each row's normal score, under the Gaussian that the probe gives for its part. A constant is left out.
Tensor ProbeTask::logDensityOfScores(const Tensor& outputs, const Tensor& parts, const Tensor& scores) const {
    const Tensor logSigma = outputs.gather(1, parts.unsqueeze(1) + 2 * m_partCount).squeeze(1).clamp(-5, 2);
    const Tensor mean = outputs.gather(1, parts.unsqueeze(1) + m_partCount).squeeze(1);
    const Tensor ofProbe = -0.5 * ((scores - mean) / logSigma.exp()).square() - logSigma;
    const Tensor ofStandardNormal = -0.5 * scores.square();
    // A thousandth of the density is the standard normal's, so that one wild guess costs little.
    return at::logaddexp(ofProbe + std::log(0.999), ofStandardNormal + std::log(0.001));
}

Tensor ProbeTask::meanSurprise(const Tensor& outputs, const Tensor& rows) const {
    if (!m_weights.defined()) {
        return surprise(outputs, rows).mean();
    }
    return (surprise(outputs, rows) * m_weights.index_select(0, m_parts.index_select(0, rows))).mean();
}

Tensor ProbeTask::trainingLoss(const Tensor& outputs, const Tensor& rows) const {
    Tensor loss = meanSurprise(outputs, rows);
    if (m_isNumber) {
        loss = loss + 0.5 * at::mse_loss(outputs.select(1, -1), m_numbers.index_select(0, rows));
    }
    return loss;
}

Tensor ProbeTask::tempered(const Tensor& outputs, double temperature) const {
    Tensor changed = outputs.clone();
    const Tensor logits = changed.narrow(1, 0, m_partCount);
    const Tensor logSigmas = changed.slice(1, 2 * m_partCount, 3 * m_partCount); // empty for classes
    logits.div_(temperature);
    logSigmas.add_(std::log(temperature));
    return changed;
}

// Of each test row, for a probe that ignores the code and knows only how the test rows are distributed.
Tensor ProbeTask::surpriseWithoutCode() const {
    constexpr double leastVariance = 0.01;
    const Tensor parts = m_parts.index_select(0, testRows);
    const Tensor counts = at::bincount(parts).to(at::kDouble);
    Tensor ofPart = -(counts / parts.size(0)).log().index_select(0, parts);
    if (!m_isNumber) {
        return ofPart;
    }
    const Tensor scores = m_scores.index_select(0, testRows).to(at::kDouble);
    const Tensor squares = (scores - meansOfOwnPart(scores, parts, counts)).square();
    const Tensor variance = meansOfOwnPart(squares, parts, counts).clamp_min(leastVariance);
    return ofPart + 0.5 * m_isRange.index_select(0, parts) * (squares / variance + variance.log());
}

Finding ProbeTask::score(const Tensor& outputs) const {
    const Tensor rows = testRows.to(at::kInt);
    const Tensor withoutCode = surpriseWithoutCode();
    Finding finding;
    finding.rows.assign(rows.data_ptr<int>(), rows.data_ptr<int>() + rows.numel());
    if (m_isNumber) {
        finding.r2 = explainedVariance(outputs.select(1, -1), m_numbers.index_select(0, testRows));
        finding.places = toArray(outputs.slice(1, -1).clone());
    } else {
        const Tensor labels = m_parts.index_select(0, testRows);
        const Tensor logits = outputs + m_logPrior;
        finding.entropy = withoutCode.mean().item<double>();
        finding.accuracy = accuracy(logits, labels);
        finding.chanceAccuracy = at::bincount(labels).max().item<double>() / static_cast<double>(labels.size(0));
        finding.balancedAccuracy = balancedAccuracy(logits, labels);
        finding.auc = areaUnderRoc(outputs, labels);
        finding.places = toArray(placesOf(outputs));
    }

    // The information is the surprise that the code saves.
    const Tensor gains = withoutCode - surprise(outputs, testRows);
    const auto mean = gains.mean().item<double>();
    const auto [margin, groupCount] = uncertaintyOfMean(gains, m_groups.index_select(0, testRows));
    finding.nats = possibleNats(mean, finding.entropy);
    finding.natsLow = possibleNats(mean - margin, finding.entropy);
    finding.natsHigh = possibleNats(std::max(mean, 0.0) + margin, finding.entropy);
    finding.testCount = groupCount;
    return finding;
}

Finding ProbeTask::score(const Tensor& outputs, const Tensor& clues) const {
    const Tensor improved = withClues(outputs + m_logPrior, clues, m_parts.index_select(0, testRows));
    return score(improved - m_logPrior);
}

} // namespace disenib
