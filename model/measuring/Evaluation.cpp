#include "model/measuring/Evaluation.h"

#include "model/system/ThreadPool.h"
#include "model/training/Batches.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numbers>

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

Fit fitOn(const Model& model, const Samples& images, Protocol protocol, const Progress& progress) {
    if (!images.numbers.bytes().empty()) {
        return {NAN, NAN};
    }
    Fit total;
    for (int block = 0; block < blocksIn(images.targets); ++block) {
        progress(static_cast<double>(block) / blocksIn(images.targets));
        const Array labels = blockOf(images.targets, block);
        const Fit fit = fitOf(model.logits(blockOf(images.inputs, block), protocol), labels);
        total.accuracy += std::round(fit.accuracy * static_cast<double>(labels.shape().front()));
        total.crossEntropy += fit.crossEntropy * static_cast<double>(labels.shape().front());
    }
    return {total.accuracy / images.count(), total.crossEntropy / images.count()};
}

struct Counts {
    double negatives = 0;
    double positives = 0;
};

// How many of each reach each distinct score, from the highest down. Ties pass a threshold together.
std::vector<Counts> countsByThreshold(const std::vector<double>& positives, const std::vector<double>& negatives,
                                      double sign) {
    std::map<double, Counts, std::greater<>> atScore;
    std::ranges::for_each(positives, [&](double score) { ++atScore[sign * score].positives; });
    std::ranges::for_each(negatives, [&](double score) { ++atScore[sign * score].negatives; });
    std::vector<Counts> reached(1);
    for (const auto& [score, counts] : atScore) {
        reached.push_back({reached.back().negatives + counts.negatives, reached.back().positives + counts.positives});
    }
    return reached;
}

double averagePrecision(const std::vector<Counts>& reached) {
    double area = 0;
    for (std::size_t i = 1; i < reached.size(); ++i) {
        const auto [negatives, positives] = reached[i];
        area += (positives - reached[i - 1].positives) * positives / (positives + negatives);
    }
    return area / reached.back().positives;
}

} // namespace

Fit fitOf(const Array& logits, const Array& labels) {
    const std::size_t count = labels.values<int>().size();
    Fit sum;
    for (std::size_t image = 0; image < count; ++image) {
        const auto row = logits.row<float>(image);
        const double largest = std::ranges::max(row);
        const auto add = [&](double total, double logit) { return total + std::exp(logit - largest); };
        sum.crossEntropy +=
            std::log(std::accumulate(row.begin(), row.end(), 0.0, add)) + largest - row[labels.values<int>()[image]];
        sum.accuracy += isRight(logits, labels, image) ? 1 : 0;
    }
    return {sum.accuracy / static_cast<double>(count), sum.crossEntropy / static_cast<double>(count)};
}

Generalisation generalisationOf(const Model& model, const Run& run, const Dataset& data, const Progress& progress,
                                Protocol protocol) {
    const Samples learned = imagesToLearn(data, run.plan.initial());
    return {learned.count(), fitOn(model, learned, protocol, stage(progress, 0, 0.8)),
            fitOn(model, data.test, protocol, stage(progress, 0.8, 1))};
}

Robustness robustnessOf(const Model& model, const Samples& images, double epsilon, Protocol protocol, int threads,
                        const Progress& progress) {
    std::mutex mutex; // guards the counts and `progress`
    int blocksDone = 0;
    double counted = 0;
    Robustness right{epsilon};
    const auto report = [&](double /*withinBlock*/) {
        const std::scoped_lock lock(mutex);
        progress(static_cast<double>(blocksDone) / blocksIn(images.targets));
    };
    ThreadPool(threads).forEach(blocksIn(images.targets), [&](int block) {
        const Samples part{blockOf(images.inputs, block), blockOf(images.targets, block)};
        const Array clean = model.logits(part.inputs, protocol);
        const Array fgsm =
            model.logits(model.attacked(part, {Attack::Kind::Fgsm, epsilon, protocol}, report), protocol);
        const Array pgd = model.logits(model.attacked(part, {Attack::Kind::Pgd, epsilon, protocol}, report), protocol);
        const std::scoped_lock lock(mutex);
        for (int image = 0; image < part.count(); ++image) {
            if (protocol == Protocol::Standard || isRight(clean, part.targets, image)) {
                ++counted;
                right.fgsm += isRight(fgsm, part.targets, image) ? 1 : 0;
                right.pgd += isRight(pgd, part.targets, image) ? 1 : 0;
            }
        }
        ++blocksDone;
    });
    return {epsilon, right.fgsm / std::max(counted, 1.0), right.pgd / std::max(counted, 1.0)};
}

