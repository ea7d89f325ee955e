#pragma once

#include <QMenu>

namespace disenib {

// The list of shortcuts, which it collects from the actions inside `workspace`, and About.
QMenu* makeHelpMenu(QWidget* workspace);

} // namespace disenib
