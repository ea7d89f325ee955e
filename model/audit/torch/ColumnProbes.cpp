#include "model/audit/torch/ColumnProbes.h"

#include "model/audit/torch/Ramps.h"

// The kinds of probe, and which of them a code gets.
namespace disenib {
namespace {

// A well-hidden leak shows only after many steps, but with few rows a probe overfits long before that.
std::int64_t patientSteps(const ProbeTask& task) {
    constexpr int rowsForAStep = 10;
    return std::clamp<std::int64_t>(task.trainRows.size(0) / rowsForAStep, 300, 5000);
}

ProbeRecipe quickRecipe() {
    return {.name = "deep", .hidden = {128, 128}, .rate = 3e-3, .leastSteps = 300, .mostSteps = 1500};
}

ProbeRecipe linearRecipe(const ProbeTask& task) {
    return {.name = "linear", .rate = task.inputSize > wideCode ? 2e-3 : 2e-2};
}

// It finds most of what a linear probe misses.
ProbeRecipe deepRecipe(const ProbeTask& task, bool isLearnedCode) {
    const std::int64_t leastSteps = patientSteps(task);
    if (task.inputSize > wideCode) {
        return {.name = "deep", .hidden = {256, 128}, .rate = 1e-3, .leastSteps = leastSteps / 8};
    }
    if (isLearnedCode) { // on a smooth code, this finds as much as the next one does, in a sixth of the time
        return {.name = "deep",
                .hidden = {128, 128, 128},
                .isSmooth = true,
                .rate = 5e-3,
                .batchSize = 512,
                .leastSteps = leastSteps / 10,
                .mostSteps = 6000,
                .mostStepsToACheck = 80};
    }
    return {.name = "deep", .hidden = {256, 256, 256}, .leastSteps = leastSteps, .mostSteps = 12'000};
}

// For a column that only a few of the inputs tell.
ProbeRecipe sparseRecipe(const ProbeTask& task) {
    const std::int64_t leastSteps = std::max<std::int64_t>(patientSteps(task) / 3, 600);
    return {.name = "sparse", .hidden = {64, 64}, .rate = 4e-3, .leastSteps = leastSteps, .sparsity = 0.06};
}

ProbeRecipe rampsRecipe(const ProbeTask& task, const Ramps& ramps) {
    const std::int64_t leastSteps = patientSteps(task) / 5;
    return {.name = "ramps", .hidden = {96, 64}, .leastSteps = leastSteps, .sparsity = 0.03, .prepare = ramps};
}

} // namespace

ColumnProbes::ColumnProbes(const AuditedCode& code, int column, int seed)
    : m_task(code, column, seed), m_isNoisy(!code.noise.bytes().empty()), m_isLearned(code.isLearned) {}

bool ColumnProbes::hasRows() const {
    return m_task.trainRows.numel() >= 2 && m_task.validationRows.numel() >= 1 && m_task.testRows.numel() >= 3;
}

void ColumnProbes::train(const Progress& progress) {
    const double deepEnd = m_isLearned ? 1 : 0.45; // of the progress
    ProbeSearch search(m_task, m_isNoisy);
    m_linear = search.train(linearRecipe(m_task), stage(progress, 0, 0.1));
    search.train(deepRecipe(m_task, m_isLearned), stage(progress, 0.1, deepEnd));
    if (!m_isLearned) {
        const Probe sparse = search.train(sparseRecipe(m_task), stage(progress, deepEnd, 0.75));
        const Ramps ramps(search.validationInputs(), sparse.reliance);
        search.train(rampsRecipe(m_task, ramps), stage(progress, 0.75, 1));
    }
    search.blendBestTwo();
    m_best = search.best();
}

void ColumnProbes::trainQuickly(const Progress& progress) {
    m_best = ProbeSearch(m_task, m_isNoisy).train(quickRecipe(), progress);
}

Finding ColumnProbes::score(const Tensor& codes, const Tensor& clues) const {
    const Tensor inputs = m_task.standardised(codes);
    const Tensor outputs = m_best.read(inputs);
    Finding finding = m_task.score(outputs);
    finding.probe = m_best.name;
    if (clues.defined()) {
        const Finding aided = m_task.score(outputs, clues);
        if (aided.nats > finding.nats + leastLead) {
            finding = aided;
            finding.probe = m_best.name + "+round_trip";
        }
    }
    if (m_linear.read) {
        const Finding linear = m_task.score(m_linear.read(inputs));
        if (linear.isFound() &&
            linear.nats > finding.nats + leastLead) { // a few validation rows have misled the choice
            finding = linear;
            finding.probe = m_linear.name;
        }
        finding.linearNats = linear.nats;
    }
    return finding;
}

} // namespace disenib
