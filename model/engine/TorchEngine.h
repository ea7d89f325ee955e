#pragma once

#include "model/run/Engine.h"

// The Engine interface in LibTorch.
namespace disenib {

// Of all code that uses LibTorch, others include only this header. It brings in no LibTorch itself.
class TorchEngine final : public Engine {
public:
    [[nodiscard]] Architecture architecture(const Settings& settings, const Shape& inputShape,
                                            const DataInfo& data) const override;
    [[nodiscard]] Objective objective(const Run& run) const override;
    [[nodiscard]] std::unique_ptr<Trainer> trainer(const Run& run, const Dataset& data, Device device) const override;
    [[nodiscard]] std::unique_ptr<Model> model(const Run& run, const State& state) const override;
    [[nodiscard]] Metrics evaluate(const Run& run, const Dataset& data, const Progress& progress,
                                   const Interim& interim) const override;
    void prepareToEvaluate(const Run& run, const Dataset& data, const Progress& progress) const override;
    [[nodiscard]] Finding probe(const AuditedCode& code, int column, int seed, const Progress& progress) const override;
    [[nodiscard]] Channel channel(double nats, const Progress& progress) const override;
    [[nodiscard]] std::string machine(Device device) const override;
    [[nodiscard]] std::optional<Text> whyNoCuda() const override;
};

} // namespace disenib
