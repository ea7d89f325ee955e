#pragma once

#include <QProgressBar>
#include <QToolButton>

// Qt's own widgets, set up in the window's style.

namespace disenib {

inline constexpr int cardSpacing = 6; // pixels

QToolButton* toolButton(const QString& text, const QString& tip);

// Its range is 0 to 1000.
QProgressBar* slimProgressBar();

// The widgets above or beside one another, each with its stretch.
QWidget* stackOf(const QList<std::pair<QWidget*, int>>& widgets, Qt::Orientation way = Qt::Vertical);

} // namespace disenib
