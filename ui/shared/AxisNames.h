#pragma once

#include "model/live/Selection.h"

#include <QString>

namespace disenib {

struct AxisName {
    QString name;
    QString evidence;
};

// Of selection.axes(code)[index]. It may have to measure decoded images, so keep it off the GUI thread.
AxisName nameAxis(const Selection& selection, const std::string& code, int index);

} // namespace disenib
