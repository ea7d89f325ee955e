#include "ui/controls/ViewedMetrics.h"

// The figures of the moment that the window shows.

namespace disenib {

std::optional<ViewedMetrics> viewedMetrics(const Session& session) {
    const StatePtr state = session.viewedState();
    if (!state) {
        return std::nullopt;
    }
    const Run& run = *session.run();
    const std::optional<Metrics>& interim = session.interimMetrics();
    const bool isLatest = state->step == run.step();
    if (isLatest && interim) {
        return ViewedMetrics{*interim, ViewedMetrics::Quality::Refining, run.plan.initial()};
    }
    if (isLatest && run.metrics) {
        return ViewedMetrics{*run.metrics, ViewedMetrics::Quality::Full, run.plan.initial()};
    }
    return ViewedMetrics{run.liveMetricsAt(state->step), ViewedMetrics::Quality::Live, run.plan.initial()};
}

Metrics viewedFigures(const Session& session) {
    return viewedMetrics(session).value_or(ViewedMetrics()).metrics;
}

} // namespace disenib
