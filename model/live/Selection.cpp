#include "model/live/Selection.h"

namespace disenib {

void Choices::pickFrom(const ImageSet& gallery) {
    const std::vector<int> order = browsingOrder(gallery);
    const auto pick = [&](std::size_t place) { return Sample::of(gallery, order[place % order.size()]); };
    source = pick(3);
    partner = pick(7);
    swapRows = {pick(10), pick(13), pick(14), pick(16), pick(19)};
}

PerCode<Vector> Selection::steered(Code code, const Axis& axis, float value) const {
    PerCode<Vector> moved = codes;
    moved[code] = scene->steered(axis, codes[code], own[code], value);
    return moved;
}

Selection firstSelection(const Engine& engine, const Run& run) {
    Selection selection{{}, std::make_shared<const Run>(run), analyse(engine, run, run.state)};
    selection.pickFrom(run.gallery);
    selection.own = selection.codes = selection.scene->encode(selection.source.pixels);
    return selection;
}

} // namespace disenib
