#pragma once

#include "model/analysis/Axes.h"
#include "model/core/Random.h"

#include <future>

// What the window knows of a model at one moment.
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

// What one picture is drawn from.
struct Latent : PerCode<Vector> {
    Vector y; // what R gets, the classes' shares or the number: D(t), unless a slider sets it

    bool operator==(const Latent&) const = default;
};

// One code of all the gallery's samples.
struct Code {
    Array values;      // F32 [samples, size]
    double noise = 0;  // the standard deviation that is added to it, on average
    Vector deviations; // of t's noise, in each dimension
    std::vector<Axis> rawAxes;
    std::vector<Axis> axes; // the directions that are most worth moving along
};

struct KnownPlanes;

// A model at one moment, with its codes of the gallery. Immutable, so any thread may read it.
struct Representation {
    Samples gallery;
    int classCount = 0;
    std::map<std::string, Code> codes;

    std::shared_ptr<const Model> model;
    StatePtr state;
    std::vector<int> predictions; // for the gallery
    std::vector<Vector> centres;  // of each class in t
    Vector quantiles;             // of a number
    // What each axis of s does to the pictures, for naming it. The first thread that asks measures it, so never ask on
    // the GUI thread.
    std::shared_future<std::vector<Effect>> effects;
    std::shared_ptr<KnownPlanes> planes; // may be null

    [[nodiscard]] bool canDraw() const { return codes.contains("s"); }
    [[nodiscard]] Vector codeOf(const std::string& code, int sample) const {
        return rowOf(codes.at(code).values, sample);
    }
    [[nodiscard]] Latent encode(const Array& input) const;
    [[nodiscard]] Latent decoded(const PerCode<Vector>& pair) const; // with y = D(t)
    [[nodiscard]] Vector targetOf(int label) const;                  // y for a class or a quantile

    // For the class slider: R gets `y` as it is, and t is the same blend of the classes' centres. Taking y from D(t)
    // instead would make the picture jump from one class to the next.
    [[nodiscard]] Latent blended(const Vector& s, const Vector& y) const;
    [[nodiscard]] Array draw(const std::vector<Latent>& latents) const; // R(s, y) for each
};
using RepresentationPtr = std::shared_ptr<const Representation>;

// Of a run's gallery at one moment. `previous` may be null. The axes are turned to match its own.
RepresentationPtr analyse(const Engine& engine, const Run& run, const StatePtr& state,
                          const RepresentationPtr& previous = nullptr,
                          const std::shared_ptr<KnownPlanes>& planes = nullptr);

// A style that no image has. It keeps away from the rim of the cloud of s, where R has seen few images and draws badly.
Vector randomStyle(const Representation& representation, Random& random);

// R(s, y) for each s and each of `labels`, a row of labels at a time.
Array drawInStyles(const Model& model, const std::vector<Vector>& styles, const std::vector<int>& labels);

} // namespace disenib
