#include "model/measuring/Evaluation.h"

#include "model/core/Sampling.h"
#include "model/system/ThreadPool.h"

#include <algorithm>
#include <cmath>
#include <mutex>

// Runs a model over many images, a block at a time, and counts how it does.
namespace disenib {
namespace {

constexpr int blockSize = 100;

int blocksIn(const Array& rows) {
    return static_cast<int>((rows.shape().front() + blockSize - 1) / blockSize);
}

Array blockOf(const Array& rows, int block) {
    return rows.rows(std::int64_t{block} * blockSize, blockSize);
}

bool isRight(const Array& logits, const Array& labels, std::size_t image) {
    const auto row = logits.row<float>(image);
    return std::ranges::max_element(row) - row.begin() == labels.values<int>()[image];
}

double crossEntropyOf(std::span<const float> logits, int label) {
    const double largest = std::ranges::max(logits); // taken out, so that no power overflows
    double sum = 0;
    for (const double logit : logits) {
        sum += std::exp(logit - largest);
    }
    return std::log(sum) + largest - logits[label];
}

Fit fitOn(const Model& model, const Samples& images, Protocol protocol, const Progress& progress) {
    if (images.hasNumbers()) {
        return {NAN, NAN};
    }
    const int blockCount = blocksIn(images.targets);
    double rightCount = 0;
    double crossEntropySum = 0;
    for (int block = 0; block < blockCount; ++block) {
        progress(static_cast<double>(block) / blockCount);
        const Array labels = blockOf(images.targets, block);
        const auto count = static_cast<double>(labels.shape().front());
        const Fit fit = fitOf(model.logits(blockOf(images.inputs, block), protocol), labels);
        rightCount += std::round(fit.accuracy * count);
        crossEntropySum += fit.crossEntropy * count;
    }
    return {rightCount / images.count(), crossEntropySum / images.count()};
}

// Numbers of images.
struct AttackCounts {
    double attacked = 0;
    double rightAfterFgsm = 0;
    double rightAfterPgd = 0;
};

AttackCounts attackBlock(const Model& model, const Samples& block, double epsilon, Protocol protocol,
                         const Progress& progress) {
    const Array clean = model.logits(block.inputs, protocol);
    const Array fgsm = model.logits(model.attacked(block, {Attack::Kind::Fgsm, epsilon, protocol}, progress), protocol);
    const Array pgd = model.logits(model.attacked(block, {Attack::Kind::Pgd, epsilon, protocol}, progress), protocol);
    AttackCounts counts;
    for (int image = 0; image < block.count(); ++image) {
        if (protocol == Protocol::Authors && !isRight(clean, block.targets, image)) {
            continue;
        }
        ++counts.attacked;
        if (isRight(fgsm, block.targets, image)) {
            ++counts.rightAfterFgsm;
        }
        if (isRight(pgd, block.targets, image)) {
            ++counts.rightAfterPgd;
        }
    }
    return counts;
}

std::vector<double> familiarityScores(const Model& model, const Array& pixels, Protocol protocol,
                                      const Progress& progress) {
    const int blockCount = blocksIn(pixels);
    std::vector<double> scores;
    for (int block = 0; block < blockCount; ++block) {
        progress(static_cast<double>(block) / blockCount);
        const Array ofBlock = model.familiarity(blockOf(pixels, block), protocol);
        scores.insert(scores.end(), ofBlock.values<double>().begin(), ofBlock.values<double>().end());
    }
    return scores;
}

} // namespace

Fit fitOf(const Array& logits, const Array& labels) {
    const std::size_t count = labels.values<int>().size();
    double rightCount = 0;
    double crossEntropySum = 0;
    for (std::size_t image = 0; image < count; ++image) {
        crossEntropySum += crossEntropyOf(logits.row<float>(image), labels.values<int>()[image]);
        if (isRight(logits, labels, image)) {
            ++rightCount;
        }
    }
    return {rightCount / static_cast<double>(count), crossEntropySum / static_cast<double>(count)};
}

Generalisation generalisationOf(const Model& model, const Run& run, const Dataset& data, const Progress& progress,
                                Protocol protocol) {
    constexpr double trainShare = 0.8; // of the time
    const Samples learned = trainingSamples(data, run.plan.initial());
    return {.trainCount = learned.count(),
            .train = fitOn(model, learned, protocol, stage(progress, 0, trainShare)),
            .test = fitOn(model, data.test, protocol, stage(progress, trainShare, 1))};
}

Robustness robustnessOf(const Model& model, const Samples& images, double epsilon, Protocol protocol, int threads,
                        const Progress& progress) {
    const int blockCount = blocksIn(images.targets);
    std::mutex mutex; // guards the counts and `progress`
    int blocksDone = 0;
    AttackCounts total;
    const Progress report = [&](double /*withinBlock*/) {
        const std::scoped_lock lock(mutex);
        progress(static_cast<double>(blocksDone) / blockCount);
    };
    ThreadPool pool(threads);
    pool.forEach(blockCount, [&](int index) {
        const Samples block{blockOf(images.inputs, index), blockOf(images.targets, index)};
        const AttackCounts counts = attackBlock(model, block, epsilon, protocol, report);
        const std::scoped_lock lock(mutex);
        total.attacked += counts.attacked;
        total.rightAfterFgsm += counts.rightAfterFgsm;
        total.rightAfterPgd += counts.rightAfterPgd;
        ++blocksDone;
    });
    const double count = std::max(total.attacked, 1.0);
    return {.epsilon = epsilon, .fgsm = total.rightAfterFgsm / count, .pgd = total.rightAfterPgd / count};
}

Detection detectOutliers(const Model& model, const Array& own, const Array& outliers, Protocol protocol,
                         const Progress& progress) {
    std::vector<double> inScores = familiarityScores(model, own, protocol, stage(progress, 0, 0.5));
    std::vector<double> outScores = familiarityScores(model, outliers, protocol, stage(progress, 0.5, 1));
    return detectionOf(std::move(inScores), std::move(outScores));
}

Array noiseImages(const Shape& shape, Protocol protocol) {
    const double deviation = protocol == Protocol::Authors ? 0.5 : 1; // theirs is standard normal on [-1, 1]
    Random random(0, Stream::Outliers);
    std::vector<float> pixels(valueCount(shape));
    for (float& pixel : pixels) {
        pixel = static_cast<float>(std::clamp(0.5 + deviation * random.normal(), 0.0, 1.0));
    }
    return {ElementType::F32, shape, std::move(pixels)};
}

} // namespace disenib
