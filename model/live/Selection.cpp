#include "model/live/Selection.h"

#include "model/graph/Pose.h"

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

Sample Sample::ofPicture(const PreparedPicture& picture, const Model* model) {
    Sample sample{.parts = picture.parts, .boxes = picture.boxes, .isTurned = picture.isTurned};
    if (model != nullptr && !picture.upsideDown.bytes().empty() &&
        areMoreFamiliar(*model, picture.upsideDown, picture.parts)) {
        sample.parts = picture.upsideDown;
        sample.isTurned = true;
        std::ranges::reverse(sample.boxes);
    }
    sample.pixels = sample.parts.rows(0, 1);
    return sample;
}

void Choices::pickFrom(const Samples& gallery) {
    const std::vector<int> order = browsingOrder(gallery);
    const auto pick = [&](std::size_t place) { return Sample::of(gallery, order[place % order.size()]); };
    source = Sample::ordinary(gallery, gallery.label(pick(3).index));
    partner = pick(7);
    swapRows = {pick(10), pick(15), pick(14), pick(16), pick(19)};
    isPlaying = false;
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
    return latent;
}

std::vector<Vector> Selection::handFor(const std::vector<int>& labels) const {
    std::vector<Vector> styles(labels.size(), codes.s);
    if (source.index >= 0) {
        return styles;
    }
    std::map<int, Vector> written; // the first of each class
    std::vector<Vector> all;
    for (const Latent& part : correctedCodes(*representation->model, source.parts, source.corrections)) {
        written.try_emplace(placeOfLargest(part.y), part.s);
        all.push_back(part.s);
    }
    Vector meanPose = handOf(stacked(all));
    if (const std::size_t poseSize = namedPoseSize(run->plan.initial()); poseSize > 0) {
        for (std::size_t dimension = poseSize; dimension < meanPose.size(); ++dimension) {
            meanPose[dimension] = representation->codes.at("s").rawAxes[dimension].mean;
        }
    }
    const Vector steering = plus(codes.s, -1, own.s);
    for (std::size_t place = 0; place < labels.size(); ++place) {
        styles[place] = plus(written.contains(labels[place]) ? written.at(labels[place]) : meanPose, 1, steering);
    }
    return styles;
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
