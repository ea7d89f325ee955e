#pragma once

#include "model/analysis/Linear.h"
#include "model/core/Traits.h"
#include "model/run/Engine.h"

// The directions in a code that sliders move along, and their names.
namespace disenib {

// What one slider moves along, and where the gallery lies on it.
struct Axis {
    Vector direction; // a unit vector
    float low = 0;    // with `high`, the range of all but the outermost 2% of the gallery
    float high = 0;
    float mean = 0;
    float deviation = 0;
    Vector histogram; // from low to high, the tallest bin at 1

    std::string attribute;  // that it follows, if any
    double correlation = 0; // with that attribute, within classes

    // `code`, with its place on the axis set to `value`.
    [[nodiscard]] Vector moved(const Vector& code, float value) const;
    // How far `code` is from the mean, in deviations.
    [[nodiscard]] float deviationsOf(const Vector& code) const;
};

Axis axisAlong(const Array& codes, const Vector& direction);
// One for each dimension.
std::vector<Axis> rawAxes(const Array& codes);
// Perpendicular axes that follow the gallery's numeric attributes closely. `codes` are the gallery's.
std::vector<Axis> attributeAxes(const Array& codes, const Samples& gallery, const DataInfo& data);
// The `named` axes, and then the principal directions of the rest, strongest first. Each of those points the same way
// as the nearest one in `previous`, so that no slider flips.
std::vector<Axis> principalAxes(const Array& codes, const std::vector<Axis>& previous, std::vector<Axis> named = {});

// What moving along an axis of s does to decoded images.
struct Effect {
    Trait trait = Trait::Slant;
    double correlation = 0;
    int imageCount = 0;
    bool namesTheAxis = false; // strong, and no other axis follows the trait more closely
};

inline constexpr double strongCorrelation = 0.7;

// One for each of the first few `axes`. `s` holds the gallery's codes.
std::vector<Effect> measureEffects(const Model& model, const Samples& gallery, const Array& s, int classCount,
                                   const std::vector<Axis>& axes);

// The user's name for `direction`, or an empty one.
std::string nameOf(const std::vector<DirectionName>& names, const Vector& direction);
// An empty `name` only removes the old one.
std::vector<DirectionName> renamed(std::vector<DirectionName> names, const Vector& direction, const std::string& name);

} // namespace disenib
