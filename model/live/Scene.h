#pragma once

#include "model/core/Engine.h"

namespace disenib {

enum class Code : std::uint8_t { T, S };
inline constexpr std::array bothCodes{Code::T, Code::S};

template <typename Value> struct PerCode {
    Value t;
    Value s;
    Value& operator[](Code code) { return code == Code::T ? t : s; }
    const Value& operator[](Code code) const { return code == Code::T ? t : s; }
};

using Vector = std::vector<float>;

// What one slider moves along.
struct Axis {
    float low = 0; // the range that the gallery's codes cover
    float high = 0;
};

// One moment's model, and what the gallery looks like to it. Immutable, so any thread may read it.
struct Scene {
    StatePtr state;
    std::shared_ptr<const Model> model;
    ImageSet gallery;
    int classCount = 0;
    float tBound = 0;
    PerCode<Array> codes; // F32 [gallery, size]
    PerCode<std::vector<Axis>> axes;

    [[nodiscard]] Vector codeOf(Code code, int image) const;
    // R(s, y) for each s and each class, a row of classes at a time.
    [[nodiscard]] Array inEveryClass(const std::vector<Vector>& styles) const;
};
using ScenePtr = std::shared_ptr<const Scene>;

Scene analyse(const Engine& engine, const Run& run, const StatePtr& state);

// F32 [rows, size].
Array stacked(const std::vector<Vector>& rows);

} // namespace disenib
