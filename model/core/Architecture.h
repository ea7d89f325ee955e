#pragma once

#include "model/core/Network.h"
#include "model/core/Samples.h"
#include "model/core/Settings.h"

namespace disenib {

// One network of a method, as plain data. LibTorch runs it, and a run file is checked against it.
struct Network {
    std::map<std::string, Layers> parts;
    Shapes extraWeights; // those of no layer
    double momentum = 0.9;
    double rateScale = 1; // of the run's learning rate
    double fixedRate = 0; // above 0 for an estimator, which keeps this rate and is in no snapshot
    int updatesInAStep = 1;

    [[nodiscard]] Shapes shapes() const;
};

// A method's networks, by name.
struct Architecture {
    Architecture(const Settings& settings, const Shape& inputShape, const DataInfo& data);

    std::map<std::string, Network> networks;

    [[nodiscard]] Shapes weightShapes() const;
    [[nodiscard]] Shapes snapshotShapes() const;
    [[nodiscard]] Shapes optimiserShapes() const;
};

// The stride of a first convolution, such that a second of stride 2 leaves maps of at most 8x8.
std::int64_t firstStride(const Shape& image);
Shape mapsOf(const Shape& image, int channels); // after those two

inline constexpr const char* logNoiseName = "encoder_t_noise.log_sigma";
inline constexpr const char* poseLayerName = "reconstructor_pose";
inline constexpr const char* criticMemoryName = "critic_memory.codes"; // stored with the weights, and never trained
inline constexpr double simplexSharpness = 2; // a sure image sits in its corner, and a doubtful one does not

// A snapshot has a byte for each weight, and a scale for each row: weight = (byte - snapshotZero) * scale.
inline constexpr int snapshotZero = 128;
inline constexpr const char* snapshotScale = ".scale"; // after its weight's name
Shape scaleShapeOf(const Shape& weight);

// Adam's two running averages are named with these in front of their weight's name.
inline constexpr const char* firstMoment = "m.";
inline constexpr const char* secondMoment = "v.";

} // namespace disenib
