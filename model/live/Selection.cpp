#include "model/live/Selection.h"

#include "model/core/Sampling.h"
#include "model/graph/Pose.h"

#include <numeric>

// Picks samples, and gives their codes.

namespace disenib {
namespace {

// The dot product of two images, plus 1 so that a blank one can be divided by.
double overlapOf(const Samples& gallery, int first, int second) {
    const auto pixels = gallery.inputs.row<std::uint8_t>(first);
    return std::inner_product(pixels.begin(), pixels.end(), gallery.inputs.row<std::uint8_t>(second).begin(), 1.0);
}

double likenessToAll(const Samples& gallery, int image, const std::vector<int>& others) {
    double sum = 0;
    for (const int other : others) {
        sum += overlapOf(gallery, image, other);
    }
    return sum / std::sqrt(overlapOf(gallery, image, image));
}

} // namespace

Needs needsOf(Colouring colouring) {
    switch (colouring) {
    case Colouring::Mistake:
        return Needs::Classes;
    case Colouring::Slant:
    case Colouring::StrokeWidth:
        return Needs::Images;
    case Colouring::Class:
    case Colouring::Factor:
        break;
    }
    return Needs::Nothing;
}

Sample Sample::ordinary(const Samples& gallery, int label) {
    constexpr std::size_t mostCandidates = 20;
    std::vector<int> candidates;
    for (const int index : browsingOrder(gallery)) {
        if (gallery.label(index) == label && candidates.size() < mostCandidates) {
            candidates.push_back(index);
        }
    }
    if (candidates.empty()) {
        return of(gallery, 0);
    }
    if (gallery.inputs.type() != ElementType::U8) { // rows, which have no pixels to compare
        return of(gallery, candidates.front());
    }
    const auto likeness = [&](int index) { return likenessToAll(gallery, index, candidates); };
    return of(gallery, std::ranges::max(candidates, {}, likeness));
}

Sample Sample::ofPicture(const PreparedPicture& picture, const Model* model) {
    Sample sample{.parts = picture.parts, .boxes = picture.boxes, .isTurned = picture.isTurned};
    const bool mayBeUpsideDown = model != nullptr && !picture.upsideDown.bytes().empty();
    if (mayBeUpsideDown && areMoreFamiliar(*model, picture.upsideDown, picture.parts)) {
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
    // Any places would do. These are fixed, so that a data set always opens with the same pictures.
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

Metrics Selection::figures() const {
    return run->figuresOf(representation->state);
}

std::vector<int> Selection::shownClasses() const {
    const int count = std::min(classesAtOnce, run->data.classCount());
    const int first = std::min(firstClass, run->data.classCount() - count);
    std::vector<int> labels(count);
    std::iota(labels.begin(), labels.end(), first);
    return labels;
}

Latent Selection::encoded(const Sample& sample) const {
    if (sample.isHeldOut()) {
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
    if (source.isHeldOut()) {
        return styles;
    }
    std::map<int, Vector> written; // the first of each class
    std::vector<Vector> all;
    for (const Latent& part : correctedCodes(*representation->model, source.parts, source.corrections)) {
        written.try_emplace(placeOfLargest(part.y), part.s);
        all.push_back(part.s);
    }
    Vector meanPose = meanStyle(stacked(all));
    const std::size_t poseSize = namedPoseSize(run->plan.initial());
    if (poseSize > 0) { // beyond the pose, s gets the mean of all samples
        for (std::size_t dimension = poseSize; dimension < meanPose.size(); ++dimension) {
            meanPose[dimension] = representation->codes.at("s").rawAxes[dimension].mean;
        }
    }
    const Vector steering = plus(codes.s, -1, own.s);
    for (std::size_t place = 0; place < labels.size(); ++place) {
        const Vector& style = written.contains(labels[place]) ? written.at(labels[place]) : meanPose;
        styles[place] = plus(style, 1, steering);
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
    selection.own = selection.representation->encode(selection.source.pixels);
    selection.codes = selection.own;
    return selection;
}

} // namespace disenib
