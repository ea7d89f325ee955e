#include "model/measuring/Results.h"

#include "model/core/Engine.h"
#include "model/system/Platform.h"

namespace disenib {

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

    AuditMatrix audit;
    for (AuditedCode& code : auditedInputAndCodes(model, run, data, 0)) {
        addCode(audit, std::move(code));
    }
    measureAudit(engine, audit, 0, stage(progress, 0.3, 1));
    for (const AuditRow& row : audit) {
        for (const std::optional<Finding>& finding : row.findings) {
            results.findings[row.code->name].push_back(finding.value_or(Finding()));
        }
    }
    return results;
}

} // namespace disenib
