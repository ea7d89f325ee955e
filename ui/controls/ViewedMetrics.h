#pragma once

#include "model/live/Session.h"

// The figures of the moment that the window shows.

namespace disenib {

// The full figures where they exist, and else the nearest live estimate.
struct ViewedMetrics {
    enum class Quality : std::uint8_t { Live, Refining, Full };

    Metrics metrics;
    Quality quality = Quality::Live;
    Settings settings; // which say what figures the method has
};

// Nothing until there are weights.
std::optional<ViewedMetrics> viewedMetrics(const Session& session);
// The figures alone. They are all unmeasured until there are weights.
Metrics viewedFigures(const Session& session);

} // namespace disenib
