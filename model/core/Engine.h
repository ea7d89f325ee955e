#pragma once

#include "model/core/Progress.h"
#include "model/core/Run.h"

namespace disenib {

struct Codes {
    Array t; // F32 [N, t_size], noiseless
    Array s; // F32 [N, s_size], noiseless
};

// Frozen networks. Any thread may call them.
class Model {
public:
    virtual ~Model() = default;
    [[nodiscard]] virtual Codes encode(const Array& pixels) const = 0;
    // p = softmax(D(t) / temperature), F32 [N, classes].
    [[nodiscard]] virtual Array classify(const Array& t, double temperature) const = 0;
    // R(s, y) as U8 [N, height, width, channels]. `y` is I32 class indices or F32 probabilities.
    [[nodiscard]] virtual Array reconstruct(const Array& s, const Array& y) const = 0;
};

// Live networks and their optimisers. One thread owns a trainer.
class Trainer {
public:
    virtual ~Trainer() = default;
    // Makes one update, and returns its loss.
    virtual double update(const Settings& scheduled) = 0;
    [[nodiscard]] virtual Metrics measure(const ImageSet& heldOut) const = 0;
    [[nodiscard]] virtual State state() const = 0;
    [[nodiscard]] virtual State snapshot() const = 0;
};

// All that needs tensors. Only the program's entry point names the LibTorch implementation.
class Engine {
public:
    virtual ~Engine() = default;
    // Continues from run.state, or starts from the seed.
    [[nodiscard]] virtual std::unique_ptr<Trainer> trainer(const Run& run, const Dataset& data) const = 0;
    [[nodiscard]] virtual std::unique_ptr<Model> model(const Run& run, const State& state) const = 0;
    [[nodiscard]] virtual Figures evaluate(const Run& run, const Dataset& data, const Progress& progress) const = 0;
    // Equal descriptions give equal weights from equal plans.
    [[nodiscard]] virtual std::string machine() const = 0;
};

} // namespace disenib
