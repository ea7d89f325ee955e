#include "model/analysis/Scene.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace disenib {
namespace {

// In a wider t the classes differ in several dimensions at once, so no one dimension changes the class.
constexpr int widestRawT = 4;

} // namespace

PerCode<Vector> Scene::encode(const Array& image) const {
    const Codes own = model->encode(image);
    return {rowOf(own.t, 0), rowOf(own.s, 0)};
}

Vector Scene::steered(const Axis& axis, const Vector& code, const Vector& home, float value) const {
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

Array Scene::draw(const std::vector<PerCode<Vector>>& pairs, double temperature) const {
    PerCode<std::vector<Vector>> rows;
    for (const auto& [t, s] : pairs) {
        rows.t.push_back(t);
        rows.s.push_back(s);
    }
    return model->reconstruct(stacked(rows.s), model->classify(stacked(rows.t), temperature));
}

ScenePtr analyse(const Engine& engine, const Run& run, const StatePtr& state, const ScenePtr& previous) {
    const Settings& settings = run.plan.initial();
    Scene scene{state, engine.model(run, *state), run.gallery, run.data.classCount(),
                settings.tBound > 0 ? static_cast<float>(settings.tBound) : INFINITY};
    const Array deviations = scene.model->noiseOfT(run.gallery.pixels.rows(0, 20));
    const auto sample = deviations.values<float>();
    scene.noise = {std::max(0.01, std::reduce(sample.begin(), sample.end(), 0.0) / static_cast<double>(sample.size())),
                   settings.sSigma};
    const auto [t, s] = scene.model->encode(run.gallery.pixels);
    scene.codes = {t, s};
    const Array probabilities = scene.model->classify(t, 1);
    for (int image = 0; image < run.gallery.count(); ++image) {
        const auto row = probabilities.row<float>(image);
        scene.predictions.push_back(static_cast<int>(std::ranges::max_element(row) - row.begin()));
    }
    scene.centres = classCentres(t, run.gallery.labels.values<int>(), scene.classCount);
    scene.rawAxes.t = rawAxes(t);
    scene.axes.t = t.shape()[1] > widestRawT ? classAxes(t, scene.centres) : scene.rawAxes.t;
    if (scene.hasS()) {
        scene.rawAxes.s = rawAxes(s);
        scene.axes.s = principalAxes(s, previous ? previous->axes.s : std::vector<Axis>{});
        scene.effects = std::async(std::launch::deferred, [scene] {
            return measureEffects(*scene.model, scene.gallery, scene.codes.s, scene.classCount, scene.axes.s);
        });
    }
    return std::make_shared<const Scene>(std::move(scene));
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
