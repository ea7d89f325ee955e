#pragma once

#include "model/core/Random.h"
#include "model/core/Samples.h"
#include "model/core/Settings.h"

// Splitting samples, and drawing subsets and batches of them, the same way every time.
namespace disenib {

struct Split {
    std::vector<int> kept;
    std::vector<int> drawn;
};

// Draws `fraction` of each class, with a fixed seed so that all runs on the same data share one test
// split. Both lists are in the data's order.
Split stratifiedSplit(const Samples& samples, double fraction);

// The same, with whole groups where the samples have any. A group counts under the class of its first row.
Split groupedSplit(const Samples& samples, double fraction);

// Up to `count` indices, evenly spaced.
std::vector<int> spreadIndices(int total, int count);

// All of `samples` if they number at most `limit`, or else a stratified draw of about that many.
Samples stratifiedSample(const Samples& samples, int limit);

// All indices, shuffled, with the classes taking turns, so that any few in a row differ.
std::vector<int> browsingOrder(const Samples& samples);

// Walks through the data in a new order each epoch. The place in the data follows from the step alone.
class BatchOrder {
public:
    BatchOrder(int imageCount, int batchSize, int seed)
        : m_imageCount(imageCount), m_batchSize(batchSize), m_seed(seed) {}

    std::vector<int> indices(int step);

private:
    int m_imageCount;
    int m_batchSize;
    int m_seed;
    std::int64_t m_epoch = -1;
    std::vector<int> m_order;
};

// The part of the training split that a run with these settings learns from.
Samples trainingSamples(const Dataset& data, const Settings& settings);

} // namespace disenib
