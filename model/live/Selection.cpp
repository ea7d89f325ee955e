#include "model/live/Selection.h"

#include <numeric>

namespace disenib {

Needs needsOf(Colouring colouring) {
    return std::array{Needs::Nothing, Needs::Classes, Needs::Images, Needs::Images, Needs::Nothing}.at(
        static_cast<std::size_t>(colouring));
}

Sample Sample::ordinary(const Samples& gallery, int label) {
    std::vector<int> candidates = browsingOrder(gallery);
    std::erase_if(candidates, [&](int index) { return gallery.label(index) != label; });
    candidates.resize(std::clamp<std::size_t>(candidates.size(), 1, gallery.inputs.type() == ElementType::U8 ? 20 : 1));
    const auto overlap = [&](int a, int b) {
        const auto pixels = gallery.inputs.row<std::uint8_t>(a);
        return std::inner_product(pixels.begin(), pixels.end(), gallery.inputs.row<std::uint8_t>(b).begin(), 1.0);
    };
    return of(gallery, std::ranges::max(candidates, {}, [&](int index) {
                  const auto add = [&](double sum, int other) { return sum + overlap(index, other); };
                  return std::accumulate(candidates.begin(), candidates.end(), 0.0, add) /
                         std::sqrt(overlap(index, index));
              }));
}

void Choices::pickFrom(const Samples& gallery) {
    const std::vector<int> order = browsingOrder(gallery);
    const auto pick = [&](std::size_t place) { return Sample::of(gallery, order[place % order.size()]); };
    source = Sample::ordinary(gallery, gallery.label(pick(3).index));
    partner = pick(7);
    swapRows = {pick(10), pick(15), pick(14), pick(16), pick(19)};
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
    if (sample.index >= 0) {
        return representation->encode(sample.pixels);
    }
    const std::vector<Latent> parts = correctedCodes(*representation->model, sample.parts, sample.corrections);
    Latent latent = parts.front();
    if (sample.corrections.contains(0)) {
        latent.t = representation->centres[sample.corrections.at(0)];
    }
    if (!latent.s.empty()) {
        std::vector<Vector> styles;
        styles.reserve(parts.size());
        for (const Latent& part : parts) {
            styles.push_back(part.s);
        }
        latent.s = handOf(stacked(styles));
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
