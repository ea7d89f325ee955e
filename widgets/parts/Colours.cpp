#include "widgets/parts/Colours.h"

// Colours that are derived from others.

namespace disenib {

QColor mutedText(const QPalette& palette) {
    return withAlpha(palette.color(QPalette::Text), 0.68F);
}

QColor withAlpha(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

} // namespace disenib
