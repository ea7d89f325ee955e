#pragma once

#include "ui/words/Formats.h"

#include <QColor>

// The colours and styles that all pages share.

namespace disenib {

// Mid-tones that read on light and on dark, and that colour-blind people can tell apart.
inline constexpr QColor tColour(0x2a, 0x7d, 0xd4);
inline constexpr QColor sColour(0xe0, 0x70, 0x14);
inline constexpr QColor compressionColour(0x00, 0x9e, 0x73);
inline constexpr QColor criticColour(0xb0, 0x62, 0xb8);
inline constexpr QColor boundsColour(0xa9, 0x6b, 0x59);
inline constexpr QColor neutralColour(0x85, 0x88, 0x8f);
inline constexpr QColor mistakeColour(0xd6, 0x27, 0x3c);

QColor colourOf(const std::string& code);

QString headingStyleOf(const std::string& code); // a style sheet
QString primaryButtonStyle();
QString segmentedStyle();       // for a heading and a row of buttons, of which one is on
QColor classColour(int index);  // it repeats after ten
QColor seriesColour(int index); // of compared runs

} // namespace disenib
