#include "model/measuring/Auditing.h"

#include "model/system/ThreadPool.h"

#include <mutex>

// Encodes a run's data for the audit, and fills the audit's matrix with findings.
namespace disenib {

std::vector<AuditedCode> namedCodes(const Run& run, const AuditedCode& rows) {
    const Settings& settings = run.plan.initial();
    std::vector<std::string> names{"t"};
    if (settings.has(Needs::S)) {
        names.emplace_back("s");
    }
    if (settings.has(Needs::S) && settings.sSigma > 0) {
        names.emplace_back("s_noiseless");
    }
    std::vector<AuditedCode> codes;
    for (const std::string& name : names) {
        codes.push_back(rows);
        codes.back().name = name;
    }
    return codes;
}

std::vector<AuditedCode> auditedInputAndCodes(const std::shared_ptr<const Model>& model, const Run& run,
                                              const Dataset& data, int seed) {
    const Settings& settings = run.plan.initial();
    const Array inputs = joined(data.train.inputs, data.test.inputs);
    const AuditedCode input = auditedInput(data, seed);
    const Codes encoded = model->encode(inputs);
    std::vector<AuditedCode> codes{input};
    for (AuditedCode& code : namedCodes(run, input)) {
        code.isLearned = true;
        if (code.name == "t") {
            code.values = encoded.t;
            const bool noiseVaries = settings.tNoise() == Noise::PerImage;
            code.noise = model->noiseOfT(noiseVaries ? inputs : inputs.rows(0, 1));
        } else {
            code.values = encoded.s;
            code.isFittedToRows = run.architecture->hasMap();
            code.roundTrip = std::bind_front(&Model::roundTrip, model);
        }
        if (code.name == "s" && settings.sSigma > 0) {
            code.setNoise(settings.sSigma);
        }
        codes.push_back(std::move(code));
    }
    return codes;
}

void measureAudit(const Engine& engine, AuditMatrix& audit, int seed, const Progress& progress,
                  const std::function<void()>& advanced) {
    std::mutex mutex; // guards `audit` and `advanced`
    std::vector<std::function<void(const Progress&)>> cells;
    for (AuditRow& row : audit) {
        for (int column = 0; column < std::ssize(row.findings); ++column) {
            if (row.findings[column]) {
                continue;
            }
            cells.emplace_back([&, column](const Progress& report) {
                Finding finding = engine.probe(*row.code, column, seed, report);
                const std::scoped_lock lock(mutex);
                row.findings[column] = std::move(finding);
                if (advanced) {
                    advanced();
                }
            });
        }
    }
    std::ranges::reverse(cells); // s is wanted most, and the wide input takes longest
    sideBySide(cells, progress);
}

} // namespace disenib
