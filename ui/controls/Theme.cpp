#include "ui/controls/Theme.h"

// The colours and styles that all pages share.

namespace disenib {

QColor colourOf(const std::string& code) {
    return code == "t" ? tColour : sColour;
}

QString headingStyleOf(const std::string& code) {
    return "font-weight: 600; color: " + colourOf(code).name();
}

QString primaryButtonStyle() {
    const QString style = "QPushButton { background: %1; color: white; font-weight: 600; border: 2px solid %1;"
                          " border-radius: 4px; padding: 3px 8px; min-width: 4em }"
                          " QPushButton:hover { background: %2 }"
                          " QPushButton:focus { border-color: palette(text) }"
                          " QPushButton:disabled { background: gray; border-color: gray }";
    return style.arg(tColour.darker(112).name(), tColour.name());
}

QString segmentedStyle() {
    return QString("QLabel { font-weight: 600 } QToolButton { border: 1px solid gray; padding: 3px 5px; "
                   "background: palette(base) }"
                   " QToolButton:hover, QToolButton:focus { border-color: palette(text) }"
                   " QToolButton:checked { background: %1; color: white }")
        .arg(tColour.darker(112).name());
}

QColor classColour(int index) {
    // After M. Petroff's ten colours (arXiv 2107.02270), with green and pink for one grey and one orange.
    constexpr std::array<QRgb, 10> colours{0x3f90da, 0xffa90e, 0xbd1f01, 0x1b9e58, 0x832db6,
                                           0xa96b59, 0xee6fb5, 0xb5b52a, 0x717581, 0x5ccfd6};
    return colours.at(index % colours.size());
}

QColor seriesColour(int index) {
    constexpr QColor brown(0xa9, 0x6b, 0x59);
    constexpr QColor teal(0x17, 0xa5, 0xb8);
    constexpr std::array colours{tColour, sColour, criticColour, mistakeColour, brown, teal, neutralColour};
    return colours.at(index % colours.size());
}

} // namespace disenib
