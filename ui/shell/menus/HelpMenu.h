#pragma once

#include <QMenu>

// The Help menu.

namespace disenib {

// It has the glossary, About, and the shortcuts, which it collects from the actions inside `content`.
QMenu* makeHelpMenu(QWidget* content);

} // namespace disenib
