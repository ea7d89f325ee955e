#pragma once

#include "model/live/Selection.h"

#include <QString>

// The names of the directions that the sliders move along.

namespace disenib {

// An axis as a slider shows it. `low` is its left end, and may be the larger, so that right means more.
struct NamedAxis : Axis {
    QString name;
    QString evidence;
    bool hasMeaning = false; // it is part of the pose, follows a measured trait, or has the user's name

    void reverse(); // swaps its two ends
};

// selection.axes(code) with their names, and those with a meaning first. It may measure decoded images, so keep it off
// the GUI thread.
std::vector<NamedAxis> namedAxes(const Selection& selection, const std::string& code);

// How many of them are in sight while the rest is folded away.
std::size_t unfoldedCount(const std::vector<NamedAxis>& axes);

} // namespace disenib
