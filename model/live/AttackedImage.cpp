#include "model/live/AttackedImage.h"

#include <algorithm>
#include <cmath>

namespace disenib {

AttackedImage attackImage(const Selection& selection) {
    const Model& model = *selection.representation->model;
    const Array& source = selection.source.pixels;
    const int label = selection.source.index >= 0 ? selection.representation->gallery.label(selection.source.index)
                                                  : placeOfLargest(model.logits(source).values<float>());
    const Array moved =
        model.attacked({source, {ElementType::I32, {1}, std::vector{label}}}, selection.attack, ignoreProgress);

    std::vector<std::uint8_t> pixels;
    Vector steps;
    for (const float value : moved.values<float>()) {
        steps.push_back(255 * value - static_cast<float>(source.values<std::uint8_t>()[pixels.size()]));
        pixels.push_back(static_cast<std::uint8_t>(std::lround(255 * value)));
    }
    const double largest = std::max(0.5, 255 * selection.attack.pixelEpsilon());
    std::vector<std::uint8_t> change(steps.size());
    std::ranges::transform(steps, change.begin(), [&](float step) { return std::lround(128 + 127 * step / largest); });

    const Array t = model.encode(moved).t;
    const Vector probabilities = rowOf(model.predict(t), 0);
    return {{ElementType::U8, source.shape(), pixels},
            {ElementType::U8, source.shape(), change},
            rowOf(t, 0),
            probabilities,
            label,
            placeOfLargest(probabilities)};
}

} // namespace disenib
