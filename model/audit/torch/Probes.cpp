#include "model/audit/torch/Probes.h"

#include "model/audit/torch/ProbeSearch.h"
#include "model/system/SideBySide.h"

namespace disenib {
namespace {

// The inputs that a probe relied on most, and for the first few of those a ramp between each two quantiles. A network
// reads thresholds from these as a tree would.
std::function<Tensor(const Tensor&)> withRamps(const Tensor& sample, const Tensor& reliance) {
    constexpr std::size_t mostRamps = 320;
    const Tensor chosen = reliance.argsort(0, true).slice(0, 0, 96);
    std::vector<std::int64_t> sources;
    std::vector<float> starts;
    std::vector<float> slopes;
    for (std::int64_t rank = 0; rank < chosen.size(0) && sources.size() < mostRamps; ++rank) {
        const auto input = chosen[rank].item<std::int64_t>();
        const Tensor distinct = std::get<0>(at::_unique(sample.select(1, input)));
        const std::int64_t count =
            distinct.size(0) > 2 ? std::min<std::int64_t>(distinct.size(0) - 1, rank < 4 ? 48 : 20) : 0;
        const auto edge = [&](std::int64_t ramp) {
            return distinct.data_ptr<float>()[ramp * (distinct.size(0) - 1) / count];
        };
        for (std::int64_t ramp = 0; ramp < count; ++ramp) {
            sources.push_back(input);
            starts.push_back(edge(ramp));
            slopes.push_back(1 / std::max(edge(ramp + 1) - edge(ramp), 1e-6F));
        }
    }
    return [chosen, from = at::tensor(sources), start = at::tensor(starts),
            slope = at::tensor(slopes)](const Tensor& x) {
        const Tensor ramps = x.gather(1, from.expand({x.size(0), -1})).sub_(start).mul_(slope).clamp_(0, 1).sub_(0.5);
        return at::cat({x.gather(1, chosen.expand({x.size(0), -1})), ramps}, 1);
    };
}

// The probe that finds most of what a linear one misses. A well-hidden leak shows only after many steps, but with few
// rows a probe overfits long before that.
ProbeRecipe deepRecipe(const AuditedCode& code, const ProbeTask& task, std::int64_t leastSteps) {
    if (task.inputSize > wideCode) {
        return {.name = "deep", .hidden = {256, 128}, .rate = 1e-3, .leastSteps = leastSteps / 8};
    }
    if (code.isLearned) { // on a smooth code, this finds as much as the next one does, in a sixth of the time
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

// The trained probes for one column of a code. They refer to the task, so this is never moved.
struct TrainedProbes {
    TrainedProbes(const AuditedCode& code, int column, int seed)
        : task(code, column, seed), isNoisy(!code.noise.bytes().empty()) {}

    [[nodiscard]] bool hasRows() const {
        return task.trainRows.numel() >= 2 && task.validationRows.numel() >= 1 && task.testRows.numel() >= 3;
    }

    void trainQuickly(const Progress& progress) {
        const ProbeRecipe recipe{
            .name = "deep", .hidden = {128, 128}, .rate = 3e-3, .leastSteps = 300, .mostSteps = 1500};
        best = ProbeSearch(task, isNoisy).train(recipe, progress);
    }

    void train(const AuditedCode& code, const Progress& progress) {
        const std::int64_t leastSteps = std::clamp<std::int64_t>(task.trainRows.size(0) / 10, 300, 5000);
        const double deepEnd = code.isLearned ? 1 : 0.45; // of the progress
        ProbeSearch search(task, isNoisy);
        linear =
            search.train({.name = "linear", .rate = task.inputSize > wideCode ? 2e-3 : 2e-2}, stage(progress, 0, 0.1));
        search.train(deepRecipe(code, task, leastSteps), stage(progress, 0.1, deepEnd));
        if (!code.isLearned) {
            const Probe sparse = search.train({.name = "sparse",
                                               .hidden = {64, 64},
                                               .rate = 4e-3,
                                               .leastSteps = std::max<std::int64_t>(leastSteps / 3, 600),
                                               .sparsity = 0.06},
                                              stage(progress, deepEnd, 0.75));
            search.train({.name = "ramps",
                          .hidden = {96, 64},
                          .leastSteps = leastSteps / 5,
                          .sparsity = 0.03,
                          .prepare = withRamps(search.validationInputs(), sparse.reliance)},
                         stage(progress, 0.75, 1));
        }
        search.blendBestTwo();
        best = search.best();
    }

    // `codes` are those of the test rows, with their noise. `clues` are from their round trip, or undefined.
    [[nodiscard]] Finding score(const Tensor& codes, const Tensor& clues) const {
        const Tensor inputs = task.standardised(codes);
        const Tensor outputs = best.read(inputs);
        Finding finding = task.score(outputs);
        finding.probe = best.name;
        if (clues.defined()) {
            if (const Finding aided = task.score(outputs, clues); aided.nats > finding.nats + leastLead) {
                finding = aided;
                finding.probe = best.name + "+round_trip";
            }
        }
        if (linear.read) {
            finding.linearNats = task.score(linear.read(inputs)).nats;
        }
        return finding;
    }

    ProbeTask task;
    bool isNoisy;
    Probe linear;
    Probe best;
};

// Where each of `some` stands in `all`. Both are I64 rows, and the result is too.
Tensor placesAmong(const Tensor& some, const Tensor& all) {
    const Tensor placeOfRow = at::zeros(all.max().item<std::int64_t>() + 1, at::kLong);
    return placeOfRow.index_copy_(0, all, at::arange(all.size(0))).index_select(0, some);
}

} // namespace

Finding probeColumn(const AuditedCode& code, int column, const ProbeOptions& options, const Progress& progress) {
    const Measuring measuring;
    TrainedProbes probes(code, column, options.seed);
    if (!probes.hasRows()) {
        return {.testCount = static_cast<double>(probes.task.testRows.numel())};
    }
    const Tensor testCodes = probes.task.noisyCodes(probes.task.testRows);
    if (options.isQuick) {
        probes.trainQuickly(progress);
        return probes.score(testCodes, {});
    }

    std::vector<std::function<void(const Progress&)>> parts{[&](const Progress& report) {
        const Measuring inThisThread;
        probes.train(code, report);
    }};
    Tensor clues;
    if (code.roundTrip && column == 0 && !code.fields[column].isNumber()) {
        parts.emplace_back([&](const Progress& report) {
            const Measuring inThisThread;
            clues = view(code.roundTrip(toArray(testCodes), report)).clone();
        });
    }
    // A probe that learns from new rows may find what the others cannot.
    std::optional<TrainedProbes> ofNewRows;
    if (code.isFittedToRows && column == 0) {
        parts.emplace_back([&](const Progress& report) {
            const Measuring inThisThread;
            AuditedCode newRows = code;
            newRows.splits[column] = withinTestRows(*code.splits[column], options.seed);
            if (ofNewRows.emplace(newRows, column, options.seed).hasRows()) {
                ofNewRows->train(code, report);
            }
        });
    }
    sideBySide(parts, progress);

    Finding finding = probes.score(testCodes, clues);
    if (!finding.isFound() && !probes.task.hasEnoughRows(finding.testCount)) {
        finding = {.testCount = finding.testCount}; // unknown, since so few rows could hide much
    }
    if (ofNewRows && ofNewRows->hasRows()) {
        const Tensor places = placesAmong(ofNewRows->task.testRows, probes.task.testRows);
        const Tensor ownClues = clues.defined() ? clues.index_select(0, places) : Tensor();
        Finding other = ofNewRows->score(testCodes.index_select(0, places), ownClues);
        if (other.isFound() && (std::isnan(finding.nats) || other.nats > finding.nats)) {
            return other;
        }
    }
    return finding;
}

} // namespace disenib
