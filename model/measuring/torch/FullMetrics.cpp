#include "model/measuring/torch/FullMetrics.h"

#include "model/audit/torch/Probes.h"
#include "model/audit/torch/RoundTrip.h"
#include "model/measuring/KnownSwaps.h"
#include "model/measuring/Warnings.h"
#include "model/measuring/torch/LiveMetrics.h"
#include "model/measuring/torch/SwapJudge.h"
#include "model/system/Platform.h"
#include "model/system/SideBySide.h"

namespace disenib {
namespace {

constexpr int mostMeasuredAttributes = 8; // "disenib audit" measures them all

// Changes the metrics from any thread, and shows them as they then stand.
using Amend = std::function<void(const std::function<void(Metrics&)>&)>;

// Measures the metrics that need s. Its slow parts may run side by side.
struct StyleMeasurement {
    const Networks& networks;
    const Dataset& data;
    Amend amend;
    Array t; // of the training rows, and then the test rows
    Array s;
    AuditedCode rows;
    Classifier judge;

    [[nodiscard]] AuditedCode codeOf(const Array& values, double sigma) const {
        AuditedCode code = rows;
        code.values = values;
        code.isLearned = true;
        if (sigma > 0) {
            code.setNoise(sigma);
        }
        return code;
    }

    // `use` puts the finding among the metrics.
    void audit(double sigma, void (*use)(Metrics&, const Finding&), const Progress& progress) const {
        AuditedCode code = codeOf(s, sigma);
        code.isFittedToRows = networks.architecture->hasMap();
        code.roundTrip = [this](const Array& codes, const Progress& report) {
            return toArray(roundTripClues(networks, view(codes), report));
        };
        const Finding finding = probeColumn(code, 0, {}, progress);
        amend([&](Metrics& metrics) { use(metrics, finding); });
    }

    void testSwaps(const Progress& progress) const {
        const Measuring measuring;
        const Array swapY = otherTargets(data.test, data.info.classCount());
        const auto swap = [&](const Tensor& block) {
            return networks.input->stored(networks.reconstruct(view(s).index_select(0, block + data.train.count()),
                                                               view(swapY).index_select(0, block)));
        };
        const Tensor swaps = inBlocks(at::arange(data.test.count()), swap, stage(progress, 0, 0.5));
        const Judgement swapped = judgementOf(judge, *networks.input, swaps, view(swapY), stage(progress, 0.5, 0.75));
        const Judgement real =
            judgementOf(judge, *networks.input, view(data.test.inputs), view(data.test.y()), stage(progress, 0.75, 1));
        const SwapScores scores = scoreSwaps(data, toArray(swaps), swapY.values<int>());
        const double blur = swapped.grey / real.grey;
        amend([&](Metrics& metrics) {
            if (data.info.hasClasses()) {
                metrics.swapJudgeAccuracy = real.score;
                metrics.swapAccuracy = canJudgeSwaps(real.score, metrics) ? swapped.score : NAN;
            } else {
                metrics.swapJudgeCorrelation = real.score;
                metrics.swapCorrelation = real.score >= leastJudgeCorrelation ? swapped.score : NAN;
            }
            metrics.swapError = scores.error;
            metrics.rightPose = scores.rightPose;
            metrics.writerMatch = scores.writerMatch;
            metrics.blur = data.info.hasImages() && std::isfinite(blur) ? blur : NAN; // real images may have no grey
        });
    }

