#pragma once

#include "model/core/Random.h"
#include "model/core/Samples.h"
#include "model/core/Settings.h"

// Which samples a step trains on, and how they are moved.
namespace disenib {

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

// For each of `count` images a random shift, turn and stretch, of up to `shift` pixels. F32 [count, 2, 3]:
// the matrix that takes (x, y, 1), in pixels from the middle, to the place that the pixel is read from.
Array randomPlacements(int count, double shift, Random& random);

// The part of the training split that a run with these settings learns from.
Samples trainingSamples(const Dataset& data, const Settings& settings);

} // namespace disenib
