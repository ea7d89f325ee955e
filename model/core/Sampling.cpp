#include "model/core/Sampling.h"

#include "model/core/Random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_map>

// Stratified splits and draws, and the order of the batches.
namespace disenib {

Split stratifiedSplit(const Samples& samples, double fraction) {
    std::vector<int> leftToDraw; // of each class
    for (const int count : samples.classCounts(maxClasses)) {
        leftToDraw.push_back(static_cast<int>(std::lround(count * fraction)));
    }
    Split split;
    for (const int index : Random(0, Stream::Split).permutation(samples.count())) {
        const int label = samples.label(index);
        if (leftToDraw[label] > 0) {
            --leftToDraw[label];
            split.drawn.push_back(index);
        } else {
            split.kept.push_back(index);
        }
    }
    std::ranges::sort(split.kept);
    std::ranges::sort(split.drawn);
    return split;
}

Split groupedSplit(const Samples& samples, double fraction) {
    const std::span<const int> groups = samples.groups.values<int>();
    if (groups.empty()) {
        return stratifiedSplit(samples, fraction);
    }
    std::vector<int> firstRows;                // of each group
    std::unordered_map<int, int> placeOfGroup; // in `firstRows`
    for (int row = 0; row < samples.count(); ++row) {
        if (!placeOfGroup.contains(groups[row])) {
            placeOfGroup[groups[row]] = static_cast<int>(firstRows.size());
            firstRows.push_back(row);
        }
    }
    const Samples oneOfEachGroup{.targets = samples.targets.pick(firstRows)};
    const std::vector<int> drawnGroups = stratifiedSplit(oneOfEachGroup, fraction).drawn;

    Split split;
    for (int row = 0; row < samples.count(); ++row) {
        if (std::ranges::binary_search(drawnGroups, placeOfGroup[groups[row]])) {
            split.drawn.push_back(row);
        } else {
            split.kept.push_back(row);
        }
    }
    return split;
}

std::vector<int> spreadIndices(int total, int count) {
    std::vector<int> indices(std::min(total, count));
    for (std::size_t place = 0; place < indices.size(); ++place) {
        indices[place] = static_cast<int>(place * total / indices.size());
    }
    return indices;
}

Samples stratifiedSample(const Samples& samples, int limit) {
    if (samples.count() <= limit) {
        return samples;
    }
    const double fraction = static_cast<double>(limit) / samples.count();
    return samples.subset(stratifiedSplit(samples, fraction).drawn);
}

std::vector<int> browsingOrder(const Samples& samples) {
    std::vector<int> order = Random(0, Stream::Split, 1).permutation(samples.count());
    // The first sample of every class comes before the second of any.
    std::vector<int> seenInClass(maxClasses);
    std::vector<int> sortKeys(order.size());
    for (const int index : order) {
        const int label = samples.label(index);
        sortKeys[index] = seenInClass[label] * maxClasses + label;
        ++seenInClass[label];
    }
    std::ranges::sort(order, [&](int a, int b) { return sortKeys[a] < sortKeys[b]; });
    return order;
}

std::vector<int> BatchOrder::indices(int step) {
    std::vector<int> batch;
    for (int i = 0; i < m_batchSize; ++i) {
        const std::int64_t samplesBefore = static_cast<std::int64_t>(step) * m_batchSize + i;
        const std::int64_t epoch = samplesBefore / m_imageCount;
        if (epoch != m_epoch) {
            m_epoch = epoch;
            m_order = Random(m_seed, Stream::Order, epoch).permutation(m_imageCount);
        }
        batch.push_back(m_order[samplesBefore % m_imageCount]);
    }
    return batch;
}

Samples trainingSamples(const Dataset& data, const Settings& settings) {
    if (settings.trainImages == 0) {
        return data.train;
    }
    return stratifiedSample(data.train, std::max(settings.trainImages, data.info.classCount()));
}

} // namespace disenib
