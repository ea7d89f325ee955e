#include "model/analysis/Axes.h"

#include "model/core/Sampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <sstream>

// Finds a code's axes, and measures what each does to the pictures.
namespace disenib {
namespace {

bool isNameOf(const DirectionName& name, const Vector& direction) {
    constexpr float leastCosine = 0.71F; // above √½, so a name fits at most one of a set of perpendicular directions
    return std::abs(dot(name.direction, direction)) > leastCosine;
}

// The tallest bin is at 1. Places beyond the range count in its first or last bin.
Vector histogramOf(const Vector& places, float low, float high) {
    constexpr int binCount = 24;
    Vector bins(binCount);
    for (const float place : places) {
        const float share = (place - low) / (high - low);
        if (std::isfinite(share)) {
            ++bins[static_cast<int>(std::clamp(share, 0.0F, 0.999F) * binCount)];
        } else {
            ++bins[binCount / 2];
        }
    }
    return scaledBy(1 / std::ranges::max(bins), bins);
}

// `code`, with its place on each of the axes set to 0.
Vector withoutAxes(Vector code, const std::vector<Axis>& axes) {
    for (const Axis& axis : axes) {
        code = axis.moved(code, 0);
    }
    return code;
}

// A missing value counts as the mean. Categories count if they are all numbers, as a few angles are. Otherwise it is
// empty.
Vector centredValues(const Column& column, const Field& field) {
    Vector numbers; // of the categories
    for (const std::string& category : field.categories) {
        std::istringstream text(category);
        if (!(text >> numbers.emplace_back()) || !text.eof()) {
            return {};
        }
    }
    Vector values;
    for (const float value : column.values.values<float>()) {
        values.push_back(field.isNumber() || std::isnan(value) ? value : numbers.at(static_cast<std::size_t>(value)));
    }
    float sum = 0;
    float count = 0;
    for (const float value : values) {
        if (!std::isnan(value)) {
            sum += value;
            ++count;
        }
    }
    for (float& value : values) {
        value = std::isnan(value) ? 0 : value - sum / count;
    }
    return values;
}

// `direction` or its opposite, whichever points the way of the nearest of `axes`.
Vector orientedLike(const std::vector<Axis>& axes, const Vector& direction) {
    float nearestCosine = 0;
    for (const Axis& axis : axes) {
        const float cosine = dot(axis.direction, direction);
        if (std::abs(cosine) > std::abs(nearestCosine)) {
            nearestCosine = cosine;
        }
    }
    return nearestCosine < 0 ? scaledBy(-1, direction) : direction;
}

// Evenly spaced from -2 to 2.
Vector evenDeviations(int count) {
    Vector deviations(count);
    for (int index = 0; index < count; ++index) {
        deviations[index] = 4 * (static_cast<float>(index) + 0.5F) / static_cast<float>(count) - 2;
    }
    return deviations;
}

struct AxisEffect {
    std::size_t axis = 0;
    Effect effect;
};

// The strongest correlations choose first, and each trait names at most one axis. An axis that gets no name keeps its
// strongest effect.
std::vector<Effect> oneEffectForEachAxis(std::vector<AxisEffect> candidates, std::size_t axisCount) {
    std::ranges::stable_sort(candidates, [](const AxisEffect& a, const AxisEffect& b) {
        return std::abs(a.effect.correlation) > std::abs(b.effect.correlation);
    });
    std::vector<Effect> effects(axisCount);
    std::set<Trait> usedTraits;
    for (const auto& [axis, candidate] : candidates) {
        Effect& chosen = effects[axis];
        const bool isStrong = std::abs(candidate.correlation) >= strongCorrelation;
        if (isStrong && !chosen.namesTheAxis && !usedTraits.contains(candidate.trait)) {
            usedTraits.insert(candidate.trait);
            chosen = candidate;
            chosen.namesTheAxis = true;
        } else if (chosen.imageCount == 0) {
            chosen = candidate;
        }
    }
    return effects;
}

} // namespace

Vector Axis::moved(const Vector& code, float value) const {
    return plus(code, value - dot(code, direction), direction);
}

float Axis::deviationsOf(const Vector& code) const {
    constexpr float leastDeviation = 1e-6F; // a dimension may be constant
    return (dot(code, direction) - mean) / std::max(deviation, leastDeviation);
}

Axis axisAlong(const Array& codes, const Vector& direction) {
    Vector places = along(codes, direction);
    std::ranges::sort(places);
    const std::size_t outliers = places.size() / 100; // at each end
    const auto count = static_cast<float>(places.size());
    Axis axis{direction};
    axis.low = places[outliers];
    axis.high = places[places.size() - 1 - outliers];
    axis.mean = std::reduce(places.begin(), places.end()) / count;
    const float variance = dot(places, places) / count - axis.mean * axis.mean;
    axis.deviation = std::sqrt(std::max(0.0F, variance));
    axis.histogram = histogramOf(places, axis.low, axis.high);
    return axis;
}

std::vector<Axis> rawAxes(const Array& codes) {
    const auto size = static_cast<int>(codes.shape()[1]);
    std::vector<Axis> axes(size);
    for (int index = 0; index < size; ++index) {
        axes[index] = axisAlong(codes, unitVector(size, index));
    }
    return axes;
}

// An axis points the way that the codes move, on average, as its attribute grows.
std::vector<Axis> attributeAxes(const Array& codes, const Samples& gallery, const DataInfo& data) {
    constexpr int leastFreeSamples = 30; // beyond one a class. With fewer, some direction would correlate by chance.
    const auto size = static_cast<std::size_t>(codes.shape()[1]);
    std::vector<Axis> axes;
    if (gallery.count() - data.classCount() < leastFreeSamples + static_cast<int>(size)) {
        return axes;
    }
    for (std::size_t index = 0; index < gallery.attributes.size() && axes.size() < size; ++index) {
        const Vector values = centredValues(gallery.attributes[index], data.attributes[index]);
        if (values.empty()) {
            continue;
        }
        Vector covariances(size);
        for (int row = 0; row < gallery.count(); ++row) {
            covariances = plus(covariances, values[row], codes.row<float>(row));
        }
        const Vector rest = withoutAxes(covariances, axes);
        const Vector direction = scaledBy(1 / std::sqrt(dot(rest, rest)), rest);
        const double r =
            correlationWithinClasses(along(codes, direction), values, gallery.targets.values<int>(), data.classCount());
        if (r >= strongCorrelation) {
            axes.push_back(axisAlong(codes, direction));
            axes.back().attribute = data.attributes[index].name;
            axes.back().correlation = r;
        }
    }
    return axes;
}

std::vector<Axis> principalAxes(const Array& codes, const std::vector<Axis>& previous, std::vector<Axis> named) {
    std::vector<Vector> rest(codes.shape().front());
    for (int row = 0; row < std::ssize(rest); ++row) {
        rest[row] = withoutAxes(rowOf(codes, row), named);
    }
    std::vector<Vector> directions = principalDirections(stacked(rest));
    directions.resize(directions.size() - named.size()); // the last are the named ones, where nothing is left
    std::vector<Axis> axes = std::move(named);
    for (const Vector& direction : directions) {
        axes.push_back(axisAlong(codes, orientedLike(previous, direction)));
    }
    return axes;
}

// It draws real styles, each set to its own place on the axis. So a correlation is strong only if the axis moves the
// trait more than all the rest of s does.
std::vector<Effect> measureEffects(const Model& model, const Samples& gallery, const Array& s, int classCount,
                                   const std::vector<Axis>& axes) {
    constexpr std::size_t mostAxes = 12;
    constexpr int leastImages = 100;
    constexpr int leastImagesOfAClass = 5;
    const int count = std::min(gallery.count(), std::max(leastImages, leastImagesOfAClass * classCount));
    std::vector<int> images = browsingOrder(gallery);
    images.resize(count);
    const Array labels = gallery.targets.pick(images);
    const Vector deviations = evenDeviations(count);

    const std::size_t axisCount = std::min(axes.size(), mostAxes);
    std::vector<AxisEffect> candidates;
    for (std::size_t number = 0; number < axisCount; ++number) {
        const Axis& axis = axes[number];
        std::vector<Vector> styles(count);
        for (int index = 0; index < count; ++index) {
            styles[index] = axis.moved(rowOf(s, images[index]), axis.mean + deviations[index] * axis.deviation);
        }
        const Traits traits = measureTraits(model.reconstruct(stacked(styles), labels));
        for (const Trait trait : namingTraits) {
            const double r = correlationWithinClasses(deviations, traits[trait], labels.values<int>(), classCount);
            candidates.push_back({number, {.trait = trait, .correlation = r, .imageCount = count}});
        }
    }
    return oneEffectForEachAxis(candidates, axisCount);
}

std::string nameOf(const std::vector<DirectionName>& names, const Vector& direction) {
    for (const DirectionName& name : names) {
        if (isNameOf(name, direction)) {
            return name.name;
        }
    }
    return {};
}

std::vector<DirectionName> renamed(std::vector<DirectionName> names, const Vector& direction, const std::string& name) {
    std::erase_if(names, [&](const DirectionName& old) { return isNameOf(old, direction) || old.name == name; });
    if (!name.empty()) {
        names.push_back({name, direction});
    }
    return names;
}

} // namespace disenib
