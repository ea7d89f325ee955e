#include "model/graph/Pose.h"

#include <algorithm>

// The dimensions of each pose, and the layers that move and tint a picture.
namespace disenib {
namespace {

// It is past the end if the pose lacks that motion.
std::ptrdiff_t placeOfMotion(std::span<const PoseDimension> pose, Motion motion) {
    return std::ranges::find(pose, motion, &PoseDimension::motion) - pose.begin();
}

// Gives how far each motion goes, in its own units.
class MotionAmounts {
public:
    MotionAmounts(std::span<const PoseDimension> pose, Graph::Value amounts)
        : m_pose(pose), m_amounts(amounts), m_zero(zeroBeside(amounts)) {}

    [[nodiscard]] bool has(Motion motion) const { return placeOfMotion(m_pose, motion) < std::ssize(m_pose); }

    // It is 0 for a motion that the pose lacks.
    [[nodiscard]] Graph::Value of(Motion motion, double factor = 1) const {
        if (!has(motion)) {
            return m_zero;
        }
        const std::ptrdiff_t place = placeOfMotion(m_pose, motion);
        return graph::affine(graph::slice(m_amounts, place, 1), factor * m_pose[place].amount);
    }

private:
    // A graph has no constant nodes, so this multiplies a value by 0.
    static Graph::Value zeroBeside(Graph::Value x) {
        return graph::affine(graph::slice(graph::apply(Operation::Detach, x), 0, 1), 0);
    }

    std::span<const PoseDimension> m_pose;
    Graph::Value m_amounts;
    Graph::Value m_zero;
};

// For each value, the squared difference of those `step` after and before it. `padded` is a flat image with one more
// line at each end.
Graph::Value squaredRise(Graph::Value padded, const Shape& image, std::int64_t step) {
    const std::int64_t line = image[1] * image[2];
    const Graph::Value after = graph::slice(padded, line + step, valueCount(image));
    const Graph::Value before = graph::slice(padded, line - step, valueCount(image));
    const Graph::Value rise = after - before;
    return rise * rise;
}

// Twice the length of the logits' gradient, for each pixel. Adding d times the length moves every edge outwards by d
// pixels, and leaves the middle of a stroke as bright as it was. Adding a constant would make a thin stroke fade.
Graph::Value twiceTheSteepness(Graph::Value logits, const Shape& image) {
    using namespace graph;
    constexpr double ground = -6; // all logits below it are equally dark
    const std::int64_t line = image[1] * image[2];
    const Value aboveGround = atLeast(affine(apply(Operation::Detach, logits), 1, -ground), 0);
    const Value padded = pad(aboveGround, line, line);
    const Value across = squaredRise(padded, image, image[2]);
    const Value down = squaredRise(padded, image, line);
    return apply(Operation::Sqrt, across + down);
}

// The 2×3 matrix for resample(). A pixel is read from where the inverse motion takes it: back by the shift, the shear,
// the turn and the stretch.
Graph::Value inverseMotion(const MotionAmounts& motions, const Shape& image) {
    using namespace graph;
    const Value turn = motions.of(Motion::Turn);
    const Value cosine = apply(Operation::Cos, turn);
    const Value sine = apply(Operation::Sin, turn);
    const Value shrink = motions.of(Motion::Enlarge, -1);
    const Value stretchX = apply(Operation::Exp, shrink + motions.of(Motion::Widen, -1));
    const Value stretchY = apply(Operation::Exp, shrink);
    const Value stretch = concat({stretchX, stretchY});

    const Value columnX = stretch * concat({cosine, affine(sine, -1)});
    const Value unshearedY = stretch * concat({sine, cosine});
    const Value columnY = unshearedY + columnX * motions.of(Motion::Shear);
    const Value across = columnX * motions.of(Motion::Across, -0.5 * static_cast<double>(image[1]));
    const Value down = columnY * motions.of(Motion::Down, -0.5 * static_cast<double>(image[0]));
    const Value shift = across + down;
    return gather(concat({columnX, columnY, shift}), {0, 2, 4, 1, 3, 5}); // from columns to rows
}

std::vector<PoseDimension> strokeDimensions(bool isTinted) {
    std::vector<PoseDimension> dimensions{
        {Motion::Shear, 0.25F, translatable("Pose", "slant"), Trait::Slant},
        {Motion::Thicken, 0.3F, translatable("Pose", "thickness"), Trait::StrokeWidth},
        {Motion::Widen, 0.16F, translatable("Pose", "width"), Trait::Width},
    };
    if (isTinted) {
        dimensions.push_back({Motion::Tint, 0.36F, translatable("Pose", "red")});
        dimensions.push_back({Motion::Tint, 0.36F, translatable("Pose", "green")});
        dimensions.push_back({Motion::Tint, 0.36F, translatable("Pose", "blue")});
    }
    dimensions.push_back({Motion::Across, 0.04F});
    dimensions.push_back({Motion::Down, 0.04F});
    return dimensions;
}

std::span<const PoseDimension> allDimensionsOf(int pose) {
    static const std::vector<PoseDimension> ofStrokes = strokeDimensions(false);
    static const std::vector<PoseDimension> ofTintedStrokes = strokeDimensions(true);
    static const std::vector<PoseDimension> ofObjects{
        {Motion::Across, 0.2F, translatable("Pose", "left–right"), Trait::Across},
        {Motion::Down, 0.2F, translatable("Pose", "up–down"), Trait::Down},
        {Motion::Enlarge, 0.14F, translatable("Pose", "size"), Trait::Size},
        {Motion::Turn, 0.3F, translatable("Pose", "rotation")},
    };
    switch (pose) {
    case strokePose:
        return ofStrokes;
    case objectPose:
        return ofObjects;
    case tintedPose:
        return ofTintedStrokes;
    default:
        return {};
    }
}

} // namespace

std::span<const PoseDimension> poseOf(const Settings& settings) {
    if (!settings.has(Needs::S)) {
        return {};
    }
    const std::span all = allDimensionsOf(settings.pose);
    return all.first(std::min<std::size_t>(all.size(), settings.sSize));
}

int namedPoseSize(const Settings& settings) {
    int count = 0;
    for (const PoseDimension& dimension : poseOf(settings)) {
        if (!dimension.label.isEmpty()) {
            ++count;
        }
    }
    return count;
}

Graph::Value posed(Graph::Value logits, const Shape& image, std::span<const PoseDimension> pose, Graph::Value amounts) {
    const MotionAmounts motions(pose, amounts);
    if (motions.has(Motion::Thicken)) {
        const Graph::Value steepness = twiceTheSteepness(logits, image);
        logits = logits + steepness * motions.of(Motion::Thicken, 0.5);
    }
    const Graph::Value matrix = inverseMotion(motions, image);
    return graph::resample(graph::reshape(logits, image), matrix);
}

std::ptrdiff_t placeOfTint(std::span<const PoseDimension> pose) {
    return placeOfMotion(pose, Motion::Tint);
}

Graph::Value tinted(Graph::Value pixels, std::span<const PoseDimension> pose, Graph::Value amounts) {
    using namespace graph;
    constexpr double usualLevel = 0.65; // of each channel
    const std::ptrdiff_t place = placeOfTint(pose);
    const Value levels = affine(slice(amounts, place, 3), pose[place].amount, usualLevel);
    const Value colour = reshape(atMost(atLeast(levels, 0), 1), {1, 3});
    const std::int64_t count = pixels.shape().front();
    const Value coloured = reshape(pixels, {count, 1}) * colour; // [pixels, 3]
    return reshape(coloured, {3 * count});
}

} // namespace disenib
