#pragma once

#include "model/live/AppState.h"
#include "ui/saving/WebPage.h"
#include "ui/shell/WindowContent.h"

#include <QMenu>

// The menus beside File.
namespace disenib {

// It has the glossary, About, and the shortcuts, which it collects from the actions inside `content`.
QMenu* makeHelpMenu(QWidget* content);

// It turns the pages of `content`, and makes that emit preferencesChosen().
QMenu* makeViewMenu(WindowContent* content, const Preferences& preferences, bool isInLesson);

// It exports the metrics, the codes, the model and the replay.
QMenu* makeExportMenu(AppState& state, QWidget* window);

// The File menu's entry that asks for a student's name and answer, and writes a page on the runs as a PDF.
QAction* makeReportAction(AppState& state, QWidget* window);

} // namespace disenib