const std::vector<DetectionFigure>& detectionFigures() {
    static const std::vector<DetectionFigure> table{
        {"fpr_at_95_tpr", &Detection::fprAt95Tpr, translatable("Metrics", "FPR at 95% TPR"),
         translatable("Metrics", "The outliers that pass, when 95% of the run's own images do. Lower is better.")},
        {"auroc", &Detection::auroc, translatable("Metrics", "AUROC"),
         translatable("Metrics", "How often an own image outscores an outlier. 50% is guessing.")},
        {"aupr_in", &Detection::auprIn, translatable("Metrics", "AUPR, in"),
         translatable("Metrics", "Average precision in finding the run's own images.")},
        {"aupr_out", &Detection::auprOut, translatable("Metrics", "AUPR, out"),
         translatable("Metrics", "Average precision in finding the outliers.")},
        {"detection_error", &Detection::detectionError, translatable("Metrics", "Detection error"),
         translatable("Metrics", "The mean of both kinds of error, at the best threshold.")}};
    return table;
}

Detection detectionOf(std::vector<double> inScores, std::vector<double> outScores) {
    const std::vector<Counts> reached = countsByThreshold(inScores, outScores, 1);
    Detection detection{.fprAt95Tpr = 1, .detectionError = 0.5};
    for (const auto [negatives, positives] : reached) {
        const double fpr = negatives / reached.back().negatives;
        const double tpr = positives / reached.back().positives;
        if (!detection.roc.empty()) {
            detection.auroc += (fpr - detection.roc.back()[0]) * (tpr + detection.roc.back()[1]) / 2;
        }
        if (tpr >= 0.95) {
            detection.fprAt95Tpr = std::min(detection.fprAt95Tpr, fpr);
        }
        detection.detectionError = std::min(detection.detectionError, (1 - tpr + fpr) / 2);
        detection.roc.push_back({fpr, tpr});
    }
    detection.auprIn = averagePrecision(reached);
    detection.auprOut = averagePrecision(countsByThreshold(outScores, inScores, -1));
    detection.inScores = std::move(inScores);
    detection.outScores = std::move(outScores);
    return detection;
}

Detection detectOutliers(const Model& model, const Array& own, const Array& outliers, Protocol protocol,
                         const Progress& progress) {
    const auto scoresOf = [&](const Array& pixels, const Progress& report) {
        std::vector<double> scores;
        for (int block = 0; block < blocksIn(pixels); ++block) {
            report(static_cast<double>(block) / blocksIn(pixels));
            const Array part = model.familiarity(blockOf(pixels, block), protocol);
            std::ranges::copy(part.values<double>(), std::back_inserter(scores));
        }
        return scores;
    };
    std::vector<double> inScores = scoresOf(own, stage(progress, 0, 0.5));
    return detectionOf(std::move(inScores), scoresOf(outliers, stage(progress, 0.5, 1)));
}

Array noiseImages(const Shape& shape, Protocol protocol) {
    const double deviation = protocol == Protocol::Authors ? 0.5 : 1; // theirs is standard normal on [-1, 1]
    Random random(0, Stream::Outliers);
    std::vector<float> pixels(shape[0] * shape[1] * shape[2] * shape[3]);
    for (float& pixel : pixels) {

        pixel = static_cast<float>(std::clamp(0.5 + deviation * random.normal(), 0.0, 1.0));
    }
    return {ElementType::F32, shape, std::move(pixels)};
}

} // namespace disenib
