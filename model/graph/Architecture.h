#pragma once

#include "model/core/Samples.h"
#include "model/core/Settings.h"
#include "model/graph/Graph.h"

// A run's networks, and the names of their weights.
namespace disenib {

// The names that networks have in a run. Their weights' names start with these too.
struct Net {
    static constexpr const char* encoderT = "encoder_t";
    static constexpr const char* components = "components"; // of the image, which E_s may read in place of its pixels
    static constexpr const char* encoderS = "encoder_s";
    static constexpr const char* averageS = "average_s"; // a running average of E_s
    static constexpr const char* decoder = "decoder";
    static constexpr const char* reconstructor = "reconstructor";
    static constexpr const char* critic = "critic";
    static constexpr const char* map = "map";
    static constexpr const char* centres = "centres"; // of each class in t
    static constexpr const char* probe = "probe";
    static constexpr const char* noiselessProbe = "noiseless_probe";
};

// One network of a method, and how it learns.
struct Network {
    // The loss terms train a Model. The class map and an Estimator each learn from a loss of their own, at their own
    // rate. An Estimator is in no snapshot, and only a probe's rate falls. What is set from the data counts as a Map.
    enum class Role : std::uint8_t { Model, Map, Estimator };

    // Most have one, "layers". R may have a "clip" for what is shown. E_t may have a "bound" for its means, and a
    // "deviation" that makes VIB's noise of its other outputs, in place of a softplus.
    std::map<std::string, Graph> parts;
    Shapes extraWeights; // those of no layer
    Role role = Role::Model;
    double rate = 1;              // a Model's is a share of the run's learning rate
    double momentum = 0.9;        // Adam's β₁
    double squareMomentum = 0.99; // and its β₂
    double lastShare = 1;         // of the schedule, after which it is done
    int updatesInAStep = 1;

    [[nodiscard]] Shapes shapes() const;

    bool operator==(const Network&) const = default;
};

// A run's networks, by name. The run stores them, so opening it applies no rule.
struct Architecture {
    std::map<std::string, Network> networks;

    [[nodiscard]] const Graph& part(const std::string& network, const std::string& name = "layers") const {
        return networks.at(network).parts.at(name);
    }
    [[nodiscard]] bool has(const std::string& network, const std::string& part = "layers") const;
    [[nodiscard]] bool hasMap() const { return networks.contains(Net::map); }
    // Whether it can lower I(S;T) by upper bounds.
    [[nodiscard]] bool hasBounds() const { return hasMap() || networks.contains(Net::centres); }
    [[nodiscard]] bool boundsT() const { return has(Net::encoderT, "bound"); }
    // The encoder whose codes are shown and measured. Beside a class map, it is a running average of E_s.
    [[nodiscard]] const char* shownEncoderOfS() const {
        return networks.contains(Net::averageS) ? Net::averageS : Net::encoderS;
    }
    [[nodiscard]] Shapes weightShapes() const;
    [[nodiscard]] Shapes snapshotShapes() const;
    [[nodiscard]] Shapes optimiserShapes() const;

    // The whole model, for the exports. One takes the features to D's outputs, t and s, joined. The other takes s and y
    // to the features. For a `look` that is negated, both negate the pixels, so that they are as the user gave them.
    [[nodiscard]] Graph encoder(const Look& look = {}) const;
    [[nodiscard]] Graph reconstructor(const Look& look = {}) const;

    bool operator==(const Architecture&) const = default;
};

inline constexpr const char* logNoiseName = "encoder_t_noise.log_sigma";
inline constexpr const char* poseLayerName = "reconstructor_pose";
// Of an R that paints photographs: each class's scales and shifts, the layer that paints, and each class's picture.
inline constexpr const char* classLayerName = "reconstructor_class";
inline constexpr const char* paintLayerName = "reconstructor.4";
inline constexpr const char* pictureLayerName = "reconstructor_picture";
// These are stored with the weights, and never trained. The first two hold the codes of recent batches.
inline constexpr const char* criticMemoryName = "critic_memory.codes";
inline constexpr const char* mapMemoryName = "map_memory.codes";
inline constexpr const char* mapMomentsName = "map_moments.sums";
inline constexpr const char* memorySuffix = "_memory.codes";      // of those two, and after a probe's name
inline constexpr const char* singularVectorSuffix = ".direction"; // after the name of a spectrally normalised weight

// A snapshot has a byte for each weight, and a scale for each row: weight = (byte - 128) * scale.
inline constexpr const char* snapshotScale = ".scale"; // after its weight's name
Shape scaleShapeOf(const Shape& weight);
// The bytes and the scales of F32 `weights`. Each scale serves an equal share of them, in order.
std::pair<Array, Array> quantised(const Array& weights, const Shape& scaleShape);
// Empty if the two do not fit each other.
Array dequantised(const Array& bytes, const Array& scales);

// False for the weights that no gradient reaches, and that the optimiser keeps nothing for.
bool isTrained(const std::string& weight);
// Adam's two running averages are named with these in front of their weight's name.
inline constexpr const char* firstMoment = "m.";
inline constexpr const char* secondMoment = "v.";

} // namespace disenib
