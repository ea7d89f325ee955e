#pragma once

#include "model/audit/torch/ProbeTask.h"
#include "model/audit/torch/Scores.h"

// Trains probes, and chooses among them.
namespace disenib {

inline constexpr std::int64_t wideCode = 64; // a code with more dimensions gets other probes
inline constexpr double leastLead = 0.003;   // nats, by which a probe must beat a simpler one

// One kind of probe, and how it trains.
struct ProbeRecipe {
    const char* name;
    Shape hidden;          // the widths of its hidden layers
    bool isSmooth = false; // SiLU in place of ReLU
    double rate = 2e-3;
    int batchSize = 256;
    std::int64_t leastSteps = 100;
    int mostSteps = 4000;
    int mostStepsToACheck = 400;
    double sparsity = 0; // how hard each input's weights are pulled to 0 together
    std::function<Tensor(const Tensor&)> prepare = std::identity();
};

struct Probe {
    std::string name;
    Classifier read;
    Tensor validationOutputs;
    double loss = INFINITY; // on the validation rows
    Tensor reliance;        // on each input
};

// Trains probes on one task, and keeps the best. Its probes refer to the task.
class ProbeSearch {
public:
    ProbeSearch(const ProbeTask& task, bool isNoisy);

    // The probe trains until the validation rows stop improving, and is the best that it was there. Several may
    // train at once.
    [[nodiscard]] Probe train(const ProbeRecipe& recipe, const at::Generator& draws, const Progress& progress) const;
    void add(const Probe& probe);
    // Two probes err differently, so their mean often beats both.
    void blendBestTwo();

    [[nodiscard]] const Probe& best() const { return m_best; }
    [[nodiscard]] const Tensor& validationInputs() const { return m_validationInputs; }

private:
    [[nodiscard]] Probe calibrated(const std::string& name, const Classifier& read, const Tensor& outputs) const;
    void keepIfBest(const Probe& probe);

    const ProbeTask& m_task;
    Tensor m_validationRows;
    Tensor m_validationInputs;
    std::vector<Probe> m_tried;
    Probe m_best;
};

} // namespace disenib
