#include "model/live/Selection.h"

#include <numeric>

#include "model/analysis/PictureReader.h"

namespace disenib {

Needs needsOf(Colouring colouring) {
    return std::array{Needs::Nothing, Needs::Classes, Needs::Images, Needs::Images, Needs::Nothing}.at(
        static_cast<std::size_t>(colouring));
}

void Choices::pickFrom(const Samples& gallery) {
    const std::vector<int> order = browsingOrder(gallery);
    const auto pick = [&](std::size_t place) { return Sample::of(gallery, order[place % order.size()]); };
    // A bold image shows the sliders' work best.
    const auto ink = [](const Sample& sample) {
        return std::reduce(sample.pixels.values<std::uint8_t>().begin(), sample.pixels.values<std::uint8_t>().end(), 0);
    };
    source = std::ranges::max({pick(3), pick(13), pick(23), pick(33)}, {}, ink);
    partner = pick(7);
    swapRows = {pick(10), pick(13), pick(14), pick(16), pick(19)};
    firstClass = 0;
    confusionCell.reset();
    colouring = Colouring::Class;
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

Latent Selection::encoded(const Sample& sample) const {
    Latent latent = representation->encode(sample.pixels);
    if (sample.parts.shape().front() > 1 && !latent.s.empty()) {
        latent.s = handOf(representation->model->encode(sample.parts).s);
    }
    return latent;
}

Latent Selection::steered(const std::string& code, const Axis& axis, float value) const {
    Latent moved = codes;
    moved[code] = axis.moved(codes[code], value);
    return code == "t" ? representation->decoded(moved) : moved;
}

Selection firstSelection(const Engine& engine, const Run& run) {
    Selection selection{{}, std::make_shared<const Run>(run), analyse(engine, run, run.state)};
    selection.pickFrom(run.gallery);
    selection.own = selection.codes = selection.representation->encode(selection.source.pixels);
    return selection;
}

} // namespace disenib
