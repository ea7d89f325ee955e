#pragma once

#include "model/live/AppState.h"
#include "ui/shell/phones/PageServer.h"

#include <QAction>
#include <QWidget>

// The window's controls for the page on phones.

namespace disenib {

// File > Show the Page on Phones.
QAction* makeServeAction(AppState& state, PageServer& server, QWidget* window);

// The sign that the page is being served, with buttons that show its QR code and stop it. Otherwise it is hidden.
QWidget* makeServingSign(PageServer& server);

} // namespace disenib
