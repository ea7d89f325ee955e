#pragma once

#include "model/graph/Architecture.h"
#include "model/graph/Graph.h"

#include <QJsonObject>

// The settings and networks of releases 0.1 and 0.2, whose files store weights but no graphs. Stored weights depend on
// every node, so do not change them.
namespace disenib::former {

// The settings are under the names and meanings that they had then, so today's may change freely.
struct RunDescription {
    std::string method;
    bool asPublished = false;
    int batchSize = 0;
    int outerWidth = 0;
    int innerWidth = 0;

    int tSize = 0;
    int tChannels = 0;
    double tSigma = 0;
    double tBound = 0; // the height of the bound on t, or 0 for none
    bool tSimplex = false;

    int sSize = 0;
    int sChannels = 0;
    int sWidth = 0;   // of the layers of E_s and R, or 0 for those of E_t
    std::string pose; // none, strokes or objects
    double reconstructorMomentum = 0;

    int criticWidth = 0;
    int criticRank = 0;   // 0 for one network on s and its partner, joined
    int criticMemory = 0; // in batches
    double criticRate = 0;
    bool criticReadsLabel = false; // in place of t

    Shape input;                // [height, width, channels] of an image, or [features] of a row
    std::vector<Field> columns; // of a table
    int targetSize = 0;
};

// Adds what releases 0.1 and 0.2 meant by each setting that `config` leaves out.
QJsonObject withDefaults(QJsonObject config);

// The settings that are gone. Each has the value at which training still does as it says, given the rest of `config`.
std::map<QString, double> retiredSettings(const QJsonObject& config);

// From a config that has its defaults, and is not migrated. It leaves the data's part empty.
RunDescription descriptionOf(const QJsonObject& config);

inline constexpr double leakySlope = 0.2;

// Dense layers of these `widths`. With `channels` above 0, two convolutions come first.
Graph encoderGraph(const std::string& name, const Shape& input, int channels, const Shape& widths);

// R's layers, from a code to the flat logits of `output`. With `channels` above 0, two convolutions come last.
Graph::Value reconstructorLogits(Graph::Value code, const Shape& output, int channels, Shape widths);

enum class Motion : std::uint8_t { Shear, Widen, Enlarge, Turn, Across, Down, Thicken };

struct PoseDimension {
    Motion motion;
    float amount; // for one standard deviation of the dimension
};

using Pose = std::vector<PoseDimension>;

// Empty for "none". It has no more dimensions than s.
Pose poseNamed(const std::string& name, int sSize);

// The flat logits of an upright picture, moved as the code `u` says for the class `y`.
Graph::Value posedLogits(Graph::Value logits, const Shape& image, const Pose& pose, Graph::Value u, Graph::Value y);

// Throws Error if the layers do not fit together.
Architecture architectureOf(const RunDescription& run);

} // namespace disenib::former
