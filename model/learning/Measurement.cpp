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
        Tensor maps = x.unflatten(1, image);
        maps = convolve(maps, {parameters.at("conv.0.weight"), parameters.at("conv.0.bias")}, stride, stride, 0);
        maps = convolve(maps, {parameters.at("conv.2.weight"), parameters.at("conv.2.bias")}, 2, 1, 0);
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

// What t holds, and the sample of t that says so.
struct Reading {
    Metrics metrics;
    Tensor t;
    Tensor logits; // at that sample
};

Reading readT(const Predictor& predictor, const Settings& settings, const ImageSet& heldOut, Protocol protocol,
              const Progress& progress) {
    const at::NoGradGuard frozen;
    const at::Generator generator = generatorFrom({0, Stream::Measure});
    const bool isAuthors = protocol == Protocol::Authors;
    const Tensor y = view(heldOut.labels).to(at::kLong);
    const Posterior q = encodeAll(predictor, view(heldOut.pixels), stage(progress, 0, 0.4));
    const Tensor t =
        isAuthors && settings.method == Method::DisenIb ? q.mean : q.sample(at::randn(q.mean.sizes(), generator));
    const Tensor logits = predictor.decode(t);

    Metrics metrics;
    metrics.accuracy = accuracy(predictor.decode(q.mean), y);
    metrics.hY = labelEntropy(heldOut);
    metrics.iTY = isAuthors ? confidenceInformation(logits, y) : informationLowerBound(logits, y);
    if (settings.has(Needs::NoisyT)) {
        const Tensor rows = at::randperm(heldOut.count(), generator, at::kLong).slice(0, 0, mixtureLimit);
        metrics.iXT = mixtureInformation({q.mean.index_select(0, rows), q.sigma.index_select(0, rows)},
                                         t.index_select(0, rows), protocol, stage(progress, 0.4, 1));
    }
    return {metrics, t, logits};
}

// Each image's noiseless s, and in the last column the error of its reconstruction.
Tensor readS(const StyleCoder& style, const ImageSet& heldOut, const Progress& progress) {
    const at::NoGradGuard frozen;
    const auto encodeAndCompare = [&](const Tensor& rows) {
        const Tensor x = flatImages(view(heldOut.pixels).index_select(0, rows));
        const Tensor s = style.encode(x);
        const Tensor error = style.reconstruct(s, view(heldOut.labels).index_select(0, rows)).sub_(x).square_();
        return at::cat({s, error.mean(1, true)}, 1);
    };
    return inBlocks(at::arange(heldOut.count()), encodeAndCompare, progress);
}

Metrics withLeaks(const Reading& ofT, const Tensor& ofS, const Critic& critic, const Classifier& probe,
                  const Settings& settings, const ImageSet& heldOut) {
    const at::NoGradGuard frozen;
    const Tensor s = withNoise(ofS.slice(1, 0, -1), settings.sSigma, generatorFrom({0, Stream::Measure, 2}));
    const Tensor leaked = probe(s);
    Metrics metrics = ofT.metrics;
    metrics.iSTCritic = critic.logit(s, ofT.t).mean().item<double>();
    metrics.iSTAudit = informationLowerBound(leaked, ofT.logits.argmax(1));
    metrics.labelLeakAccuracy = accuracy(leaked, view(heldOut.labels).to(at::kLong));
    metrics.reconstructionMse = ofS.select(1, -1).mean().item<double>();
    return metrics;
}

// The figures that need s.
Figures evaluateS(const Run& run, const Dataset& data, const Parameters& parameters, const Reading& ofT,
                  const Progress& progress) {
    const Settings& settings = run.plan.initial();
    const int classCount = run.data.classCount();
    const Predictor predictor(run.architecture(), settings, parameters);
    const StyleCoder style(run.architecture(), parameters);
    const auto encodeT = [&](const Tensor& pixels) { return predictor.encode(flatImages(pixels)).mean; };
    const auto encodeS = [&](const Tensor& pixels) { return style.encode(flatImages(pixels)); };

    const Tensor trainMeanT = inBlocks(view(data.train.pixels), encodeT, stage(progress, 0, 0.05));
    const Tensor trainT = withNoise(trainMeanT, settings.tSigma, generatorFrom({0, Stream::Probe, 1}));
    const Tensor trainS = inBlocks(view(data.train.pixels), encodeS, stage(progress, 0.05, 0.1));
    const Classifier probe =
        trainProbe(trainS, settings.sSigma, predictor.decode(trainT).argmax(1), classCount, stage(progress, 0.1, 0.25));
    Figures figures{withLeaks(ofT, readS(style, data.test, stage(progress, 0.25, 0.3)),
                              Critic(run.architecture(), settings, parameters), probe, settings, data.test)};

    const Classifier judge = trainSwapJudge(data.train, classCount, stage(progress, 0.3, 0.9));
    const Tensor pixels = view(data.test.pixels);
    const Tensor swapY = view(otherClasses(data.test, classCount)).to(at::kLong);
    const auto judgeSwapped = [&](const Tensor& rows) {
        return judge(style.reconstruct(encodeS(pixels.index_select(0, rows)), swapY.index_select(0, rows)));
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
    return figures;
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

Posterior encodeAll(const Predictor& predictor, const Tensor& pixels, const Progress& progress) {
    const auto encode = [&](const Tensor& block) {
        const Posterior q = predictor.encode(flatImages(block));
        return at::stack({q.mean, q.sigma}, 1);
    };
    const Tensor both = inBlocks(pixels, encode, progress);
    return {both.select(1, 0), both.select(1, 1)};
}

Information informationOf(const Predictor& predictor, const Settings& settings, const ImageSet& heldOut,
                          Protocol protocol, const Progress& progress) {
    const Metrics metrics = readT(predictor, settings, heldOut, protocol, progress).metrics;
    return {settings.has(Needs::NoisyT) ? std::optional(metrics.iXT) : std::nullopt, metrics.iTY};
}

Metrics measureLive(const Architecture& architecture, const Settings& settings, const Parameters& parameters,
                    const ImageSet& heldOut, Crew& crew) {
    const Predictor predictor(architecture, settings, parameters);
    const auto ofT = later([&] { return readT(predictor, settings, heldOut, Protocol::Standard, ignoreProgress); });
    if (!architecture.hasS) {
        return ofT.get().metrics;
    }
    const auto ofS = later([&] { return readS({architecture, parameters}, heldOut, ignoreProgress); });
    crew.finish(ofS, ofT);
    return withLeaks(ofT.get(), ofS.get(), {architecture, settings, parameters}, Mlp(architecture.probe, parameters),
                     settings, heldOut);
}

Figures evaluate(const Run& run, const Dataset& data, const Progress& progress) {
    const at::NoGradGuard frozen;
    const Settings& settings = run.plan.initial();
    const Parameters parameters = frozenParameters(*run.state);
    const double shareOfT = settings.has(Needs::S) ? 0.1 : 1;
    const Reading ofT = readT({run.architecture(), settings, parameters}, settings, data.test, Protocol::Standard,
                              stage(progress, 0, shareOfT));
    Figures figures = settings.has(Needs::S) ? evaluateS(run, data, parameters, ofT, stage(progress, shareOfT, 1))
                                             : Figures{ofT.metrics};
    figures.step = run.step();
    figures.chanceAccuracy = chanceAccuracy(data.test);
    figures.iXTCeiling = std::log(std::min<std::int64_t>(data.test.count(), mixtureLimit));
    figures.testCount = data.test.count();
    return figures;
}

} // namespace disenib
