#pragma once

#include "model/analysis/Axes.h"

#include <future>

namespace disenib {

// One value for each of the two codes that a run has, which are named "t" and "s".
template <typename Value> struct PerCode {
    Value t;
    Value s;
    Value& operator[](std::string_view code) { return code == "t" ? t : s; }
    const Value& operator[](std::string_view code) const { return code == "t" ? t : s; }
    bool operator==(const PerCode&) const = default;
};
inline constexpr std::array bothCodes{"t", "s"};

struct Code {
    Array values;     // F32 [samples, size]
    double noise = 0; // the standard deviation that is added to it, on average
    std::vector<Axis> rawAxes;
    std::vector<Axis> axes; // the directions that are most worth moving along
};

// What a panel may ask of a representation. Every one has codes.
enum class Ability : std::uint8_t { ShowCodes, Predict, Draw };

// Named codes of some samples, and the model that made them if there is one. Immutable, so any thread may read it.
struct Representation {
    Samples gallery;
    int classCount = 0;
    std::map<std::string, Code> codes;

    // The rest needs a model.
    std::shared_ptr<const Model> model;
    StatePtr state;
    float tBound = 0;
    std::vector<int> predictions; // for the gallery
    std::vector<Vector> centres;  // of each class in t
    // Of the axes of s. The first thread that asks measures them, so never ask on the GUI thread.
    std::shared_future<std::vector<Effect>> effects;

    [[nodiscard]] bool can(Ability ability) const;
    [[nodiscard]] Vector codeOf(const std::string& code, int sample) const {
        return rowOf(codes.at(code).values, sample);
    }
    [[nodiscard]] PerCode<Vector> encode(const Array& input) const;
    // `code` with its slider on `axis` at `value`. `home` is the code that the steering began from.
    [[nodiscard]] Vector steered(const Axis& axis, const Vector& code, const Vector& home, float value) const;
    // R(s, D(t)) for each pair.
    [[nodiscard]] Array draw(const std::vector<PerCode<Vector>>& pairs, double temperature) const;
};
using RepresentationPtr = std::shared_ptr<const Representation>;

// Of a run's gallery at one moment. `previous` may be null, and must be of the same run.
RepresentationPtr analyse(const Engine& engine, const Run& run, const StatePtr& state,
                          const RepresentationPtr& previous = nullptr);

// R(s, y) for each s and each of `labels`, a row of labels at a time.
Array writeIn(const Model& model, const std::vector<Vector>& styles, const std::vector<int>& labels);

} // namespace disenib
