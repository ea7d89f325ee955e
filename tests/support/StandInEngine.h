#pragma once

#include "model/core/Engine.h"

namespace disenib {

// An engine without LibTorch, for testing what surrounds training. Every weight is the seed plus the sum
// of the learning rates so far, and a rate above 1 makes the loss NaN.
class StandInEngine final : public Engine {
public:
    [[nodiscard]] std::unique_ptr<Trainer> trainer(const Run& run, const Dataset& data) const override;
    [[nodiscard]] std::unique_ptr<Model> model(const Run& run, const State& state) const override;
    [[nodiscard]] Figures evaluate(const Run& run, const Dataset& data, const Progress& progress) const override;
    [[nodiscard]] std::string machine() const override { return "stand-in"; }
};

float weightOf(const State& state);

} // namespace disenib
