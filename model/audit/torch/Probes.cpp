#include "model/audit/torch/Probes.h"

#include "model/audit/torch/ColumnProbes.h"
#include "model/system/ThreadPool.h"

// Runs the probes and the round trip of one column side by side, and picks the finding.
namespace disenib {
namespace {

// Where each of `some` stands in `all`. Both are I64 rows, and the result is too.
Tensor placesAmong(const Tensor& some, const Tensor& all) {
    const Tensor placeOfRow = at::zeros(all.max().item<std::int64_t>() + 1, at::kLong);
    placeOfRow.index_copy_(0, all, at::arange(all.size(0)));
    return placeOfRow.index_select(0, some);
}

// A class map was fitted to the training rows, so probes that learn from some of the test rows may find more. Null
// where those are too few.
std::unique_ptr<ColumnProbes> trainOnNewRows(AuditedCode code, int column, int seed, const Progress& progress) {
    code.splits[column] = withinTestRows(*code.splits[column], seed);
    auto probes = std::make_unique<ColumnProbes>(code, column, seed);
    if (!probes->hasRows()) {
        return nullptr;
    }
    probes->train(progress);
    return probes;
}

// `codes` and `clues` are of `allRows`, of which these probes are scored on a part.
Finding scoreOnOwnRows(const ColumnProbes& probes, const Tensor& allRows, const Tensor& codes, const Tensor& clues) {
    const Tensor places = placesAmong(probes.task().testRows, allRows);
    const Tensor ownClues = clues.defined() ? clues.index_select(0, places) : Tensor();
    return probes.score(codes.index_select(0, places), ownClues);
}

} // namespace

Finding probeColumn(const AuditedCode& code, int column, const ProbeOptions& options, const Progress& progress) {
    const Measuring measuring;
    ColumnProbes probes(code, column, options.seed);
    const ProbeTask& task = probes.task();
    if (!probes.hasRows()) {
        return {.testCount = static_cast<double>(task.testRows.numel())};
    }
    const Tensor testCodes = task.noisyCodes(task.testRows, task.generator);
    if (options.isQuick) {
        probes.trainQuickly(progress);
        return probes.score(testCodes, {});
    }

    const bool isTarget = column == 0;
    Tensor clues;
    std::unique_ptr<ColumnProbes> ofNewRows;
    std::vector<std::function<void(const Progress&)>> parts;
    parts.emplace_back([&](const Progress& report) {
        const Measuring inThisThread;
        probes.train(report);
    });
    if (isTarget && code.roundTrip && !code.fields[column].isNumber()) {
        parts.emplace_back([&](const Progress& report) {
            const Measuring inThisThread;
            clues = view(code.roundTrip(toArray(testCodes), report)).clone();
        });
    }
    if (isTarget && code.isFittedToRows) {
        parts.emplace_back([&](const Progress& report) {
            const Measuring inThisThread;
            ofNewRows = trainOnNewRows(code, column, options.seed, report);
        });
    }
    sideBySide(parts, progress);

    Finding finding = probes.score(testCodes, clues);
    if (!finding.isFound() && !task.hasEnoughRows(finding.testCount)) {
        finding = {.testCount = finding.testCount}; // unknown, since so few rows could hide much
    }
    if (ofNewRows) {
        Finding other = scoreOnOwnRows(*ofNewRows, task.testRows, testCodes, clues);
        if (other.isFound() && (std::isnan(finding.nats) || other.nats > finding.nats)) {
            return other;
        }
    }
    return finding;
}

} // namespace disenib
