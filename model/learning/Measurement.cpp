#include "model/learning/Measurement.h"

#include "model/core/Batches.h"

namespace disenib {
namespace {

constexpr std::int64_t mixtureLimit = 10000; // I(X;T) compares all pairs

// A small convolutional classifier that learns from real images only and shares nothing with the model.
Classifier trainSwapJudge(const ImageSet& train, int classCount, const Progress& progress) {
    constexpr int batchSize = 64;
    const Shape image = train.imageShape();
    const Convolutions sizes{{}, image, 16};
    const std::int64_t stride = sizes.stride();
    const Layers head{"head", {sizes.flatSize(), 64, classCount}};
    Shapes shapes = shapesOf({head});
    shapes.insert({{"conv.0.weight", {16, image[2], 2 * stride + 1, 2 * stride + 1}},
                   {"conv.0.bias", {16}},
                   {"conv.2.weight", {32, 16, 3, 3}},
                   {"conv.2.bias", {32}}});
    const Parameters parameters = freshParameters(shapes, generatorFrom({0, Stream::SwapJudge}));
    Classifier judge = [=, mlp = Mlp(head, parameters)](const Tensor& x) {
        Tensor maps = x.view({-1, image[0], image[1], image[2]}).permute({0, 3, 1, 2}).contiguous();
        maps = at::conv2d(maps, parameters.at("conv.0.weight"), parameters.at("conv.0.bias"), stride, stride).relu_();
        maps = at::conv2d(maps, parameters.at("conv.2.weight"), parameters.at("conv.2.bias"), 2, 1).relu_();
        return mlp(maps.flatten(1));
    };
    BatchOrder order(train.count(), batchSize, 0);
    const auto batchLoss = [&](int step) {
        const ImageSet batch = train.subset(order.indices(step));
        return at::cross_entropy_loss(judge(flatImages(view(batch.pixels))), view(batch.labels).to(at::kLong));
    };
    fit(parameters, batchLoss, progress);
    return judge;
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

Parameters frozenParameters(const State& state) {
    Parameters parameters;
    for (const auto& [name, array] : state.weights) {
        parameters[name] = view(array).to(at::kFloat);
    }
    return parameters;
}

Metrics measure(const Autoencoder& networks, const Critic& critic, const Classifier& probe, const Settings& settings,
                const ImageSet& heldOut, const Progress& progress) {
    const at::NoGradGuard frozen;
    const at::Generator generator = generatorFrom({0, Stream::Measure});
    const Tensor y = view(heldOut.labels).to(at::kLong);
    const auto encodeAndCompare = [&](const Tensor& rows) {
        const Tensor x = flatImages(view(heldOut.pixels).index_select(0, rows));
        const Tensor sMean = networks.encodeS(x);
        const Tensor error = (networks.reconstruct(sMean, y.index_select(0, rows)) - x).square_().mean(1, true);
        return at::cat({networks.encodeT(x), sMean, error}, 1);
    };
    const std::vector<Tensor> columns = inBlocks(at::arange(heldOut.count()), encodeAndCompare, stage(progress, 0, 0.4))
                                            .split_with_sizes({settings.tSize, settings.sSize, 1}, 1);
    const Tensor& tMean = columns[0];
    const Tensor t = withNoise(tMean, settings.tSigma, generator);
    const Tensor s = withNoise(columns[1], settings.sSigma, generator);
    const Tensor predicted = networks.decode(t);
    const Tensor leaked = probe(s);
    const Tensor mixed = at::randperm(heldOut.count(), generator, at::kLong).slice(0, 0, mixtureLimit);

    Metrics metrics;
    metrics.accuracy = accuracy(networks.decode(tMean), y);
    metrics.hY = labelEntropy(heldOut);
    metrics.iTY = informationLowerBound(predicted, y);
    metrics.iXT = mixtureInformation(tMean.index_select(0, mixed), t.index_select(0, mixed), settings.tSigma,
                                     stage(progress, 0.4, 1));
    metrics.iSTCritic = critic.logit(s, t).mean().item<double>();
    metrics.iSTAudit = informationLowerBound(leaked, predicted.argmax(1));
    metrics.labelLeakAccuracy = accuracy(leaked, y);
    metrics.reconstructionMse = columns[2].mean().item<double>();
    return metrics;
}

Figures evaluate(const Run& run, const Dataset& data, const Progress& progress) {
    const at::NoGradGuard frozen;
    const Settings& settings = run.plan.initial();
    const int classCount = run.data.classCount();
    const Parameters parameters = frozenParameters(*run.state);
    const Autoencoder networks(run.architecture(), settings, parameters);
    const Critic critic(run.architecture().critic, parameters, settings.tBound);
    const auto encodeT = [&](const Tensor& pixels) { return networks.encodeT(flatImages(pixels)); };
    const auto encodeS = [&](const Tensor& pixels) { return networks.encodeS(flatImages(pixels)); };

    const Tensor trainMeanT = inBlocks(view(data.train.pixels), encodeT, stage(progress, 0, 0.05));
    const Tensor trainT = withNoise(trainMeanT, settings.tSigma, generatorFrom({0, Stream::Probe, 1}));
    const Tensor trainS = inBlocks(view(data.train.pixels), encodeS, stage(progress, 0.05, 0.1));
    const Classifier probe =
        trainProbe(trainS, settings.sSigma, networks.decode(trainT).argmax(1), classCount, stage(progress, 0.1, 0.25));
    Figures figures{measure(networks, critic, probe, settings, data.test, stage(progress, 0.25, 0.35))};

    const Classifier judge = trainSwapJudge(data.train, classCount, stage(progress, 0.35, 0.9));
    const Tensor pixels = view(data.test.pixels);
    const Tensor swapY = view(otherClasses(data.test, classCount)).to(at::kLong);
    const auto judgeSwapped = [&](const Tensor& rows) {
        return judge(networks.reconstruct(encodeS(pixels.index_select(0, rows)), swapY.index_select(0, rows)));
    };
    const auto judgeReal = [&](const Tensor& block) { return judge(flatImages(block)); };
    figures.swapAccuracy =
        accuracy(inBlocks(at::arange(data.test.count()), judgeSwapped, stage(progress, 0.9, 0.96)), swapY);
    figures.swapJudgeAccuracy =
        accuracy(inBlocks(pixels, judgeReal, stage(progress, 0.96, 1)), view(data.test.labels).to(at::kLong));

    if (!data.info.factorNames.empty()) {
        const auto recovered = [&](const Tensor& trainMeans, const auto& encode, double sigma) {
            return recoveredVariance({trainMeans, view(data.train.factors)},
                                     {inBlocks(pixels, encode, stage(progress, 1, 1)), view(data.test.factors)}, sigma,
                                     stage(progress, 1, 1));
        };
        const Tensor fromT = recovered(trainMeanT, encodeT, settings.tSigma);
        const Tensor fromS = recovered(trainS, encodeS, settings.sSigma);
        for (std::int64_t index = 0; index < fromT.size(0); ++index) {
            figures.factors.push_back(
                {data.info.factorNames[index], fromT[index].item<double>(), fromS[index].item<double>()});
        }
    }
    figures.step = run.step();
    figures.chanceAccuracy = chanceAccuracy(data.test);
    figures.iXTCeiling = std::log(std::min<std::int64_t>(data.test.count(), mixtureLimit));
    figures.testCount = data.test.count();
    return figures;
}

} // namespace disenib
