#pragma once

#include "model/live/Session.h"

namespace disenib {

// The figures of the viewed moment: the full ones where they exist, and else the nearest live estimate.
struct ViewedFigures {
    Metrics metrics;
    std::optional<Figures> full;
    int imageCount = 0;
    double chance = 0;
    Settings settings; // which say what figures the method has
};

std::optional<ViewedFigures> viewedFigures(const Session& session);

// What the figures mean, in one plain sentence.
QString summarise(const ViewedFigures& figures, bool ofDigits = true);

} // namespace disenib
