#include "model/training/Batches.h"

#include "model/training/Sampling.h"

#include <cmath>
#include <numbers>

// Draws the samples of a batch and their random moves.
namespace disenib {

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

Array randomPlacements(int count, double shift, Random& random) {
    // For each pixel of shift. Both move the edge of a digit about as far as the shift does.
    constexpr double degrees = 8;
    constexpr double stretch = 0.08;
    std::vector<float> matrices;
    for (int index = 0; index < count; ++index) {
        const float angle = random.within(shift * degrees * std::numbers::pi / 180);
        const float scaleX = 1 + random.within(shift * stretch);
        const float scaleY = 1 + random.within(shift * stretch);
        const float shiftX = random.within(shift);
        const float shiftY = random.within(shift);
        matrices.insert(matrices.end(), {scaleX * std::cos(angle), -scaleX * std::sin(angle), shiftX});
        matrices.insert(matrices.end(), {scaleY * std::sin(angle), scaleY * std::cos(angle), shiftY});
    }
    return {ElementType::F32, {count, 2, 3}, std::move(matrices)};
}

Samples trainingSamples(const Dataset& data, const Settings& settings) {
    if (settings.trainImages == 0) {
        return data.train;
    }
    return stratifiedSample(data.train, std::max(settings.trainImages, data.info.classCount()));
}

} // namespace disenib
