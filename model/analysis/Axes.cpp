#include "model/analysis/Axes.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace disenib {
namespace {

constexpr int binCount = 24;
constexpr std::size_t measuredAxes = 12;
constexpr int measuredImages = 100;

// Above the root of a half, so a name fits at most one of a set of perpendicular directions.
bool fits(const DirectionName& name, const Vector& direction) {
    return std::abs(dot(name.direction, direction)) > 0.71F;
}

} // namespace

Vector Axis::moved(const Vector& code, float value) const {
    return plus(code, value - dot(code, direction), direction);
}

Axis axisAlong(const Array& codes, const Vector& direction) {
    Vector places = along(codes, direction);
    std::ranges::sort(places);
    const float low = places[places.size() / 100];
    const float high = places[places.size() - 1 - places.size() / 100];
    const auto count = static_cast<float>(places.size());
    Axis axis{direction, low, high, std::reduce(places.begin(), places.end()) / count, 0, Vector(binCount)};
    axis.deviation = std::sqrt(std::max(0.0F, dot(places, places) / count - axis.mean * axis.mean));
    for (const float place : places) {
        const float share = (place - low) / (high - low);
        ++axis.histogram[std::isfinite(share) ? static_cast<int>(std::clamp(share, 0.0F, 0.999F) * binCount)
                                              : binCount / 2];
    }
    axis.histogram = plus(Vector(binCount), 1 / std::ranges::max(axis.histogram), axis.histogram);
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

std::vector<Axis> principalAxes(const Array& codes, const std::vector<Axis>& previous, int named) {
    std::vector<Axis> axes(named);
    for (int index = 0; index < named; ++index) {
        axes[index] = axisAlong(codes, unitVector(static_cast<int>(codes.shape()[1]), index));
    }
    std::vector<Vector> rest(codes.shape().front());
    for (int row = 0; row < codes.shape().front(); ++row) {
        rest[row].assign(codes.row<float>(row).begin() + named, codes.row<float>(row).end());
    }

    for (Vector direction : rest.front().empty() ? std::vector<Vector>() : principalDirections(stacked(rest))) {
        direction.insert(direction.begin(), named, 0);
        float closest = 0;
        for (const Axis& old : previous) {
            const float cosine = dot(old.direction, direction);
            closest = std::abs(cosine) > std::abs(closest) ? cosine : closest;
        }
        axes.push_back(axisAlong(codes, closest < 0 ? plus(direction, -2, direction) : direction));
    }
    return axes;
}

std::vector<Effect> measureEffects(const Model& model, const Samples& gallery, const Array& s, int classCount,
                                   const std::vector<Axis>& axes) {
    // Real styles, each set to its own place on the axis. So a correlation is strong only if the axis moves
    // the trait more than all the rest of s does.
    std::vector<int> images = browsingOrder(gallery);
    images.resize(std::min(gallery.count(), std::max(measuredImages, 5 * classCount)));
    const auto count = static_cast<int>(images.size());
    const Array labels = gallery.subset(images).targets;
    Vector places(count); // in deviations
    for (int index = 0; index < count; ++index) {
        places[index] = 4 * (static_cast<float>(index) + 0.5F) / static_cast<float>(count) - 2;
    }

    std::vector<std::pair<std::size_t, Effect>> candidates;
    std::vector<Effect> effects(std::min(axes.size(), measuredAxes));
    for (std::size_t number = 0; number < effects.size(); ++number) {
        const Axis& axis = axes[number];
        std::vector<Vector> styles(count);
        for (int index = 0; index < count; ++index) {
            styles[index] = axis.moved(rowOf(s, images[index]), axis.mean + places[index] * axis.deviation);
        }
        const Traits traits = measureTraits(model.reconstruct(stacked(styles), labels));
        for (const Trait trait : namingTraits) {
            const double r = correlationWithinClasses(places, traits[trait], labels.values<int>(), classCount);
            candidates.push_back({number, {trait, r, count}});
        }
    }

    std::ranges::stable_sort(candidates, std::greater(),
                             [](const auto& entry) { return std::abs(entry.second.correlation); });
    std::set<Trait> taken;
    for (auto [number, effect] : candidates) {
        effect.namesTheAxis = std::abs(effect.correlation) >= strongCorrelation && !effects[number].namesTheAxis &&
                              taken.insert(effect.trait).second;
        if (effect.namesTheAxis || effects[number].imageCount == 0) {
            effects[number] = effect;
        }
    }
    return effects;
}

std::string nameOf(const std::vector<DirectionName>& names, const Vector& direction) {
    const auto found = std::ranges::find_if(names, [&](const DirectionName& name) { return fits(name, direction); });
    return found == names.end() ? "" : found->name;
}

std::vector<DirectionName> renamed(std::vector<DirectionName> names, const Vector& direction, const std::string& name) {
    std::erase_if(names, [&](const DirectionName& old) { return fits(old, direction) || old.name == name; });
    if (!name.empty()) {
        names.push_back({name, direction});
    }
    return names;
}

} // namespace disenib
