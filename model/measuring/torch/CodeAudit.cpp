#include "model/measuring/torch/CodeAudit.h"

#include "model/audit/torch/Probes.h"
#include "model/measuring/torch/RoundTrip.h"

// Hands a run's codes to the audit's probes.
namespace disenib {
namespace {

AuditedCode learnedCode(const AuditedCode& rows, const Array& values, double sigma) {
    AuditedCode code = rows;
    code.values = values;
    code.isLearned = true;
    if (sigma > 0) {
        code.setNoise(sigma);
    }
    return code;
}

// R² of a number, or else the accuracy.
double quickScore(const AuditedCode& code, int attribute, bool isNumber, const Progress& progress) {
    const int column = attribute + 1; // the target comes first
    const Finding finding = probeColumn(code, column, {.isQuick = true}, progress);
    return isNumber ? finding.r2 : finding.accuracy;
}

} // namespace

Finding auditTargetInS(const Networks& networks, const RunCodes& codes, double sigma, const Progress& progress) {
    AuditedCode code = learnedCode(codes.rows, codes.s, sigma);
    code.isFittedToRows = networks.architecture->hasMap();
    code.roundTrip = [&networks](const Array& s, const Progress& report) {
        return toArray(roundTripClues(networks, view(s), report));
    };
    return probeColumn(code, /*column=*/0, {}, progress);
}

void scoreAttributes(const Networks& networks, const Dataset& data, const RunCodes& codes,
                     const std::function<void(const AttributeScore&)>& report, const Progress& progress) {
    constexpr int mostAttributes = 8; // "disenib audit" measures them all
    const int count = std::min(static_cast<int>(data.info.attributes.size()), mostAttributes);
    const AuditedCode t = learnedCode(codes.rows, codes.t, networks.settings.tSigma);
    const AuditedCode s = learnedCode(codes.rows, codes.s, networks.settings.sSigma);
    const std::optional<AuditedCode> input = networks.input->codeToCompareWith(data);
    for (int attribute = 0; attribute < count; ++attribute) {
        const Field& field = data.info.attributes[attribute];
        const double done = static_cast<double>(attribute) / count;
        const Progress waiting = stage(progress, done, done);

        AttributeScore score{.name = field.name, .isNumber = field.isNumber()};
        score.fromT = quickScore(t, attribute, score.isNumber, waiting);
        score.fromS = quickScore(s, attribute, score.isNumber, waiting);
        if (input) {
            score.fromInput = quickScore(*input, attribute, score.isNumber, waiting);
        }
        if (!std::isnan(score.fromS)) {
            report(score);
        }
    }
}

} // namespace disenib
