#pragma once

#include <QColor>
#include <QPalette>
#include <QProgressBar>
#include <QToolButton>

// The window's colours, and Qt's own widgets set up in its style.
namespace disenib {

// A paler text colour, for what should be read second.
QColor mutedText(const QPalette& palette);

QColor withAlpha(QColor colour, float alpha);

inline constexpr int cardSpacing = 6; // pixels

QToolButton* toolButton(const QString& text, const QString& tip);

// Its range is 0 to 1000.
QProgressBar* slimProgressBar();

// The widgets above or beside one another, each with its stretch.
QWidget* stackOf(const QList<std::pair<QWidget*, int>>& widgets, Qt::Orientation way = Qt::Vertical);

} // namespace disenib
