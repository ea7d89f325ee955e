#pragma once

#include "model/core/Dataset.h"
#include "model/core/Random.h"
#include "model/core/Settings.h"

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

// Each image shifted, turned and stretched at random, as far as the settings allow.
// F32 [N, height, width, channels], in [0, 1].
Array jittered(const ImageSet& images, const Settings& settings, Random& random);

} // namespace disenib
