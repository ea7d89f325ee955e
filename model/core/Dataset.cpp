#include "model/core/Dataset.h"

#include "model/core/Random.h"

#include <algorithm>
#include <cmath>

namespace disenib {

int ImageSet::pixelsPerImage() const {
    const Shape& shape = pixels.shape();
    return static_cast<int>(shape[1] * shape[2] * shape[3]);
}

std::vector<int> ImageSet::classCounts(int classCount) const {
    std::vector<int> counts(classCount);
    for (const int label : labels.values<int>()) {
        ++counts.at(label);
    }
    return counts;
}

ImageSet ImageSet::subset(std::span<const int> indices) const {
    std::vector<std::uint8_t> chosenPixels;
    std::vector<int> chosenLabels;
    std::vector<float> chosenFactors;
    chosenPixels.reserve(indices.size() * pixelsPerImage());
    for (const int index : indices) {
        const auto image = pixels.row<std::uint8_t>(index);
        chosenPixels.insert(chosenPixels.end(), image.begin(), image.end());
        chosenLabels.push_back(label(index));
        if (!factors.bytes().empty()) {
            std::ranges::copy(factors.row<float>(index), std::back_inserter(chosenFactors));
        }
    }
    Shape shape = pixels.shape();
    shape.front() = std::ssize(indices);
    return {{ElementType::U8, shape, std::move(chosenPixels)},
            {ElementType::I32, {shape.front()}, std::move(chosenLabels)},
            factors.bytes().empty()
                ? Array()
                : Array(ElementType::F32, {shape.front(), factors.shape()[1]}, std::move(chosenFactors))};
}

void DataOptions::check() const {
    if ((width != 0 || height != 0) && (std::min(width, height) < 2 || std::max(width, height) > maxImageSide)) {
        throw UsageError(translatable("Data", "The size must be from 2 to %1 pixels a side.").arg(maxImageSide));
    }
    if (subset < 0) {
        throw UsageError(translatable("Data", "The subset must be a number of images."));
    }
}

void DataReport::note(const Text& text) {
    if (std::ranges::none_of(notes, [&](const Text& old) { return old.fill(old.source) == text.fill(text.source); })) {
        notes.push_back(text);
    }
}

std::vector<int> Dataset::classCounts() const {
    std::vector<int> counts = train.classCounts(info.classCount());
    std::ranges::transform(counts, test.classCounts(info.classCount()), counts.begin(), std::plus());
    return counts;
}

Split stratifiedSplit(const ImageSet& images, double fraction) {
    std::vector<int> wanted = images.classCounts(maxClasses);
    for (int& count : wanted) {
        count = static_cast<int>(std::lround(count * fraction));
    }
    Split split;
    for (const int index : Random(0, Stream::Split).permutation(images.count())) {
        (wanted[images.label(index)]-- > 0 ? split.drawn : split.kept).push_back(index);
    }
    std::ranges::sort(split.kept);
    std::ranges::sort(split.drawn);
    return split;
}

ImageSet stratifiedSample(const ImageSet& images, int limit) {
    if (images.count() <= limit) {
        return images;
    }
    return images.subset(stratifiedSplit(images, static_cast<double>(limit) / images.count()).drawn);
}

std::vector<int> browsingOrder(const ImageSet& images) {
    std::vector<int> order = Random(0, Stream::Split, 1).permutation(images.count());
    std::vector<int> seen(maxClasses);
    std::vector<int> turn(order.size());
    for (const int index : order) {
        turn[index] = seen[images.label(index)]++ * maxClasses + images.label(index);
    }
    std::ranges::sort(order, {}, [&](int index) { return turn[index]; });
    return order;
}

double labelEntropy(const ImageSet& images) {
    double entropy = 0;
    for (const int count : images.classCounts(maxClasses)) {
        const double share = static_cast<double>(count) / images.count();
        entropy -= count > 0 ? share * std::log(share) : 0;
    }
    return entropy;
}

double chanceAccuracy(const ImageSet& images) {
    return static_cast<double>(std::ranges::max(images.classCounts(maxClasses))) / images.count();
}

Array otherClasses(const ImageSet& images, int classCount) {
    Random random(0, Stream::SwapClasses);
    std::vector<int> others;
    for (const int label : images.labels.values<int>()) {
        others.push_back((label + 1 + random.below(classCount - 1)) % classCount);
    }
    return {ElementType::I32, {images.count()}, std::move(others)};
}

} // namespace disenib
