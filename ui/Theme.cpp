#include "ui/Theme.h"

#include "model/data/Pictures.h"
#include "model/runs/Messages.h"

#include <QCoreApplication>
#include <QLocale>
#include <numbers>

namespace disenib {
namespace {

bool showsBits = false;

} // namespace

QColor colourOf(Code code) {
    return code == Code::T ? tColour : sColour;
}

QString letterOf(Code code) {
    return code == Code::T ? "t" : "s";
}

QString headingStyleOf(Code code) {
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

QString traitName(Trait trait, const DataInfo& data) {
    const std::array names{translatable("Theme", "slant"),
                           data.holdsDigits ? translatable("Theme", "stroke width")
                                            : translatable("Theme", "thickness"),
                           translatable("Theme", "height"),
                           translatable("Theme", "width"),
                           translatable("Theme", "left–right"),
                           translatable("Theme", "up–down")};
    return shown(names.at(static_cast<std::size_t>(trait)));
}

QString factorName(const std::string& name) {
    return name == "size"       ? shown(translatable("Theme", "size"))
           : name == "rotation" ? shown(translatable("Theme", "rotation"))
                                : QString::fromStdString(name);
}

QList<QImage> picturesOf(const Array& pixels, int side) {
    QList<QImage> pictures;
    for (int index = 0; index < pixels.shape().front(); ++index) {
        const auto longest = static_cast<int>(std::max(pixels.shape()[1], pixels.shape()[2]));
        pictures << toPicture(pixels, index, (side + longest - 1) / longest);
    }
    return pictures;
}

QStringList classNames(const DataInfo& data) {
    QStringList names;
    for (const std::string& name : data.classNames) {
        names << QString::fromStdString(name);
    }
    return names;
}

QString formatCount(double count) {
    return formatNumber(count, 0);
}

QString formatNumber(double value, int decimals) {
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals); // and so needs no minus
    return QLocale().toString(roundsToZero ? 0 : value, 'f', decimals);
}

QString formatPercent(double fraction) {
    return QCoreApplication::translate("Theme", "%1%").arg(formatNumber(100 * fraction, 1));
}

void showInBits(bool bits) {
    showsBits = bits;
}

double inUnits(double nats) {
    return showsBits ? nats / std::numbers::ln2 : nats;
}

QString unitName() {
    return shown(showsBits ? translatable("Theme", "bits") : translatable("Theme", "nats"));
}

QString withUnit(const QString& title) {
    return QCoreApplication::translate("Theme", "%1, %2").arg(title, unitName());
}

QString formatInformation(double nats, int decimals) {
    return formatNumber(inUnits(nats), decimals) + ' ' + unitName();
}

} // namespace disenib
