#include "ui/shared/Summary.h"

#include "model/runs/Messages.h"
#include "ui/shared/Theme.h"

namespace disenib {

std::optional<ViewedMetrics> viewedMetrics(const Session& session) {
    const StatePtr state = session.viewedState();
    if (!state) {
        return std::nullopt;
    }
    const Run& run = *session.run();
    if (run.metrics && state->step == run.step()) {
        return ViewedMetrics{*run.metrics, true, run.plan.initial()};
    }
    const auto distance = [&](const Metrics& point) { return std::abs(point.step - state->step); };
    Metrics live = std::ranges::min(run.history, {}, distance);
    live.testCount = run.liveSampleSize();
    live.iXTCeiling = std::log(live.testCount);
    live.chanceAccuracy = chanceAccuracy(run.gallery);
    return ViewedMetrics{live, false, run.plan.initial()};
}

QString summarise(const ViewedMetrics& figures, bool ofDigits) {
    const Metrics& metrics = figures.metrics;
    if (metrics.accuracy < metrics.chanceAccuracy + 0.1 * (1 - metrics.chanceAccuracy)) {
        return shown(translatable("Summary",
                                  "t knows little yet: it names %1 of the images rightly, and guessing would name %2.")
                         .arg(formatPercent(metrics.accuracy))
                         .arg(formatPercent(metrics.chanceAccuracy)));
    }
    const Text prediction = metrics.accuracy < 0.85
                                ? (ofDigits ? translatable("Summary", "t predicts the digit in part (%1)")
                                            : translatable("Summary", "t predicts the class in part (%1)"))
                                : (ofDigits ? translatable("Summary", "t predicts the digit (%1)")
                                            : translatable("Summary", "t predicts the class (%1)"));
    const QString first = shown(prediction.arg(formatPercent(metrics.accuracy)));
    if (!figures.settings.has(Needs::S)) {
        return shown((figures.settings.has(Needs::NoisyT)
                          ? translatable("Summary", "%1, and holds %2 of the image; the class needs %3.")
                          : translatable("Summary", "%1. Without noise, nothing limits what else it holds."))
                         .arg(first)
                         .arg(formatInformation(metrics.iXT))
                         .arg(formatNumber(inUnits(metrics.hY))));
    }
    const double share = metrics.iSTAudit / metrics.hY;
    const Text leak =
        share < 0.02 ? translatable("Summary", "%1; the audit finds next to none of it in s.")
        : share < 0.4
            ? translatable("Summary", "%1; s still leaks at least %2 of its %3.")
            : translatable("Summary", "%1, but s holds it too: at least %2 of its %3. The codes are entangled.");
    return shown(leak.arg(first).arg(formatNumber(inUnits(metrics.iSTAudit))).arg(formatInformation(metrics.hY)));
}

} // namespace disenib
