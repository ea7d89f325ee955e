#include "model/measuring/Results.h"

#include "model/measuring/Auditing.h"
#include "model/run/Engine.h"
#include "model/system/Platform.h"

// Attacks, tests and audits a finished run.
namespace disenib {
namespace {

std::map<std::string, std::vector<Finding>> findingsByCode(const Engine& engine,
                                                           const std::shared_ptr<const Model>& model, const Run& run,
                                                           const Dataset& data, const Progress& progress) {
    constexpr int seed = 0;
    AuditMatrix audit;
    for (AuditedCode& code : auditedInputAndCodes(model, run, data, seed)) {
        addCode(audit, std::move(code));
    }
    measureAudit(engine, audit, seed, progress);
    std::map<std::string, std::vector<Finding>> findings;
    for (const AuditRow& row : audit) {
        for (const std::optional<Finding>& finding : row.findings) {
            findings[row.code->name].push_back(finding.value_or(Finding()));
        }
    }
    return findings;
}

} // namespace

Results measureResults(const Engine& engine, const Run& run, const Dataset& data, const Progress& progress) {
    const std::shared_ptr<const Model> model = engine.model(run, *run.state);
    const Samples heldOut = run.liveSample();
    Results results;
    for (const double epsilon : attackStrengths) {
        results.attacks.push_back(
            robustnessOf(*model, heldOut, epsilon, Protocol::Standard, usableCores(), stage(progress, 0, 0)));
    }
    const Array noise = noiseImages(heldOut.inputs.shape(), Protocol::Standard);
    results.noiseDetection = detectOutliers(*model, heldOut.inputs, noise, Protocol::Standard);
    results.generalisation = generalisationOf(*model, run, data, stage(progress, 0.2, 0.3));

    results.findings = findingsByCode(engine, model, run, data, stage(progress, 0.3, 1));
    return results;
}

} // namespace disenib
