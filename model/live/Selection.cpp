#include "model/live/Selection.h"

#include <numeric>

namespace disenib {

void Choices::pickFrom(const Samples& gallery) {
    const std::vector<int> order = browsingOrder(gallery);
    const auto pick = [&](std::size_t place) { return Sample::of(gallery, order[place % order.size()]); };
    source = pick(3);
    partner = pick(7);
    swapRows = {pick(10), pick(13), pick(14), pick(16), pick(19)};
    firstClass = 0;
    confusionCell.reset();
    colouring = colouring == Colouring::Factor ? Colouring::Class : colouring;
}

void Choices::colourBy(int index) {
    colouring = Colouring(std::min(index, static_cast<int>(Colouring::Factor)));
    factor = index - static_cast<int>(colouring);
}

std::vector<int> Selection::shownClasses() const {
    std::vector<int> labels(std::min(classesAtOnce, run->data.classCount()));
    std::iota(labels.begin(), labels.end(),
              std::min(firstClass, run->data.classCount() - static_cast<int>(labels.size())));
    return labels;
}

PerCode<Vector> Selection::steered(const std::string& code, const Axis& axis, float value) const {
    PerCode<Vector> moved = codes;
    moved[code] = representation->steered(axis, codes[code], own[code], value);
    return moved;
}

Selection firstSelection(const Engine& engine, const Run& run) {
    Selection selection{{}, std::make_shared<const Run>(run), analyse(engine, run, run.state)};
    selection.pickFrom(run.gallery);
    selection.own = selection.codes = selection.representation->encode(selection.source.pixels);
    return selection;
}

} // namespace disenib
