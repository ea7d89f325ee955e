#include "ui/shared/Theme.h"

namespace disenib {

QColor colourOf(const std::string& code) {
    return code == "t" ? tColour : sColour;
}

QString headingStyleOf(const std::string& code) {
    return "font-weight: 600; color: " + colourOf(code).name();
}

QString primaryButtonStyle() {
    return QString(
               "QPushButton { background: %1; color: white; font-weight: 600; border: 2px solid %1; border-radius: 4px;"
               " padding: 3px 8px; min-width: 4em } QPushButton:hover { background: %2 }"
               " QPushButton:focus { border-color: palette(text) } QPushButton:disabled { background: gray; "
               "border-color: "
               "gray }")
        .arg(tColour.darker(112).name(), tColour.name());
}

QColor classColour(int index) {
    // M. Petroff's ten colours, chosen to stay apart under colour-vision deficiencies (arXiv 2107.02270).
    constexpr std::array<QRgb, 10> colours{0x3f90da, 0xffa90e, 0xbd1f01, 0x94a4a2, 0x832db6,
                                           0xa96b59, 0xe76300, 0xb9ac70, 0x717581, 0x92dadd};
    return colours.at(index % colours.size());
}

QColor seriesColour(int index) {
    constexpr std::array colours{
        tColour,      sColour, criticColour, mistakeColour, QColor(0xa9, 0x6b, 0x59), QColor(0x17, 0xa5, 0xb8),
        neutralColour};
    return colours.at(index % colours.size());
}

} // namespace disenib
