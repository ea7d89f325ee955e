#include "model/learning/FullMetrics.h"

#include "model/core/Batches.h"
#include "model/core/KnownSwaps.h"
#include "model/core/Layers.h"
#include "model/core/Platform.h"
#include "model/core/Warnings.h"
#include "model/learning/Measurement.h"
#include "model/learning/Probes.h"
#include "model/learning/RoundTrip.h"

namespace disenib {
namespace {

constexpr int mostMeasuredAttributes = 8; // "disenib audit" measures them all

Graph swapJudgeGraph(const Dataset& data) {
    using namespace graph;
    if (!data.info.hasImages()) {
        return denseGraph("head", {featureCount(data.info.features), 64, 64, data.info.targetSize()});
    }
    const Shape image = data.train.inputShape();
    const std::int64_t stride = firstStride(image);
    Graph judge;
    Value x = convolution(reshape(judge.input("x", {valueCount(image)}), image), "conv.0",
                          {16, 2 * stride + 1, stride, stride}, 0);
    x = convolution(x, "conv.2", {32, 3, 2, 1}, 0);
    layers(reshape(x, {valueCount(x.shape())}), "head", {64, data.info.targetSize()});
    return judge;
}

// A small network that learns the target from real inputs only, and shares nothing with the model.
Classifier trainSwapJudge(const Networks& networks, const Dataset& data, const Progress& progress) {
    constexpr int batchSize = 64;
    const Graph layers = swapJudgeGraph(data);
    const Parameters parameters = freshParameters(layers.weightShapes(), generatorFrom({0, Stream::SwapJudge}));
    Classifier judge = [=](const Tensor& x) { return runGraph(layers, parameters, {x}); };
    BatchOrder order(data.train.count(), batchSize, 0);
    const auto batchLoss = [&](int step) {
        const Samples batch = data.train.subset(order.indices(step));
        return networks.target->loss(judge(networks.input->features(view(batch.inputs))), view(batch.y()));
    };
    fit(parameters, batchLoss, progress);
    return judge;
}

struct Judgement {
    double score; // the accuracy, or for a number the correlation
    double grey;  // pixels between 0.2 and 0.8, for each unit of ink
};

// `inputs` are stored ones. They become features a block at a time, which bounds the memory.
Judgement judged(const Classifier& judge, const Input& input, const Tensor& inputs, const Tensor& y,
                 const Progress& progress) {
    double greyPixels = 0;
    double ink = 0;
    const auto read = [&](const Tensor& block) {
        const Tensor x = input.features(block);
        greyPixels += x.gt(0.2).logical_and(x.lt(0.8)).sum().item<double>();
        ink += x.sum().item<double>();
        return judge(x);
    };
    const Tensor outputs = inBlocks(inputs, read, progress);
    return {y.is_floating_point() ? correlation(outputs.squeeze(1), y) : accuracy(outputs, y.to(at::kLong)),
            greyPixels / ink};
}

// Changes the metrics from any thread, and shows them as they then stand.
using Amend = std::function<void(const std::function<void(Metrics&)>&)>;

// Measures the metrics that need s. Its slow parts may run side by side.
struct StyleMeasurement {
    const Networks& networks;
    const Dataset& data;
    Amend amend;
    Array t; // of the training rows, and then the test rows
    Array s;
    AuditedCode rows = auditedRows(data, 0);

    [[nodiscard]] AuditedCode codeOf(const Array& values, double sigma) const {
        AuditedCode code = rows;
        code.values = values;
        code.isLearned = true;
        if (sigma > 0) {
            code.setNoise(sigma);
        }
        return code;
    }

    // `use` gets each better finding, and then the last.
    void audit(double sigma, void (*use)(Metrics&, const Finding&), const Progress& progress) const {
        const auto offer = [&](const Finding& finding) { amend([&](Metrics& metrics) { use(metrics, finding); }); };
        AuditedCode code = codeOf(s, sigma);
        code.isFittedToRows = networks.architecture->hasMap();
        code.roundTrip = [this](const Array& codes, const Progress& report) {
            return toArray(roundTripClues(networks, view(codes), report));
        };
        offer(probeColumn(code, 0, {.improved = offer}, progress));
    }

