#pragma once

#include "model/live/Session.h"

namespace disenib {

// The figures of the viewed moment: the full ones where they exist, and else the nearest live estimate.
struct ViewedMetrics {
    enum class Quality : std::uint8_t { Live, Refining, Full };

    Metrics metrics;
    Quality quality = Quality::Live;
    Settings settings; // which say what figures the method has
};

std::optional<ViewedMetrics> viewedMetrics(const Session& session);

} // namespace disenib
