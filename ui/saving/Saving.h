#pragma once

#include "model/live/AppState.h"
#include "ui/saving/Figure.h"

namespace disenib {

// Each asks for a file over `parent`, writes it in the background, and leaves a message in `state`. Training goes on
// behind the dialog, so what is saved is fixed before it opens.
void saveFile(QWidget* parent, AppState& state, const QString& name, const QString& format,
              const std::function<void(const QString& path, const Progress&)>& write);
void saveInBackground(AppState& state, const QString& path,
                      const std::function<void(const QString& path, const Progress&)>& write); // asks nothing
void saveBytes(QWidget* parent, AppState& state, const QString& name, const QString& format, const QByteArray& bytes);
void saveFigure(QWidget* parent, AppState& state, const Figure& figure, const QString& format);

} // namespace disenib
