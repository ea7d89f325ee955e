#pragma once

#include "model/audit/torch/ProbeSearch.h"

// The probes for one column of one code.
namespace disenib {

// The probes refer to the task, so this is never copied or moved. One thread at a time may use it.
class ColumnProbes {
public:
    ColumnProbes(const AuditedCode& code, int column, int seed);
    ColumnProbes(const ColumnProbes&) = delete;
    ColumnProbes& operator=(const ColumnProbes&) = delete;

    [[nodiscard]] const ProbeTask& task() const { return m_task; }
    // Whether each side has the few rows without which no probe can be trained and scored.
    [[nodiscard]] bool hasRows() const;

    // Trains several kinds, and keeps the best.
    void train(const Progress& progress);
    // Trains one small network.
    void trainQuickly(const Progress& progress);

    // `codes` are those of the test rows, with their noise. `clues` are from their round trip, or undefined.
    [[nodiscard]] Finding score(const Tensor& codes, const Tensor& clues) const;

private:
    ProbeTask m_task;
    int m_seed;
    bool m_isNoisy;
    bool m_isLearned;
    Probe m_linear;
    Probe m_best;
};

} // namespace disenib
