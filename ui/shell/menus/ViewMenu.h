#pragma once

#include "ui/shell/WindowContent.h"

#include <QMenu>

// The View menu.

namespace disenib {

// It turns the pages of `content`, and makes that emit preferencesChosen().
QMenu* makeViewMenu(WindowContent* content, const Preferences& preferences, bool isInLesson);

} // namespace disenib
