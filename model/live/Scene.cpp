#include "model/live/Scene.h"

#include <algorithm>

namespace disenib {
namespace {

std::vector<Axis> rawAxes(const Array& codes) {
    std::vector<Axis> axes;
    for (const float value : codes.row<float>(0)) {
        axes.push_back({value, value});
    }
    const auto values = codes.values<float>();
    for (std::size_t i = 0; i < values.size(); ++i) {
        Axis& axis = axes[i % axes.size()];
        axis = {std::min(axis.low, values[i]), std::max(axis.high, values[i])};
    }
    return axes;
}

} // namespace

Vector Scene::codeOf(Code code, int image) const {
    const auto row = codes[code].row<float>(image);
    return {row.begin(), row.end()};
}

Array Scene::inEveryClass(const std::vector<Vector>& styles) const {
    std::vector<Vector> s;
    std::vector<int> y;
    for (const Vector& style : styles) {
        for (int label = 0; label < classCount; ++label) {
            s.push_back(style);
            y.push_back(label);
        }
    }
    return model->reconstruct(stacked(s), {ElementType::I32, {std::ssize(s)}, y});
}

Scene analyse(const Engine& engine, const Run& run, const StatePtr& state) {
    Scene scene{state, engine.model(run, *state), run.gallery, run.data.classCount(),
                static_cast<float>(run.plan.initial().tBound)};
    const Codes codes = scene.model->encode(run.gallery.pixels);
    scene.codes = {codes.t, codes.s};
    scene.axes = {rawAxes(codes.t), rawAxes(codes.s)};
    return scene;
}

Array stacked(const std::vector<Vector>& rows) {
    Vector values;
    for (const Vector& row : rows) {
        values.insert(values.end(), row.begin(), row.end());
    }
    return {ElementType::F32, {std::ssize(rows), std::ssize(rows.front())}, std::move(values)};
}

} // namespace disenib
