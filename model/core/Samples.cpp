#include "model/core/Samples.h"

#include "model/core/Random.h"

#include <algorithm>
#include <cmath>

namespace disenib {

std::vector<int> Samples::classCounts(int classCount) const {
    std::vector<int> counts(classCount);
    for (const int label : targets.values<int>()) {
        ++counts.at(label);
    }
    return counts;
}

Samples Samples::subset(std::span<const int> indices) const {
    Samples chosen{inputs.pick(indices), targets.pick(indices), attributes, sourceRows.pick(indices)};
    for (Column& column : chosen.attributes) {
        column.values = column.values.pick(indices);
    }
    return chosen;
}

std::vector<Column> columnsOf(const std::vector<std::string>& names, std::span<const float> rows) {
    std::vector<Column> columns;
    for (const std::string& name : names) {
        std::vector<float> values;
        for (std::size_t at = columns.size(); at < rows.size(); at += names.size()) {
            values.push_back(rows[at]);
        }
        columns.push_back({name, {ElementType::F32, {std::ssize(values)}, values}});
    }
    return columns;
}

Array rowsOf(const std::vector<Column>& columns) {
    const Shape shape{columns.front().values.shape().front(), std::ssize(columns)};
    std::vector<float> rows(valueCount(shape));
    for (std::size_t at = 0; at < rows.size(); ++at) {
        rows[at] = columns[at % columns.size()].values.values<float>()[at / columns.size()];
    }
    return {ElementType::F32, shape, std::move(rows)};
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

Split stratifiedSplit(const Samples& images, double fraction) {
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

Samples stratifiedSample(const Samples& images, int limit) {
    if (images.count() <= limit) {
        return images;
    }
    return images.subset(stratifiedSplit(images, static_cast<double>(limit) / images.count()).drawn);
}

std::vector<int> browsingOrder(const Samples& images) {
    std::vector<int> order = Random(0, Stream::Split, 1).permutation(images.count());
    std::vector<int> seen(maxClasses);
    std::vector<int> turn(order.size());
    for (const int index : order) {
        turn[index] = seen[images.label(index)]++ * maxClasses + images.label(index);
    }
    std::ranges::sort(order, {}, [&](int index) { return turn[index]; });
    return order;
}

double labelEntropy(const Samples& images) {
    double entropy = 0;
    for (const int count : images.classCounts(maxClasses)) {
        const double share = static_cast<double>(count) / images.count();
        entropy -= count > 0 ? share * std::log(share) : 0;
    }
    return entropy;
}

double chanceAccuracy(const Samples& images) {
    return static_cast<double>(std::ranges::max(images.classCounts(maxClasses))) / images.count();
}

Array otherClasses(const Samples& images, int classCount) {
    Random random(0, Stream::SwapClasses);
    std::vector<int> others;
    for (const int label : images.targets.values<int>()) {
        others.push_back((label + 1 + random.below(classCount - 1)) % classCount);
    }
    return {ElementType::I32, {images.count()}, std::move(others)};
}

} // namespace disenib
