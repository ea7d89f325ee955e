#include "model/audit/torch/ColumnProbes.h"

#include "model/kernels/Tensors.h"
#include "model/system/ThreadPool.h"

// The kinds of probe, and which of them a code gets.
namespace disenib {
namespace {

constexpr int leadingInputs = 4; // they get finer ramps

// It keeps the inputs that another probe relied on most, and for the first few of those adds a ramp between each two
// quantiles.
class Ramps {
public:
    // `sample` is [rows, inputs], and `reliance` [inputs].
    Ramps(const Tensor& sample, const Tensor& reliance);

    // From [N, inputs] to [N, kept inputs + ramps]. A ramp rises from -0.5 to 0.5.
    Tensor operator()(const Tensor& x) const;

private:
    Tensor m_keptInputs;
    // For each ramp: the input that it reads, the value at which it starts, and its slope.
    Tensor m_sources;
    Tensor m_starts;
    Tensor m_slopes;
};

// The values that cut a column's distinct values into at most so many equal ranges. A column with only two has none.
std::vector<float> rampEdges(const Tensor& column, std::int64_t mostRanges) {
    const Tensor distinct = std::get<0>(at::_unique(column)); // sorted
    const std::int64_t last = distinct.size(0) - 1;
    if (last < 2) {
        return {};
    }
    const std::int64_t count = std::min(last, mostRanges);
    std::vector<float> edges;
    for (std::int64_t edge = 0; edge <= count; ++edge) {
        edges.push_back(distinct.data_ptr<float>()[edge * last / count]);
    }
    return edges;
}

Ramps::Ramps(const Tensor& sample, const Tensor& reliance) {
    constexpr int mostKeptInputs = 96;
    constexpr std::size_t enoughRamps = 320;
    constexpr int rampsOfALeadingInput = 48;
    constexpr int rampsOfAnotherInput = 20;
    constexpr float leastWidth = 1e-6F;

    m_keptInputs = reliance.argsort(0, /*descending=*/true).slice(0, 0, mostKeptInputs);
    std::vector<std::int64_t> sources;
    std::vector<float> starts;
    std::vector<float> slopes;
    for (std::int64_t rank = 0; rank < m_keptInputs.size(0) && sources.size() < enoughRamps; ++rank) {
        const auto input = m_keptInputs[rank].item<std::int64_t>();
        const int mostRamps = rank < leadingInputs ? rampsOfALeadingInput : rampsOfAnotherInput;
        const std::vector<float> edges = rampEdges(sample.select(1, input), mostRamps);
        for (std::size_t ramp = 0; ramp + 1 < edges.size(); ++ramp) {
            sources.push_back(input);
            starts.push_back(edges[ramp]);
            slopes.push_back(1 / std::max(edges[ramp + 1] - edges[ramp], leastWidth));
        }
    }
    m_sources = at::tensor(sources);
    m_starts = at::tensor(starts);
    m_slopes = at::tensor(slopes);
}

Tensor Ramps::operator()(const Tensor& x) const {
    const Tensor kept = x.gather(1, m_keptInputs.expand({x.size(0), -1}));
    const Tensor ramps = x.gather(1, m_sources.expand({x.size(0), -1}));
    ramps.sub_(m_starts).mul_(m_slopes).clamp_(0, 1).sub_(0.5);
    return at::cat({kept, ramps}, 1);
}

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
    if (task.inputSize <= leadingInputs) { // on spirals, rings and chessboards, this finds as much as the next one does
        return {.name = "deep", .hidden = {64, 64, 64}, .rate = 2e-2, .leastSteps = leastSteps, .mostSteps = 12'000};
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

// The sparse probe chooses the inputs that get ramps, unless there is room for all.
std::vector<Probe> trainOnFewInputs(const ProbeSearch& search, const ProbeTask& task, const at::Generator& draws,
                                    const Progress& progress) {
    std::vector<Probe> probes;
    Tensor reliance = at::ones(task.inputSize);
    if (task.inputSize > leadingInputs) {
        probes.push_back(search.train(sparseRecipe(task), draws, stage(progress, 0, 0.5)));
        reliance = probes.back().reliance;
    }
    const Ramps ramps(search.validationInputs(), reliance);
    probes.push_back(search.train(rampsRecipe(task, ramps), draws, stage(progress, 0.5, 1)));
    return probes;
}

} // namespace

ColumnProbes::ColumnProbes(const AuditedCode& code, int column, int seed)
    : m_task(code, column, seed), m_seed(seed), m_isNoisy(!code.noise.bytes().empty()), m_isLearned(code.isLearned) {}

bool ColumnProbes::hasRows() const {
    return m_task.trainRows.numel() >= 2 && m_task.validationRows.numel() >= 1 && m_task.testRows.numel() >= 3;
}

void ColumnProbes::train(const Progress& progress) {
    ProbeSearch search(m_task, m_isNoisy);
    m_linear = search.train(linearRecipe(m_task), m_task.generator, stage(progress, 0, 0.1));
    m_best = m_linear;
    if (m_task.roomBelow(m_linear.loss) < leastLead) { // no other probe could be chosen
        return;
    }

    constexpr std::int64_t mostOfASmallPicture = 4096; // values
    const bool isLargePicture = m_task.readsPixels() && m_task.inputSize > mostOfASmallPicture;
    Probe deep;
    std::vector<Probe> ofFewInputs;
    std::vector<std::function<void(const Progress&)>> parts;
    parts.emplace_back([&](const Progress& report) {
        const Measuring inThisThread;
        deep = search.train(deepRecipe(m_task, m_isLearned), m_task.generator, report);
    });
    if (!m_isLearned && !isLargePicture) { // no few dimensions of these tell what the others do not
        parts.emplace_back([&](const Progress& report) {
            const Measuring inThisThread;
            ofFewInputs = trainOnFewInputs(search, m_task, generatorFrom({m_seed, Stream::Probe, 1}), report);
        });
    }
    sideBySide(parts, stage(progress, 0.1, 1));

    search.add(m_linear);
    search.add(deep);
    for (const Probe& probe : ofFewInputs) {
        search.add(probe);
    }
    search.blendBestTwo();
    m_best = search.best();
}

void ColumnProbes::trainQuickly(const Progress& progress) {
    m_best = ProbeSearch(m_task, m_isNoisy).train(quickRecipe(), m_task.generator, progress);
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
