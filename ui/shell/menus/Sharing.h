#pragma once

#include "model/live/AppState.h"
#include "ui/saving/WebPage.h"

#include <QAction>

// Sharing the open run with others.

namespace disenib {

// Says what an export holds, and asks whether `count` of the run's samples go into it. Only public ones do unasked.
void askForSamples(QWidget* window, const Run& run, const QString& title, const QString& text, int count,
                   const std::function<void(bool)>& save);

// With the twins that were trained beside it, or recorded beside it.
WebPage pageOfOpenRun(const AppState& state);
// An action that is enabled while the open run can make a page.
QAction* makePageAction(AppState& state, QWidget* window, const QString& text, const std::function<void()>& act);
// File > Share as a Web Page.
QAction* makeShareAction(AppState& state, QWidget* window);

} // namespace disenib
