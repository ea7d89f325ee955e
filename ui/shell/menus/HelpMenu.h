#pragma once

#include <QMenu>

namespace disenib {

// The list of shortcuts, which it collects from the actions inside `content`, and About.
QMenu* makeHelpMenu(QWidget* content);

} // namespace disenib
