#pragma once

#include <QColor>
#include <QPalette>

// Colours that are derived from others.

namespace disenib {

// A paler text colour, for what should be read second.
QColor mutedText(const QPalette& palette);

QColor withAlpha(QColor colour, float alpha);

} // namespace disenib
