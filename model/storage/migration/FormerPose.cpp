#include "model/storage/migration/FormerRun.h"

#include <algorithm>

// The pose of release 0.2.
namespace disenib::former {
namespace {

// How far a picture is moved in each motion of its pose.
class Motions {
public:
    // `amounts` has a value for each dimension, in standard deviations.
    Motions(Pose pose, Graph::Value amounts)
        : m_pose(std::move(pose)), m_amounts(amounts),
          m_zero(graph::affine(graph::slice(graph::apply(Operation::Detach, amounts), 0, 1), 0)) {}

    [[nodiscard]] bool has(Motion motion) const { return placeOf(motion) < std::ssize(m_pose); }

    // Zero for a motion that the pose lacks.
    [[nodiscard]] Graph::Value scaled(Motion motion, double factor) const {
        if (!has(motion)) {
            return m_zero;
        }
        const std::int64_t place = placeOf(motion);
        return graph::affine(graph::slice(m_amounts, place, 1), factor * m_pose[place].amount);
    }

private:
    [[nodiscard]] std::int64_t placeOf(Motion motion) const {
        return std::ranges::find(m_pose, motion, &PoseDimension::motion) - m_pose.begin();
    }

    Pose m_pose;
    Graph::Value m_amounts;
    Graph::Value m_zero;
};

// The first dimensions of u in standard deviations. Each class has its own middle and scale.
Graph::Value poseAmounts(Graph::Value u, Graph::Value y, std::int64_t poseSize) {
    using namespace graph;
    constexpr double trainedDeviation = 2;
    const Value middleAndLogScale = layers(y, "reconstructor_pose", {2 * poseSize});
    const Value scale = apply(Operation::Exp, slice(middleAndLogScale, poseSize, poseSize));
    const Value offset = affine(slice(u, 0, poseSize), 1 / trainedDeviation) * scale;
    return slice(middleAndLogScale, 0, poseSize) + offset;
}

// The squared difference between each value's two neighbours, `step` away. `padded` has `margin` zeros at each end.
Graph::Value squaredRise(Graph::Value padded, std::int64_t margin, std::int64_t step) {
    const std::int64_t count = padded.shape().front() - 2 * margin;
    const Graph::Value after = graph::slice(padded, margin + step, count);
    const Graph::Value rise = after - graph::slice(padded, margin - step, count);
    return rise * rise;
}

// Twice the length of the logits' gradient, for each pixel. Adding some of it moves every edge outwards.
Graph::Value twiceTheSteepness(Graph::Value logits, const Shape& image) {
    using namespace graph;
    constexpr double darkestLogit = -6;
    const std::int64_t valuesInAPixel = image.at(2);
    const std::int64_t valuesInARow = image[1] * valuesInAPixel;
    const Value brightness = atLeast(affine(apply(Operation::Detach, logits), 1, -darkestLogit), 0);
    const Value padded = pad(brightness, valuesInARow, valuesInARow);
    const Value across = squaredRise(padded, valuesInARow, valuesInAPixel);
    const Value down = squaredRise(padded, valuesInARow, valuesInARow);
    return apply(Operation::Sqrt, across + down);
}

// The 2x3 matrix that undoes the shift, the shear, the turn and the stretch. A pixel is read from where it points.
Graph::Value inverseMotion(const Motions& motions, const Shape& image) {
    using namespace graph;
    const Value turn = motions.scaled(Motion::Turn, 1);
    const Value cosine = apply(Operation::Cos, turn);
    const Value sine = apply(Operation::Sin, turn);
    const Value logShrink = motions.scaled(Motion::Enlarge, -1);
    const Value stretchX = apply(Operation::Exp, logShrink + motions.scaled(Motion::Widen, -1));
    const Value stretch = concat({stretchX, apply(Operation::Exp, logShrink)});
    const Value xColumn = stretch * concat({cosine, affine(sine, -1)});
    const Value unshearedYColumn = stretch * concat({sine, cosine});
    const Value yColumn = unshearedYColumn + xColumn * motions.scaled(Motion::Shear, 1);
    const Value across = xColumn * motions.scaled(Motion::Across, -0.5 * static_cast<double>(image.at(1)));
    const Value shiftColumn = across + yColumn * motions.scaled(Motion::Down, -0.5 * static_cast<double>(image[0]));
    return gather(concat({xColumn, yColumn, shiftColumn}), {0, 2, 4, 1, 3, 5});
}

} // namespace

Pose poseNamed(const std::string& name, int sSize) {
    Pose pose;
    if (name == "strokes") {
        pose = {{Motion::Shear, 0.25F},
                {Motion::Thicken, 0.3F},
                {Motion::Widen, 0.16F},
                {Motion::Across, 0.04F},
                {Motion::Down, 0.04F}};
    } else if (name == "objects") {
        pose = {{Motion::Across, 0.2F}, {Motion::Down, 0.2F}, {Motion::Enlarge, 0.14F}, {Motion::Turn, 0.3F}};
    }
    pose.resize(std::min<std::size_t>(pose.size(), sSize));
    return pose;
}

Graph::Value posedLogits(Graph::Value logits, const Shape& image, const Pose& pose, Graph::Value u, Graph::Value y) {
    const Motions motions(pose, poseAmounts(u, y, std::ssize(pose)));
    if (motions.has(Motion::Thicken)) {
        const Graph::Value steepness = twiceTheSteepness(logits, image);
        logits = logits + steepness * motions.scaled(Motion::Thicken, 0.5);
    }
    const Graph::Value matrix = inverseMotion(motions, image);
    return graph::resample(graph::reshape(logits, image), matrix);
}

} // namespace disenib::former
