#pragma once

#include "model/run/Engine.h"

#include <atomic>

// Stand-ins for the engine and its models.
namespace disenib {

// An engine without LibTorch, for testing what surrounds training. Every weight is the seed plus the sum
// of the learning rates so far, and a rate above 1 makes the loss NaN.
class StandInEngine final : public Engine {
public:
    mutable std::atomic<int> trainersMade = 0;

    [[nodiscard]] Architecture architecture(const Settings& settings, const Shape& inputShape,
                                            const DataInfo& data) const override;
    [[nodiscard]] Objective objective(const Run& /*run*/) const override { return {}; }
    [[nodiscard]] std::unique_ptr<Trainer> trainer(const Run& run, const Dataset& data, Device device) const override;
    [[nodiscard]] std::unique_ptr<Model> model(const Run& run, const State& state) const override;
    [[nodiscard]] Metrics evaluate(const Run& run, const Dataset& data, const Progress& progress,
                                   const Interim& interim) const override;
    void prepareToEvaluate(const Run& /*run*/, const Dataset& /*data*/, const Progress& /*progress*/) const override {}
    [[nodiscard]] Finding probe(const AuditedCode& /*code*/, int /*column*/, int /*seed*/,
                                const Progress& /*progress*/) const override {
        return {};
    }
    [[nodiscard]] Channel channel(double /*nats*/, const Progress& /*progress*/) const override { return {}; }
    [[nodiscard]] std::string machine(Device /*device*/) const override {
        return "disenib " DISENIB_VERSION ", stand-in";
    }
    [[nodiscard]] std::optional<Text> whyNoCuda() const override { return std::nullopt; }
};

// The one value that all of a stand-in's weights have.
float weightOf(const State& state);

// For stand-ins that are never evaluated.
class UntestedModel : public Model {
public:
    [[nodiscard]] Array encodeS(const Array& /*pixels*/, const std::vector<int>& /*classes*/) const override {
        return {};
    }
    [[nodiscard]] Array noiseOfT(const Array& /*pixels*/) const override { return {}; }
    [[nodiscard]] Array roundTrip(const Array& /*s*/, const Progress& /*progress*/) const override { return {}; }
    [[nodiscard]] Array logits(const Array& /*pixels*/, Protocol /*protocol*/) const override { return {}; }
    [[nodiscard]] Metrics information(const Samples& /*images*/, Protocol /*protocol*/,
                                      const Progress& /*progress*/) const override {
        return {};
    }
    [[nodiscard]] Array attacked(const Samples& /*images*/, const Attack& /*attack*/,
                                 const Progress& /*progress*/) const override {
        return {};
    }
    [[nodiscard]] Array familiarity(const Array& /*pixels*/, Protocol /*protocol*/) const override { return {}; }
};

} // namespace disenib
