#pragma once

#include "model/audit/Audit.h"
#include "model/run/Objective.h"
#include "model/run/Run.h"

// The interfaces behind which LibTorch does all the work on tensors.
namespace disenib {

enum class Device : std::uint8_t { Cpu, Cuda };

// docs/method.md says how the two differ. Figures under one never compare with figures under the other.
enum class Protocol : std::uint8_t { Standard, Authors };

struct Codes {
    Array t; // F32 [N, t_size], noiseless
    Array s; // F32 [N, s_size], noiseless. A baseline's is empty.
};

struct Attack {
    enum class Kind : std::uint8_t { Fgsm, Pgd };
    Kind kind = Kind::Fgsm;
    double epsilon = 0; // on the protocol's own pixel scale
    Protocol protocol = Protocol::Standard;

    // For pixels in [0, 1]. The authors' span [-1, 1].
    [[nodiscard]] double pixelEpsilon() const { return epsilon / (protocol == Protocol::Authors ? 2 : 1); }
    bool operator==(const Attack&) const = default;
};

// Frozen networks. Any thread may call them. `inputs` is as in Samples. Images may also be F32 in [0, 1].
class Model {
public:
    virtual ~Model() = default;
    [[nodiscard]] virtual Codes encode(const Array& inputs) const = 0;
    // s alone, for inputs whose classes are known. Beside a class map, s depends on the class that is read.
    [[nodiscard]] virtual Array encodeS(const Array& inputs, const std::vector<int>& classes) const = 0;
    // The standard deviation of the noise on t, F32 [N, t_size].
    [[nodiscard]] virtual Array noiseOfT(const Array& inputs) const = 0;
    // D at the noiseless t, F32 [N, classes]. The authors' protocol samples a baseline's t.
    [[nodiscard]] virtual Array logits(const Array& inputs, Protocol protocol = Protocol::Standard) const = 0;
    // p = softmax(D(t)), F32 [N, classes], or the number in its own units, F32 [N, 1].
    [[nodiscard]] virtual Array predict(const Array& t) const = 0;
    // R(s, y), as Samples::inputs. `y` is I32 indices of classes or quantiles, or F32 as predict() gives.
    [[nodiscard]] virtual Array reconstruct(const Array& s, const Array& y) const = 0;
    // How each s changes when it is drawn as each class and encoded again, F32 [N, classes, clues].
    [[nodiscard]] virtual Array roundTrip(const Array& s, const Progress& progress) const = 0;

    // Accuracy, I(T;Y) and I(X;T).
    [[nodiscard]] virtual Metrics information(const Samples& images, Protocol protocol,
                                              const Progress& progress) const = 0;
    // F32 pixels. PGD gives the first point that is misclassified, or else its last.
    [[nodiscard]] virtual Array attacked(const Samples& images, const Attack& attack,
                                         const Progress& progress) const = 0;
    // ODIN's, F64 [N]. A low one marks an outlier.
    [[nodiscard]] virtual Array familiarity(const Array& inputs, Protocol protocol) const = 0;
};

// Live networks and their optimisers. One thread owns a trainer.
class Trainer {
public:
    virtual ~Trainer() = default;
    virtual void update(const Schedule& schedule) = 0;
    [[nodiscard]] virtual Metrics measure(const Samples& heldOut) = 0;
    [[nodiscard]] virtual State state() const = 0;
    [[nodiscard]] virtual State snapshot() const = 0;
};

// Gets the full metrics so far, on any thread. The slower ones are still missing, and the leak is a quick estimate.
using Interim = std::function<void(const Metrics&)>;

// What the program's estimators make of a Gaussian channel, in nats.
struct ChannelEstimate {
    double truth;
    double lower; // the two bounds on I(X;T)
    double upper;
    double critic;
};
using Channel = std::function<ChannelEstimate(int sampleCount, const Progress&)>;

// All that needs tensors. Only the program's entry point names the LibTorch implementation.
class Engine {
public:
    virtual ~Engine() = default;
    // The networks of the settings' method, for this data. `inputShape` is as Samples::inputShape() gives it.
    [[nodiscard]] virtual Architecture architecture(const Settings& settings, const Shape& inputShape,
                                                    const DataInfo& data) const = 0;
    // What the run minimises in the update after its last step.
    [[nodiscard]] virtual Objective objective(const Run& run) const = 0;
    // Continues from run.state, or starts from the seed.
    [[nodiscard]] virtual std::unique_ptr<Trainer> trainer(const Run& run, const Dataset& data,
                                                           Device device) const = 0;
    [[nodiscard]] virtual std::unique_ptr<Model> model(const Run& run, const State& state) const = 0;
    [[nodiscard]] virtual Metrics evaluate(const Run& run, const Dataset& data, const Progress& progress,
                                           const Interim& interim) const = 0;
    // Does ahead of time the part of evaluate() that depends on the data alone.
    virtual void prepareToEvaluate(const Run& run, const Dataset& data, const Progress& progress) const = 0;
    // What can be read of one of the code's columns.
    [[nodiscard]] virtual Finding probe(const AuditedCode& code, int column, int seed,
                                        const Progress& progress) const = 0;
    // A channel that carries so many nats, with a critic that has been trained on it.
    [[nodiscard]] virtual Channel channel(double nats, const Progress& progress) const = 0;

    // The build and processor. Where two descriptions are equal, a plan gives the same weights.
    [[nodiscard]] virtual std::string machine(Device device) const = 0;
    [[nodiscard]] virtual std::optional<Text> whyNoCuda() const = 0;
};

} // namespace disenib
