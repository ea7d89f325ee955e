#include "model/core/Presets.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace disenib {

Settings presetSettings(const std::string& name) {
    if (name != "classroom") {
        throw UsageError(translatable("Settings", "There is no preset \"%1\". The presets are: classroom.").arg(name));
    }
    return {};
}

Settings presetSettings(const std::string& name, const DataInfo& data, const Shape& image) {
    Settings settings = presetSettings(name);
    if (data.holdsDigits) {
        return settings;
    }
    // A corner of t's cube for each class. Many classes find their own only if there are some to spare.
    const auto bits = static_cast<int>(std::bit_width(static_cast<unsigned>(data.classCount() - 1)));
    settings.tSize = bits <= 4 ? std::max(bits, 2) : 2 * bits;

    const auto values = static_cast<double>(image[0] * image[1] * image[2]);
    settings.reconstructionWeight = std::round(1000 * 0.1 * std::sqrt(784 / values)) / 1000;
    settings.tChannels = std::min(image[0], image[1]) >= 16 ? 16 : 0;
    if (values > 784) {
        // Convolutions make each image dearer, so a run sees fewer of them.
        settings.sChannels = settings.tChannels;
        settings.batchSize = values > 4096 ? 32 : 64;
        settings.steps = values > 16384 ? 2000 : values > 4096 ? 3000 : 4000;
    }
    return settings;
}

} // namespace disenib
