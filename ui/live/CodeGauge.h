#pragma once

#include "model/live/Session.h"

#include <QWidget>

// The gauge of what a code holds that belongs in the other code.

namespace disenib {

// A name, a bar and a figure: the style left in t, or the class left in s. It keeps itself up to date.
QWidget* makeCodeGauge(const Session& session, const std::string& code);

} // namespace disenib
