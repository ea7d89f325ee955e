#pragma once

#include "model/live/AppState.h"
#include "ui/saving/Figure.h"
#include "widgets/frames/Card.h"

// Writes the user's exports in the background, and the menu that offers a figure's.
namespace disenib {

// It runs on a worker.
using WriteExport = std::function<void(const QString& path, const Progress&)>;

// `files` are those that it writes at `path`. None may replace the open run's data, or the `input` that it reads.
void saveInBackground(AppState& state, const QString& path, const QStringList& files, const WriteExport& write,
                      const QString& input = {});

// These first ask for a file, over `parent`. Training goes on behind the dialog, so what is saved is fixed before it
// opens.
void saveFile(QWidget* parent, AppState& state, const QString& name, const QString& format, const WriteExport& write,
              const QString& input = {});
void saveBytes(QWidget* parent, AppState& state, const QString& name, const QString& format, const QByteArray& bytes);
void saveFigure(QWidget* parent, AppState& state, const Figure& figure, const QString& format);

// Gives `card` a Save button with an empty menu.
QMenu* addSaveMenu(Card* card);
// The same, with the formats of `figure`, and those of `view` as it is shown: a plot, a grid or any other widget.
QMenu* addSaveMenu(Card* card, AppState& state, const Figure& figure, QWidget* view);

} // namespace disenib
