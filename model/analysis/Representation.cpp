#include "model/analysis/Representation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace disenib {
namespace {

// In a wider t the classes differ in several dimensions at once, so no one dimension changes the class.
constexpr int widestRawT = 4;

} // namespace

bool Representation::can(Ability ability) const {
    return ability == Ability::ShowCodes || (model && (ability == Ability::Predict || codes.contains("s")));
}

PerCode<Vector> Representation::encode(const Array& input) const {
    const Codes own = model->encode(input);
    return {rowOf(own.t, 0), rowOf(own.s, 0)};
}

Vector Representation::steered(const Axis& axis, const Vector& code, const Vector& home, float value) const {
    if (!axis.pole) {
        return axis.moved(code, value);
    }
    // Up leads straight to the class's centre, and down to the nearest other one.
    const float now = dot(code, axis.direction);
    std::vector<Vector> others = centres;
    others.erase(others.begin() + *axis.pole);
    const auto fromHome = [&](const Vector& centre) { return squaredDistance(centre, home); };
    const Vector target = value > now ? centres[*axis.pole] : std::ranges::min(others, {}, fromHome);
    const float share = (value - now) / (dot(target, axis.direction) - now);
    return axis.moved(between(code, target, share > 0 ? std::min(share, 1.0F) : 0), value);
}

Array Representation::draw(const std::vector<PerCode<Vector>>& pairs, double temperature) const {
    PerCode<std::vector<Vector>> rows;
    for (const auto& [t, s] : pairs) {
        rows.t.push_back(t);
        rows.s.push_back(s);
    }
    return model->reconstruct(stacked(rows.s), model->classify(stacked(rows.t), temperature));
}

RepresentationPtr analyse(const Engine& engine, const Run& run, const StatePtr& state,
                          const RepresentationPtr& previous) {
    const Settings& settings = run.plan.initial();
    Representation result{run.gallery, run.data.classCount(),
                          {},          engine.model(run, *state),
                          state,       settings.tBound > 0 ? static_cast<float>(settings.tBound) : INFINITY};
    const auto [t, s] = result.model->encode(run.gallery.inputs);
    const Array probabilities = result.model->classify(t, 1);
    for (int image = 0; image < run.gallery.count(); ++image) {
        result.predictions.push_back(placeOfLargest(probabilities.row<float>(image)));
    }
    result.centres = classCentres(t, run.gallery.targets.values<int>(), result.classCount);
    const Array deviations = result.model->noiseOfT(run.gallery.inputs.rows(0, 20));
    const auto sample = deviations.values<float>();
    const double noise = std::reduce(sample.begin(), sample.end(), 0.0) / static_cast<double>(sample.size());
    result.codes["t"] = {t, std::max(0.01, noise), rawAxes(t),
                         t.shape()[1] > widestRawT ? classAxes(t, result.centres) : rawAxes(t)};
    if (!s.bytes().empty()) {
        result.codes["s"] = {s, settings.sSigma, rawAxes(s),
                             principalAxes(s, previous ? previous->codes.at("s").axes : std::vector<Axis>{})};
        result.effects = std::async(std::launch::deferred, [result] {
            const Code& code = result.codes.at("s");
            return measureEffects(*result.model, result.gallery, code.values, result.classCount, code.axes);
        });
    }
    return std::make_shared<const Representation>(std::move(result));
}

Array writeIn(const Model& model, const std::vector<Vector>& styles, const std::vector<int>& labels) {
    std::vector<Vector> s;
    std::vector<int> y;
    for (const Vector& style : styles) {
        s.insert(s.end(), labels.size(), style);
        y.insert(y.end(), labels.begin(), labels.end());
    }
    return model.reconstruct(stacked(s), {ElementType::I32, {std::ssize(s)}, y});
}

} // namespace disenib