    void measureAttributes(const Progress& progress) const {
        const int count = std::min(static_cast<int>(data.info.attributes.size()), mostMeasuredAttributes);
        const AuditedCode ofT = codeOf(t, networks.settings.tSigma);
        const AuditedCode ofS = codeOf(s, networks.settings.sSigma);
        const AuditedCode ofInput = data.info.hasImages() ? AuditedCode() : auditedInput(data, 0);
        for (int index = 0; index < count; ++index) {
            const Field& field = data.info.attributes[index];
            const auto scoreOf = [&](const AuditedCode& code) {
                const Finding finding = probeColumn(code, index + 1, {.isQuick = true},
                                                    [&](double) { progress(static_cast<double>(index) / count); });
                return field.isNumber() ? finding.r2 : finding.accuracy;
            };
            if (const AttributeScore score{field.name, scoreOf(ofT), scoreOf(ofS), field.isNumber(),
                                           data.info.hasImages() ? std::nullopt : std::optional(scoreOf(ofInput))};
                !std::isnan(score.fromS)) {
                amend([&](Metrics& metrics) { metrics.attributes.push_back(score); });
            }
        }
    }
};

void useNoisyAudit(Metrics& metrics, const Finding& finding) {
    metrics.iSTAudit = finding.nats;
    metrics.labelLeakAccuracy = finding.accuracy;
    metrics.leakR2 = finding.r2;
}

void useNoiselessAudit(Metrics& metrics, const Finding& finding) {
    metrics.noiselessLeak = finding.nats;
    metrics.noiselessLeakAccuracy = finding.accuracy;
    metrics.noiselessLeakR2 = finding.r2;
}

// Where s has no noise, one audit gives both.
void useOnlyAudit(Metrics& metrics, const Finding& finding) {
    useNoisyAudit(metrics, finding);
    useNoiselessAudit(metrics, finding);
}

using Part = std::function<void(const Progress&)>;

// Gets all that the slow measurements start from: the judge, the audit's split, and the codes of every row.
void prepare(StyleMeasurement& style, const Progress& progress) {
    constexpr int rowsInAPart = 5000;
    const Networks& networks = style.networks;
    std::vector<Array> inputs;
    for (const Samples* split : {&style.data.train, &style.data.test}) {
        for (int first = 0; first < split->count(); first += rowsInAPart) {
            inputs.push_back(split->inputs.rows(first, rowsInAPart));
        }
    }
    std::vector<Tensor> t(inputs.size());
    std::vector<Tensor> s(inputs.size());
    std::vector<Part> parts{[&](const Progress& report) {
                                const Measuring measuring;
                                style.judge = swapJudgeFor(networks, style.data, report);
                            },
                            [&](const Progress& /*report*/) { style.rows = auditedRows(style.data, 0); }};
    for (std::size_t part = 0; part < inputs.size(); ++part) {
        parts.emplace_back([&, part](const Progress& report) {
            const Measuring measuring;
            t[part] = encodeAllT(networks, inputs[part], stage(report, 0, 0.5)).mean;
            s[part] = mapAll(networks, encodeAllU(networks, inputs[part], stage(report, 0.5, 1)), t[part]);
        });
    }
    sideBySide(parts, progress);
    style.t = toArray(requireFinite(at::cat(t)));
    style.s = toArray(requireFinite(at::cat(s)));
}

void measureStyle(const StyleMeasurement& style, const Progress& progress) {
    const double sigma = style.networks.settings.sSigma;
    std::vector<Part> parts;
    if (sigma > 0) {
        parts.emplace_back([&](const Progress& report) { style.audit(sigma, useNoisyAudit, report); });
        parts.emplace_back([&](const Progress& report) { style.audit(0, useNoiselessAudit, report); });
    } else {
        parts.emplace_back([&](const Progress& report) { style.audit(0, useOnlyAudit, report); });
    }
    parts.emplace_back([&](const Progress& report) { style.testSwaps(report); });
    if (!style.data.info.attributes.empty()) {
        parts.emplace_back([&](const Progress& report) { style.measureAttributes(report); });
    }
    sideBySide(parts, progress);
}

} // namespace

Metrics fullMetrics(const Run& run, const Dataset& data, const Progress& progress, const Interim& interim) {
    const Measuring measuring;
    const Networks networks(run, frozenParameters(*run.state));
    const bool hasS = networks.settings.has(Needs::S);
    ThreadPool pool(std::min(usableCores(), 2), [] { useThreads(1); });
    Metrics metrics = measureLive(networks, data.test, probeSamplesOf(networks, data), pool);
    progress(hasS ? 0.1 : 1);
    metrics.step = run.step();
    metrics = supportedFigures(metrics, run);
    metrics.chanceAccuracy = chanceAccuracy(data.test);
    metrics.iXTCeiling = std::log(std::min<std::int64_t>(data.test.count(), mixtureLimit));
    metrics.testCount = data.test.count();
    if (!hasS) {
        return metrics;
    }

    std::mutex mutex; // guards `metrics` and `interim`
    const Amend amend = [&](const std::function<void(Metrics&)>& change) {
        const std::scoped_lock lock(mutex);
        change(metrics);
        if (interim) {
            interim(metrics);
        }
    };
    amend([](Metrics& /*unchanged*/) {});
    StyleMeasurement style{networks, data, amend};
    prepare(style, stage(progress, 0.1, 0.4));
    measureStyle(style, stage(progress, 0.4, 1));
    if (std::isnan(metrics.noiselessLeak)) { // noise adds no leak, so what was found with it was luck
        useNoisyAudit(metrics, Finding());
    }
    return metrics;
}

} // namespace disenib