    void testSwaps(const Progress& progress) const {
        const Classifier judge = trainSwapJudge(networks, data, progress);
        const Array swapY = otherTargets(data.test, data.info.classCount());
        const auto swap = [&](const Tensor& block) {
            return networks.input->stored(networks.reconstruct(view(s).index_select(0, block + data.train.count()),
                                                               view(swapY).index_select(0, block)));
        };
        const Progress atEnd = stage(progress, 1, 1);
        const Tensor swaps = inBlocks(at::arange(data.test.count()), swap, atEnd);
        const Judgement swapped = judged(judge, *networks.input, swaps, view(swapY), atEnd);
        const Judgement real = judged(judge, *networks.input, view(data.test.inputs), view(data.test.y()), atEnd);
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
        if (count == 0) {
            return;
        }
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

// Runs `parts` on as many cores as there are.
void sideBySide(const std::vector<std::function<void(const Progress&)>>& parts, const Progress& progress) {
    const auto count = static_cast<int>(parts.size());
    std::mutex mutex; // guards `done` and `progress`
    std::vector<double> done(count);
    ThreadPool(std::min(usableCores(), count), [] { useThreads(1); }).forEach(count, [&](int part) {
        const at::NoGradGuard frozen;
        const auto report = [&](double fraction) {
            const std::scoped_lock lock(mutex);
            done[part] = fraction;
            progress(std::reduce(done.begin(), done.end()) / count);
        };
        parts[part](report);
        report(1);
    });
}

} // namespace

Metrics fullMetrics(const Run& run, const Dataset& data, const Progress& progress, const Interim& interim) {
    const at::NoGradGuard frozen;
    const Networks networks(run, frozenParameters(*run.state));
    const bool hasS = networks.settings.has(Needs::S);
    ThreadPool pool(std::min(usableCores(), 2), [] { useThreads(1); });
    Metrics metrics = measureLive(networks, data.test, probeSamplesOf(networks, data), pool);
    progress(hasS ? 0.05 : 1);
    metrics.step = run.step();
    metrics = supportedFigures(metrics, run);
    metrics.chanceAccuracy = chanceAccuracy(data.test);
    metrics.iXTCeiling = std::log(std::min<std::int64_t>(data.test.count(), mixtureLimit));
    metrics.testCount = data.test.count();
    if (hasS) {
        std::mutex mutex; // guards `metrics` and `interim`
        const Amend amend = [&](const std::function<void(Metrics&)>& change) {
            const std::scoped_lock lock(mutex);
            change(metrics);
            interim ? interim(metrics) : void();
        };
        amend([](Metrics& /*unchanged*/) {});
        std::array<Tensor, 2> t; // of each split
        std::array<Tensor, 2> s;
        const auto encode = [&](std::size_t split, const Progress& report) {
            const Array& inputs = (split == 0 ? data.train : data.test).inputs;
            t.at(split) = encodeAllT(networks, inputs, stage(report, 0, 0.5)).mean;
            s.at(split) = mapAll(networks, encodeAllU(networks, inputs, stage(report, 0.5, 1)), t.at(split));
        };
        sideBySide({std::bind_front(encode, 0), std::bind_front(encode, 1)}, stage(progress, 0.05, 0.1));
        const StyleMeasurement style{networks, data, amend, toArray(requireFinite(at::cat(t))),
                                     toArray(requireFinite(at::cat(s)))};
        const double sigma = networks.settings.sSigma;
        sideBySide(
            {[&](const Progress& report) { style.audit(sigma, sigma > 0 ? useNoisyAudit : useOnlyAudit, report); },
             [&](const Progress& report) { style.testSwaps(report); },
             [&](const Progress& report) {
                 if (sigma > 0) {
                     style.audit(0, useNoiselessAudit, report);
                 }
             },
             [&](const Progress& report) { style.measureAttributes(report); }},
            stage(progress, 0.1, 1));
        if (std::isnan(metrics.noiselessLeak)) { // noise adds no leak, so what was found with it was luck
            useNoisyAudit(metrics, Finding());
        }
    }
    return metrics;
}

} // namespace disenib
