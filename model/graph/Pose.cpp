#include "model/graph/Pose.h"

#include <algorithm>

namespace disenib {

namespace {

// The length of the logits' gradient, for each pixel. Adding d times this moves every edge outwards by d pixels, and
// leaves the middle of a stroke as bright as it was. Adding a constant would make a thin stroke fade.
Graph::Value twiceTheSteepness(Graph::Value logits, const Shape& image) {
    using namespace graph;
    constexpr double ground = -6; // all logits below it are equally dark
    const std::int64_t line = image[1] * image[2];
    const Value padded = pad(atLeast(affine(apply(Operation::Detach, logits), 1, -ground), 0), line, line);
    const auto squaredRise = [&](std::int64_t step) {
        const Value after = slice(padded, line + step, valueCount(image));
        const Value rise = after - slice(padded, line - step, valueCount(image));
        return rise * rise;
    };
    const Value across = squaredRise(image[2]);
    return apply(Operation::Sqrt, across + squaredRise(line));
}

} // namespace

Graph::Value posed(Graph::Value logits, const Shape& image, std::span<const PoseDimension> pose, Graph::Value amounts) {
    using namespace graph;
    const auto placeOf = [&](Motion motion) {
        return std::ranges::find(pose, motion, &PoseDimension::motion) - pose.begin();
    };
    const auto has = [&](Motion motion) { return placeOf(motion) < std::ssize(pose); };
    const Value zero = affine(slice(apply(Operation::Detach, amounts), 0, 1), 0);
    const auto of = [&](Motion motion, double factor) {
        return has(motion) ? affine(slice(amounts, placeOf(motion), 1), factor * pose[placeOf(motion)].amount) : zero;
    };
    if (has(Motion::Thicken)) {
        const Value steepness = twiceTheSteepness(logits, image);
        logits = logits + steepness * of(Motion::Thicken, 0.5);
    }

    // A pixel is read from where the inverse motion takes it: back by the shift, the shear, the turn and the stretch.
    const Value turn = of(Motion::Turn, 1);
    const Value cosine = apply(Operation::Cos, turn);
    const Value sine = apply(Operation::Sin, turn);
    const Value shrink = of(Motion::Enlarge, -1);
    const Value stretchX = apply(Operation::Exp, shrink + of(Motion::Widen, -1));
    const Value stretch = concat({stretchX, apply(Operation::Exp, shrink)});
    const Value byX = stretch * concat({cosine, affine(sine, -1)}); // the matrix's columns
    const Value turned = stretch * concat({sine, cosine});
    const Value byY = turned + byX * of(Motion::Shear, 1);
    const Value across = byX * of(Motion::Across, -0.5 * static_cast<double>(image[1]));
    const Value shift = across + byY * of(Motion::Down, -0.5 * static_cast<double>(image[0]));
    const Value matrix = gather(concat({byX, byY, shift}), {0, 2, 4, 1, 3, 5});
    return resample(reshape(logits, image), matrix);
}
std::ptrdiff_t placeOfTint(std::span<const PoseDimension> pose) {
    return std::ranges::find(pose, Motion::Tint, &PoseDimension::motion) - pose.begin();
}

Graph::Value tinted(Graph::Value pixels, std::span<const PoseDimension> pose, Graph::Value amounts) {
    using namespace graph;
    const Value level = atLeast(affine(slice(amounts, placeOfTint(pose), 3), pose[placeOfTint(pose)].amount, 0.65), 0);
    const Value colour = reshape(atMost(level, 1), {1, 3});
    const std::int64_t count = pixels.shape().front();
    return reshape(reshape(pixels, {count, 1}) * colour, {3 * count});
}

std::span<const PoseDimension> poseOf(const Settings& settings) {
    static const std::array<std::vector<PoseDimension>, 4> poses{{
        {},
        {{Motion::Shear, 0.25F, translatable("Pose", "slant"), Trait::Slant},
         {Motion::Thicken, 0.3F, translatable("Pose", "thickness"), Trait::StrokeWidth},
         {Motion::Widen, 0.16F, translatable("Pose", "width"), Trait::Width},
         {Motion::Across, 0.04F},
         {Motion::Down, 0.04F}},
        {{Motion::Across, 0.2F, translatable("Pose", "left–right"), Trait::Across},
         {Motion::Down, 0.2F, translatable("Pose", "up–down"), Trait::Down},
         {Motion::Enlarge, 0.14F, translatable("Pose", "size"), Trait::Size},
         {Motion::Turn, 0.3F, translatable("Pose", "rotation")}},
        {{Motion::Shear, 0.25F, translatable("Pose", "slant"), Trait::Slant},
         {Motion::Thicken, 0.3F, translatable("Pose", "thickness"), Trait::StrokeWidth},
         {Motion::Widen, 0.16F, translatable("Pose", "width"), Trait::Width},
         {Motion::Tint, 0.36F, translatable("Pose", "red")},
         {Motion::Tint, 0.36F, translatable("Pose", "green")},
         {Motion::Tint, 0.36F, translatable("Pose", "blue")},
         {Motion::Across, 0.04F},
         {Motion::Down, 0.04F}},
    }};
    const std::span pose = poses.at(settings.has(Needs::S) ? settings.pose : 0);
    return pose.first(std::min<std::size_t>(pose.size(), settings.sSize));
}

int namedPoseSize(const Settings& settings) {
    return static_cast<int>(
        std::ranges::count_if(poseOf(settings), [](const PoseDimension& it) { return !it.label.isEmpty(); }));
}

} // namespace disenib
