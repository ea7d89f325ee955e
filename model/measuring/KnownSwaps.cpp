#include "model/measuring/KnownSwaps.h"

#include "model/core/Random.h"

#include <algorithm>

// Scores swaps against the true pictures, or against the same writer's.
namespace disenib {
namespace {

using Picture = std::span<const std::uint8_t>;

template <typename Value> double squaredGap(Picture a, std::span<const Value> b) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t at = 0; at < a.size(); ++at) {
        const float gap = static_cast<float>(a[at]) - static_cast<float>(b[at]);
        sum += gap * gap;
    }
    return sum;
}

// The training and test pictures of each class.
std::vector<std::vector<Picture>> picturesByClass(const Dataset& data) {
    std::vector<std::vector<Picture>> classes(data.info.classCount());
    for (const Samples* split : {&data.train, &data.test}) {
        for (int index = 0; index < split->count(); ++index) {
            classes[split->label(index)].push_back(split->inputs.row<std::uint8_t>(index));
        }
    }
    return classes;
}

std::vector<float> meanPicture(const std::vector<Picture>& pictures) {
    std::vector<float> mean(pictures.front().size());
    for (const Picture picture : pictures) {
        for (std::size_t at = 0; at < mean.size(); ++at) {
            mean[at] += static_cast<float>(picture[at]) / static_cast<float>(pictures.size());
        }
    }
    return mean;
}

bool isAnyNearer(const std::vector<Picture>& pictures, Picture swap, double gap) {
    for (const Picture picture : pictures) {
        if (squaredGap(swap, picture) < gap) {
            return true;
        }
    }
    return false;
}

SwapScores scoreAgainstTruth(const Dataset& data, const Array& swaps, std::span<const int> labels) {
    const std::vector<std::vector<Picture>> classes = picturesByClass(data);
    std::vector<std::vector<float>> means;
    means.reserve(classes.size());
    for (const std::vector<Picture>& pictures : classes) {
        means.push_back(meanPicture(pictures));
    }
    double error = 0;
    double errorOfMeans = 0;
    double rightPoses = 0;
    double count = 0;
    for (int index = 0; index < data.test.count(); ++index) {
        const Array truth = data.trueSwap(index, labels[index]);
        if (truth.bytes().empty()) {
            continue;
        }
        ++count;
        const Picture swap = swaps.row<std::uint8_t>(index);
        const double gap = squaredGap(swap, truth.values<std::uint8_t>());
        error += gap;
        errorOfMeans += squaredGap<float>(truth.values<std::uint8_t>(), means[labels[index]]);
        if (data.hasPoses && !isAnyNearer(classes[labels[index]], swap, gap)) {
            ++rightPoses;
        }
    }
    return {.error = error / errorOfMeans, .rightPose = data.hasPoses ? rightPoses / count : NAN};
}

int randomEntry(const std::vector<int>& entries, Random& random) {
    return entries[random.below(static_cast<int>(entries.size()))];
}

// How often a swap is nearer to its own writer's picture of that class than to a rival's.
double matchWithWriters(const Dataset& data, const Array& swaps, std::span<const int> labels) {
    constexpr int rivalsOfASwap = 5;      // more only steady the figure
    constexpr int leastJudgedSwaps = 200; // with fewer, the figure is mostly luck
    std::map<std::pair<int, int>, std::vector<int>> byWriterAndClass;
    std::vector<std::vector<int>> byClass(data.info.classCount());
    for (int index = 0; index < data.test.count(); ++index) {
        byWriterAndClass[{data.writers[index], data.test.label(index)}].push_back(index);
        byClass[data.test.label(index)].push_back(index);
    }
    Random random(0, Stream::SwapClasses, 1);
    double matches = 0;
    double comparisons = 0;
    for (int index = 0; index < data.test.count(); ++index) {
        const auto own = byWriterAndClass.find({data.writers[index], labels[index]});
        if (own == byWriterAndClass.end()) {
            continue;
        }
        const Picture swap = swaps.row<std::uint8_t>(index);
        for (int turn = 0; turn < rivalsOfASwap; ++turn) {
            const int rival = randomEntry(byClass[labels[index]], random);
            if (data.writers[rival] == data.writers[index]) {
                continue;
            }
            const Picture ofWriter = data.test.inputs.row<std::uint8_t>(randomEntry(own->second, random));
            const Picture ofRival = data.test.inputs.row<std::uint8_t>(rival);
            ++comparisons;
            if (squaredGap(swap, ofWriter) < squaredGap(swap, ofRival)) {
                ++matches;
            }
        }
    }
    return comparisons >= leastJudgedSwaps * rivalsOfASwap ? matches / comparisons : NAN;
}

std::optional<int> testIndexOf(const Dataset& data, const Array& picture) {
    for (int index = 0; index < data.test.count(); ++index) {
        if (std::ranges::equal(data.test.inputs.row<char>(index), picture.bytes())) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

Array realCounterpart(const Dataset& data, const Array& picture, int label) {
    const std::optional<int> source = testIndexOf(data, picture);
    if (!source || !knowsSwaps(data)) {
        return {};
    }
    if (data.test.label(*source) == label) {
        return picture;
    }
    if (data.trueSwap) {
        return data.trueSwap(*source, label);
    }
    for (int index = 0; index < data.test.count(); ++index) {
        if (data.writers[index] == data.writers[*source] && data.test.label(index) == label) {
            return data.test.inputs.rows(index, 1);
        }
    }
    return {};
}

SwapScores scoreSwaps(const Dataset& data, const Array& swaps, std::span<const int> labels) {
    if (data.trueSwap) {
        return scoreAgainstTruth(data, swaps, labels);
    }
    if (!data.writers.empty()) {
        return {.writerMatch = matchWithWriters(data, swaps, labels)};
    }
    return {};
}

double writerMatchOfPose(const Model& model, const Dataset& data, int poseSize) {
    const Array s = model.encode(data.test.inputs).s;
    std::vector<float> pose(s.values<float>().begin(), s.values<float>().end());
    for (std::int64_t at = 0; at < std::ssize(pose); ++at) {
        if (at % s.shape()[1] >= poseSize) {
            pose[at] = 0; // the middle of the cloud
        }
    }
    const Array labels = otherTargets(data.test, data.info.classCount());
    const Array swaps = model.reconstruct({ElementType::F32, s.shape(), std::move(pose)}, labels);
    return scoreSwaps(data, swaps, labels.values<int>()).writerMatch;
}

} // namespace disenib
