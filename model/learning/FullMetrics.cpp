#include "model/learning/FullMetrics.h"

#include "model/core/Batches.h"
#include "model/learning/Audit.h"
#include "model/learning/Measurement.h"

namespace disenib {
namespace {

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

struct Judgement {
    double accuracy;
    double grey; // pixels between 0.2 and 0.8, for each unit of ink
};

// `imagesOf` makes the images of a block of `rows`, so that all of them are never in memory at once.
Judgement judged(const Classifier& judge, const Tensor& rows, const std::function<Tensor(const Tensor&)>& imagesOf,
                 const Tensor& labels, const Progress& progress) {
    double greyPixels = 0;
    double ink = 0;
    const auto read = [&](const Tensor& block) {
        const Tensor images = imagesOf(block);
        greyPixels += images.gt(0.2).logical_and(images.lt(0.8)).sum().item<double>();
        ink += images.sum().item<double>();
        return judge(images);
    };
    const Tensor logits = inBlocks(rows, read, progress);
    return {accuracy(logits, labels), greyPixels / ink};
}

// Measures the metrics that need s. Its three slow parts each write their own, and may run side by side.
struct StyleMeasurement {
    const Networks& networks;
    const Dataset& data;
    Metrics& metrics;
    Tensor trainS = encodeAllS(networks, data.train.inputs);
    Tensor testS = encodeAllS(networks, data.test.inputs);
    Tensor trainY = view(data.train.targets).to(at::kLong);
    Tensor testY = view(data.test.targets).to(at::kLong);

    // `use` gets the leak and the probe's accuracy, each time that they improve.
    void audit(double sigma, const Progress& progress, const std::function<void(double, double)>& use) const {
        const Tensor s = withNoise(testS, sigma, generatorFrom({0, Stream::Measure, 2}));
        trainAudit(trainS, sigma, trainY, data.info.classCount(), progress, [&](const Classifier& probe) {
            const Tensor logits = inBlocks(s, probe);
            use(std::max(0.0, informationLowerBound(logits, testY)), accuracy(logits, testY));
        });
    }

    void testSwaps(const Progress& progress) const {
        const int classCount = data.info.classCount();
        const Classifier judge = trainSwapJudge(*networks.input, data.train, classCount, progress);
        const Tensor swapY = view(otherClasses(data.test, classCount)).to(at::kLong);
        const auto swap = [&](const Tensor& rows) {
            return networks.reconstruct(testS.index_select(0, rows), swapY.index_select(0, rows));
        };
        const auto features = [&](const Tensor& stored) { return networks.input->features(stored); };
        const Judgement swapped = judged(judge, at::arange(data.test.count()), swap, swapY, stage(progress, 1, 1));
        const Judgement real = judged(judge, view(data.test.inputs), features, testY, stage(progress, 1, 1));
        metrics.swapAccuracy = swapped.accuracy;
        metrics.swapJudgeAccuracy = real.accuracy;
        const double blur = swapped.grey / real.grey;
        metrics.blur = std::isfinite(blur) ? blur : NAN; // real images may have no grey
    }

    void recoverAttributes(const Progress& progress) const {
        const Array trainValues = rowsOf(data.train.attributes);
        const Array testValues = rowsOf(data.test.attributes);
        const auto recovered = [&](const Tensor& train, const Tensor& test, double sigma) {
            return recoveredVariance({train, view(trainValues)}, {test, view(testValues)}, sigma, progress);
        };
        const Tensor fromT = recovered(encodeAllT(networks, data.train.inputs).mean,
                                       encodeAllT(networks, data.test.inputs).mean, networks.settings.tSigma);
        const Tensor fromS = recovered(trainS, testS, networks.settings.sSigma);
        for (std::int64_t index = 0; index < fromT.size(0); ++index) {
            metrics.attributes.push_back(
                {data.train.attributes[index].name, fromT[index].item<double>(), fromS[index].item<double>()});
        }
    }
};

void measureStyle(const StyleMeasurement& style, const Progress& progress, const Interim& interim) {
    Metrics& metrics = style.metrics;
    Metrics early = metrics;
    const std::vector<std::function<void(const Progress&)>> parts{
        [&](const Progress& report) {
            style.audit(style.networks.settings.sSigma, report, [&](double leak, double accuracy) {
                early.iSTAudit = metrics.iSTAudit = leak;
                early.labelLeakAccuracy = metrics.labelLeakAccuracy = accuracy;
                interim ? interim(early) : void();
            });
        },
        [&](const Progress& report) { style.testSwaps(report); },
        [&](const Progress& report) {
            style.audit(0, report, [&](double leak, double accuracy) {
                metrics.noiselessLeak = leak;
                metrics.noiselessLeakAccuracy = accuracy;
            });
        }};
    std::mutex mutex; // guards `done` and `progress`
    std::array<double, 3> done{};
    ThreadPool(std::min(usableCores(), 2), [] { useThreads(1); }).forEach(3, [&](int part) {
        const at::NoGradGuard frozen;
        parts[part]([&](double fraction) {
            const std::scoped_lock lock(mutex);
            done.at(part) = fraction;
            progress((done[0] + done[1] + done[2]) / 3);
        });
    });
    if (!style.data.train.attributes.empty()) {
        style.recoverAttributes(stage(progress, 1, 1));
    }
}

} // namespace

Metrics fullMetrics(const Run& run, const Dataset& data, const Progress& progress, const Interim& interim) {
    const at::NoGradGuard frozen;
    const Networks networks(run, frozenParameters(*run.state));
    const bool hasS = networks.settings.has(Needs::S);
    const MeasuredT ofT = measureT(networks, data.test, Protocol::Standard, stage(progress, 0, hasS ? 0.05 : 1));
    Metrics metrics =
        hasS ? withS(networks, ofT, measureS(networks, data.test, stage(progress, 0.05, 0.1)), data.test) : ofT.metrics;
    metrics.step = run.step();
    metrics.chanceAccuracy = chanceAccuracy(data.test);
    metrics.iXTCeiling = std::log(std::min<std::int64_t>(data.test.count(), mixtureLimit));
    metrics.testCount = data.test.count();
    if (hasS) {
        measureStyle({networks, data, metrics}, stage(progress, 0.1, 1), interim);
    }
    return metrics;
}

} // namespace disenib
