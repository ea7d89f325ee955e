#include "ui/panels/ViewedMetrics.h"

namespace disenib {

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

} // namespace disenib
