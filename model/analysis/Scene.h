#pragma once

#include "model/analysis/Axes.h"

#include <future>

namespace disenib {

enum class Code : std::uint8_t { T, S };
inline constexpr std::array bothCodes{Code::T, Code::S};

template <typename Value> struct PerCode {
    Value t;
    Value s;
    Value& operator[](Code code) { return code == Code::T ? t : s; }
    const Value& operator[](Code code) const { return code == Code::T ? t : s; }
    bool operator==(const PerCode&) const = default;
};

// One moment's model, and what the gallery looks like to it. Immutable, so any thread may read it.
struct Scene {
    StatePtr state;
    std::shared_ptr<const Model> model;
    ImageSet gallery;
    int classCount = 0;
    float tBound = 0;
    PerCode<double> noise;        // the standard deviations that training adds, on average
    PerCode<Array> codes;         // F32 [gallery, size]
    std::vector<int> predictions; // for the gallery
    std::vector<Vector> centres;  // of each class in t
    PerCode<std::vector<Axis>> rawAxes;
    // For s the principal directions. For t its own dimensions, or if it is wide, one axis for each class.
    PerCode<std::vector<Axis>> axes;
    // Of axes.s. The first thread that asks measures them, so never ask on the GUI thread.
    std::shared_future<std::vector<Effect>> effects;

    [[nodiscard]] bool hasS() const { return !codes.s.bytes().empty(); }
    [[nodiscard]] Vector codeOf(Code code, int image) const { return rowOf(codes[code], image); }
    [[nodiscard]] PerCode<Vector> encode(const Array& image) const;
    // `code` with its slider on `axis` at `value`. `home` is the code that the steering began from.
    [[nodiscard]] Vector steered(const Axis& axis, const Vector& code, const Vector& home, float value) const;
    // R(s, D(t)) for each pair.
    [[nodiscard]] Array draw(const std::vector<PerCode<Vector>>& pairs, double temperature) const;
};
using ScenePtr = std::shared_ptr<const Scene>;

// `previous` may be null. It must be of the same run.
ScenePtr analyse(const Engine& engine, const Run& run, const StatePtr& state, const ScenePtr& previous = nullptr);

// R(s, y) for each s and each of `labels`, a row of labels at a time.
Array writeIn(const Model& model, const std::vector<Vector>& styles, const std::vector<int>& labels);

} // namespace disenib
