#include "model/core/Batches.h"

#include <algorithm>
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

Array jittered(const ImageSet& images, const Settings& settings, Random& random) {
    const Shape& shape = images.pixels.shape();
    const auto height = static_cast<int>(shape[1]);
    const auto width = static_cast<int>(shape[2]);
    const auto channels = static_cast<int>(shape[3]);
    const float middleX = static_cast<float>(width - 1) / 2;
    const float middleY = static_cast<float>(height - 1) / 2;
    // Just inside the last pixel, so that its neighbour exists. Beyond the edge, the edge repeats.
    const float lastX = 2 * middleX - 1e-4F;
    const float lastY = 2 * middleY - 1e-4F;
    const int rowLength = width * channels;

    std::vector<float> result(images.pixels.bytes().size());
    float* out = result.data();
    for (int index = 0; index < images.count(); ++index) {
        const std::uint8_t* image = images.pixels.row<std::uint8_t>(index).data();
        const float angle = random.within(settings.rotation * std::numbers::pi / 180);
        const float cosine = std::cos(angle);
        const float sine = std::sin(angle);
        const float scaleX = 1 + random.within(settings.zoom);
        const float scaleY = 1 + random.within(settings.zoom);
        const float centreX = middleX + random.within(settings.shift);
        const float centreY = middleY + random.within(settings.shift);
        for (int row = 0; row < height; ++row) {
            for (int column = 0; column < width; ++column) {
                const float dx = static_cast<float>(column) - middleX;
                const float dy = static_cast<float>(row) - middleY;
                const float x = std::min(lastX, std::max(0.0F, centreX + scaleX * (cosine * dx - sine * dy)));
                const float y = std::min(lastY, std::max(0.0F, centreY + scaleY * (sine * dx + cosine * dy)));
                const int left = static_cast<int>(x);
                const int top = static_cast<int>(y);
                const float across = x - static_cast<float>(left);
                const float down = y - static_cast<float>(top);
                const auto between = [&](int at) {
                    return static_cast<float>(image[at]) +
                           across * static_cast<float>(image[at + channels] - image[at]);
                };
                for (int channel = 0; channel < channels; ++channel) {
                    const int at = top * rowLength + left * channels + channel;
                    const float upper = between(at);
                    *out++ = (upper + down * (between(at + rowLength) - upper)) * (1.0F / 255);
                }
            }
        }
    }
    return {ElementType::F32, shape, std::move(result)};
}

} // namespace disenib
