#include "model/training/Batches.h"

#include <cmath>
#include <numbers>

namespace disenib {

std::vector<int> BatchOrder::indices(int step) {
    std::vector<int> batch;
    for (int i = 0; i < m_batchSize; ++i) {
        const std::int64_t place = static_cast<std::int64_t>(step) * m_batchSize + i;
        if (place / m_imageCount != m_epoch) {
            m_epoch = place / m_imageCount;
            m_order = Random(m_seed, Stream::Order, m_epoch).permutation(m_imageCount);
        }
        batch.push_back(m_order[place % m_imageCount]);
    }
    return batch;
}

Array randomPlacements(int count, double shift, Random& random) {
    // For each pixel of shift. Both move the edge of a digit about as far as the shift does.
    constexpr double degrees = 8;
    constexpr double stretch = 0.08;
    std::vector<float> matrices;
    for (int index = 0; index < count; ++index) {
        const float angle = random.within(shift * degrees * std::numbers::pi / 180);
        const float scaleX = 1 + random.within(shift * stretch);
        const float scaleY = 1 + random.within(shift * stretch);
        matrices.insert(matrices.end(), {scaleX * std::cos(angle), -scaleX * std::sin(angle), random.within(shift),
                                         scaleY * std::sin(angle), scaleY * std::cos(angle), random.within(shift)});
    }
    return {ElementType::F32, {count, 2, 3}, std::move(matrices)};
}

Samples imagesToLearn(const Dataset& data, const Settings& settings) {
    return settings.trainImages == 0
               ? data.train
               : stratifiedSample(data.train, std::max(settings.trainImages, data.info.classCount()));
}

} // namespace disenib
