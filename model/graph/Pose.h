#pragma once

#include "model/core/Settings.h"
#include "model/core/Traits.h"
#include "model/graph/Graph.h"

#include <optional>

// With a pose, R paints an upright picture, and the first dimensions of s then move it. So each of those means the
// same for every class.
namespace disenib {

// The choices of Settings::pose.
inline constexpr int strokePose = 1;
inline constexpr int objectPose = 2;
inline constexpr int tintedPose = 3; // strokes, painted in grey and then given one colour

// Shifts are in half sides, Widen and Enlarge are logarithms, Turn is in radians, and Thicken is in pixels on each
// side.
enum class Motion : std::uint8_t { Shear, Widen, Enlarge, Turn, Across, Down, Thicken, Tint };

struct PoseDimension {
    Motion motion;
    float amount; // for one standard deviation of the dimension
    Text label;   // of its slider. Those without one come last.
    // What training ties it to. A turn is tied to measureTurns(), and a tint to its channel.
    std::optional<Trait> trait;
};

// The standard deviation that a pose dimension is trained to. It is above 1 so that the noise on s disturbs it little.
inline constexpr double poseSpread = 2;

// Empty for a run without a pose.
std::span<const PoseDimension> poseOf(const Settings& settings);

inline bool posesStrokes(const Settings& settings) {
    return settings.pose == strokePose || settings.pose == tintedPose;
}

// How many of its dimensions have a slider.
int namedPoseSize(const Settings& settings);

// R's flat logits of an upright picture, moved by `amounts`, which are in standard deviations.
Graph::Value posed(Graph::Value logits, const Shape& image, std::span<const PoseDimension> pose, Graph::Value amounts);

// The place of the first of a pose's red, green and blue. It is past the end where there are none.
std::ptrdiff_t placeOfTint(std::span<const PoseDimension> pose);
// Flat grey pixels in the colour of `amounts`, which are as above.
Graph::Value tinted(Graph::Value pixels, std::span<const PoseDimension> pose, Graph::Value amounts);

} // namespace disenib
