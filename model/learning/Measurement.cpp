#include "model/learning/Measurement.h"

#include "model/core/Batches.h"

namespace disenib {
namespace {

constexpr std::int64_t mixtureLimit = 10000; // I(X;T) compares all pairs

// A small convolutional classifier that learns from real images only and shares nothing with the model.
Classifier trainSwapJudge(const Input& input, const Samples& train, int classCount, const Progress& progress) {
    using namespace layer;
    constexpr int batchSize = 64;
    const Shape image = train.inputShape();
    const std::int64_t stride = firstStride(image);
    const std::int64_t flat = valueCount(mapsOf(image, 16));
    const Layers layers =
        Layers{Reshape{image}, Convolution{"conv.0", {16, image[2], 2 * stride + 1, 2 * stride + 1}, stride, stride, 0},
               Convolution{"conv.2", {32, 16, 3, 3}, 2, 1, 0}, Reshape{{flat}}} +
        denseLayers("head", {flat, 64, classCount});
    const Parameters parameters = freshParameters(shapesOf(layers), generatorFrom({0, Stream::SwapJudge}));
    Classifier judge = [=](const Tensor& x) { return applyLayers(layers, parameters, x); };
    BatchOrder order(train.count(), batchSize, 0);
    const auto batchLoss = [&](int step) {
        const Samples batch = train.subset(order.indices(step));
        return at::cross_entropy_loss(judge(input.features(view(batch.inputs))), view(batch.targets).to(at::kLong));
    };
    fit(parameters, batchLoss, progress);
    return judge;
}

// Each sample's noiseless s, and in the last column the error of its reconstruction.
Tensor measureS(const Networks& networks, const Samples& heldOut, const Progress& progress) {
    const at::NoGradGuard frozen;
    const auto encodeAndCompare = [&](const Tensor& rows) {
        const Tensor x = networks.input->features(view(heldOut.inputs).index_select(0, rows));
        const Tensor s = networks.encodeS(x);
        const Tensor error = networks.reconstruct(s, view(heldOut.targets).index_select(0, rows)).sub_(x).square_();
        return at::cat({s, error.mean(1, true)}, 1);
    };
    return inBlocks(at::arange(heldOut.count()), encodeAndCompare, progress);
}

Metrics withLeaks(const Networks& networks, const MeasuredT& ofT, const Tensor& ofS, const Classifier& probe,
                  const Samples& heldOut) {
    const at::NoGradGuard frozen;
    const Tensor s = withNoise(ofS.slice(1, 0, -1), networks.settings.sSigma, generatorFrom({0, Stream::Measure, 2}));
    const Tensor leaked = probe(s);
    Metrics metrics = ofT.metrics;
    metrics.iSTCritic = networks.critic(s, ofT.t).mean().item<double>();
    metrics.iSTAudit = informationLowerBound(leaked, ofT.predicted);
    metrics.labelLeakAccuracy = accuracy(leaked, view(heldOut.targets));
    metrics.reconstructionMse = ofS.select(1, -1).mean().item<double>();
    return metrics;
}

// The metrics that need s.
Metrics evaluateS(const Networks& networks, const Dataset& data, const MeasuredT& ofT, const Progress& progress) {
    const Settings& settings = networks.settings;
    const int classCount = data.info.classCount();
    const Tensor trainT = encodeAllT(networks, data.train.inputs, stage(progress, 0, 0.05)).mean;
    const Tensor trainS = encodeAllS(networks, data.train.inputs, stage(progress, 0.05, 0.1));
    const Tensor predicted = networks.target->predicted(
        networks.decode(withNoise(trainT, settings.tSigma, generatorFrom({0, Stream::Probe, 1}))));
    const Classifier probe = trainProbe(trainS, settings.sSigma, predicted, classCount, stage(progress, 0.1, 0.25));
    const Tensor ofS = measureS(networks, data.test, stage(progress, 0.25, 0.3));
    const Tensor testS = ofS.slice(1, 0, -1);
    Metrics metrics = withLeaks(networks, ofT, ofS, probe, data.test);

    const Classifier judge = trainSwapJudge(*networks.input, data.train, classCount, stage(progress, 0.3, 0.9));
    const Tensor swapY = view(otherClasses(data.test, classCount)).to(at::kLong);
    const auto judgeSwapped = [&](const Tensor& rows) {
        return judge(networks.reconstruct(testS.index_select(0, rows), swapY.index_select(0, rows)));
    };
    const auto judgeReal = [&](const Tensor& block) { return judge(networks.input->features(block)); };
    metrics.swapAccuracy =
        accuracy(inBlocks(at::arange(data.test.count()), judgeSwapped, stage(progress, 0.9, 0.96)), swapY);
    metrics.swapJudgeAccuracy =
        accuracy(inBlocks(view(data.test.inputs), judgeReal, stage(progress, 0.96, 1)), view(data.test.targets));

    if (!data.train.attributes.empty()) {
        const Array trainValues = rowsOf(data.train.attributes);
        const Array testValues = rowsOf(data.test.attributes);
        const auto recovered = [&](const Tensor& train, const Tensor& test, double sigma) {
            return recoveredVariance({train, view(trainValues)}, {test, view(testValues)}, sigma,
                                     stage(progress, 1, 1));
        };
        const Tensor fromT = recovered(trainT, encodeAllT(networks, data.test.inputs).mean, settings.tSigma);
        const Tensor fromS = recovered(trainS, testS, settings.sSigma);
        for (std::int64_t index = 0; index < fromT.size(0); ++index) {
            metrics.attributes.push_back(
                {data.train.attributes[index].name, fromT[index].item<double>(), fromS[index].item<double>()});
        }
    }
    return metrics;
}

} // namespace

Tensor inBlocks(const Tensor& rows, const std::function<Tensor(const Tensor&)>& function, const Progress& progress) {
    constexpr std::int64_t block = 250;
    std::vector<Tensor> results;
    for (std::int64_t first = 0; first < rows.size(0); first += block) {
        progress(static_cast<double>(first) / static_cast<double>(rows.size(0)));
        results.push_back(function(rows.slice(0, first, first + block)));
    }
    return at::cat(results);
}

Posterior encodeAllT(const Networks& networks, const Array& inputs, const Progress& progress) {
    const auto encode = [&](const Tensor& block) {
        const Posterior q = networks.encodeT(networks.input->features(block));
        return at::stack({q.mean, q.sigma}, 1);
    };
    const Tensor both = inBlocks(view(inputs), encode, progress);
    return {both.select(1, 0), both.select(1, 1)};
}

Tensor encodeAllS(const Networks& networks, const Array& inputs, const Progress& progress) {
    const auto encode = [&](const Tensor& block) { return networks.encodeS(networks.input->features(block)); };
    return inBlocks(view(inputs), encode, progress);
}

MeasuredT measureT(const Networks& networks, const Samples& heldOut, Protocol protocol, const Progress& progress) {
    const at::NoGradGuard frozen;
    const at::Generator generator = generatorFrom({0, Stream::Measure});
    const Posterior q = encodeAllT(networks, heldOut.inputs, stage(progress, 0, 0.4));
    const bool isNoiseless = protocol == Protocol::Authors && networks.settings.has(Needs::S);
    const Tensor t = isNoiseless ? q.mean : q.sample(at::randn(q.mean.sizes(), generator));
    const Tensor outputs = networks.decode(t);
    Metrics metrics = networks.target->measure(networks.decode(q.mean), outputs, heldOut, protocol);
    if (networks.settings.has(Needs::NoisyT)) {
        const Tensor rows = at::randperm(heldOut.count(), generator, at::kLong).slice(0, 0, mixtureLimit);
        metrics.iXT = mixtureInformation({q.mean.index_select(0, rows), q.sigma.index_select(0, rows)},
                                         t.index_select(0, rows), protocol, stage(progress, 0.4, 1));
    }
    return {metrics, t, networks.target->predicted(outputs)};
}

Metrics measureLive(const Networks& networks, const Samples& heldOut, ThreadPool& pool) {
    if (!networks.settings.has(Needs::S)) {
        return measureT(networks, heldOut, Protocol::Standard, ignoreProgress).metrics;
    }
    MeasuredT ofT;
    Tensor ofS;
    pool.run({{[&] { ofS = measureS(networks, heldOut, ignoreProgress); }},
              {[&] { ofT = measureT(networks, heldOut, Protocol::Standard, ignoreProgress); }}});
    const auto probe = [&](const Tensor& s) { return networks.probe(s); };
    return withLeaks(networks, ofT, ofS, probe, heldOut);
}

Metrics evaluate(const Run& run, const Dataset& data, const Progress& progress) {
    const at::NoGradGuard frozen;
    const Networks networks(run, frozenParameters(*run.state));
    const bool hasS = networks.settings.has(Needs::S);
    const MeasuredT ofT = measureT(networks, data.test, Protocol::Standard, stage(progress, 0, hasS ? 0.1 : 1));
    Metrics metrics = hasS ? evaluateS(networks, data, ofT, stage(progress, 0.1, 1)) : ofT.metrics;
    metrics.step = run.step();
    metrics.chanceAccuracy = chanceAccuracy(data.test);
    metrics.iXTCeiling = std::log(std::min<std::int64_t>(data.test.count(), mixtureLimit));
    metrics.testCount = data.test.count();
    return metrics;
}

} // namespace disenib
