#include "ui/shared/Summary.h"

#include "model/core/Warnings.h"
#include "model/runs/Messages.h"
#include "ui/shared/Theme.h"

namespace disenib {

namespace {

QString qualified(const QString& sentence, const ViewedMetrics& figures) {
    return figures.quality == ViewedMetrics::Quality::Full
               ? sentence
               : shown(translatable("Summary", "%1 (A quick estimate.)").arg(sentence));
}

} // namespace

std::optional<ViewedMetrics> viewedMetrics(const Session& session) {
    const StatePtr state = session.viewedState();
    if (!state) {
        return std::nullopt;
    }
    const Run& run = *session.run();
    if (const auto& full = session.interimMetrics() ? session.interimMetrics() : run.metrics;
        full && state->step == run.step()) {
        return ViewedMetrics{*full,
                             session.interimMetrics() ? ViewedMetrics::Quality::Refining : ViewedMetrics::Quality::Full,
                             run.plan.initial()};
    }
    return ViewedMetrics{run.liveMetricsAt(state->step), ViewedMetrics::Quality::Live, run.plan.initial()};
}

QString summarise(const ViewedMetrics& figures, bool ofDigits) {
    const Metrics& metrics = figures.metrics;
    const std::optional<Text> whyNoLeak = whyUnknown(metrics, &Metrics::iSTAudit);
    if (figures.settings.has(Needs::Number)) {
        const Text ofT =
            figures.settings.has(Needs::S) && !whyNoLeak
                ? translatable("Summary", "t recovers %1 of the number's variance, and a probe finds %2 of it in s.")
                : translatable("Summary", "t recovers %1 of the number's variance.");
        return qualified(
            shown(ofT.arg(formatPercent(std::max(metrics.r2, 0.0))).arg(formatPercent(std::max(metrics.leakR2, 0.0)))),
            figures);
    }
    if (predictsNothing(metrics)) {
        return shown(translatable("Summary",
                                  "t knows little yet: it names %1 of the samples rightly, and guessing would name %2.")
                         .arg(formatPercent(metrics.accuracy))
                         .arg(formatPercent(metrics.chanceAccuracy)));
    }
    const bool isUneven = metrics.chanceAccuracy > 0.75 && !std::isnan(metrics.balancedAccuracy);
    const Text prediction =
        isUneven ? translatable("Summary", "t predicts the class (%1, or %2 with the classes balanced)")
        : metrics.accuracy < 0.85 ? (ofDigits ? translatable("Summary", "t predicts the digit in part (%1)")
                                              : translatable("Summary", "t predicts the class in part (%1)"))
                                  : (ofDigits ? translatable("Summary", "t predicts the digit (%1)")
                                              : translatable("Summary", "t predicts the class (%1)"));
    const QString first =
        shown(prediction.arg(formatPercent(metrics.accuracy)).arg(formatPercent(metrics.balancedAccuracy)));
    if (!figures.settings.has(Needs::S)) {
        return shown((figures.settings.has(Needs::NoisyT)
                          ? translatable("Summary", "%1, and holds %2 of the input; the class needs %3.")
                          : translatable("Summary", "%1. Without noise, nothing limits what else it holds."))
                         .arg(first)
                         .arg(formatInformation(metrics.iXT))
                         .arg(formatNumber(inUnits(metrics.hY))));
    }
    if (whyNoLeak) {
        return shown(translatable("Summary", "%1. %2").arg(first).arg(shown(*whyNoLeak)));
    }
    const bool hasBoth = figures.settings.sSigma > 0 && !std::isnan(metrics.noiselessLeakAccuracy);
    const Text leak =
        hasBoth ? translatable("Summary", "%1. s gives it away %4 of the time, and with its noise %2; chance is %3.")
        : metrics.iSTAudit <= 0 ? translatable("Summary", "%1. A probe finds nothing of it in s.")
        : metrics.iSTAudit < 0.4 * metrics.hY
            ? translatable("Summary", "%1. s gives it away %2 of the time; chance is %3.")
            : translatable("Summary", "%1, but so does s (%2): the codes are entangled.");
    return qualified(shown(leak.arg(first)
                               .arg(formatPercent(metrics.labelLeakAccuracy))
                               .arg(formatPercent(metrics.chanceAccuracy))
                               .arg(formatPercent(metrics.noiselessLeakAccuracy))),
                     figures);
}

} // namespace disenib
