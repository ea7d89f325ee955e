#pragma once

#include "model/analysis/Scene.h"

#include <QColor>
#include <QImage>
#include <QStringList>

namespace disenib {

// Mid-tones that read on light and on dark, and that colour-blind people can tell apart.
inline constexpr QColor tColour(0x2a, 0x7d, 0xd4);
inline constexpr QColor sColour(0xe0, 0x70, 0x14);
inline constexpr QColor compressionColour(0x00, 0x9e, 0x73);
inline constexpr QColor criticColour(0xb0, 0x62, 0xb8);
inline constexpr QColor neutralColour(0x85, 0x88, 0x8f);
inline constexpr QColor mistakeColour(0xd6, 0x27, 0x3c);

QColor colourOf(Code code);
QString letterOf(Code code);
QString headingStyleOf(Code code); // a style sheet
QString primaryButtonStyle();
QColor classColour(int index);  // it repeats after ten
QColor seriesColour(int index); // of compared runs

QString traitName(Trait trait, const DataInfo& data);
QString factorName(const std::string& name);

// Every image of `pixels`, enlarged to about `side` pixels.
QList<QImage> picturesOf(const Array& pixels, int side);

QStringList classNames(const DataInfo& data);

// In the user's locale.
QString formatCount(double count);
QString formatNumber(double value, int decimals = 2);
QString formatPercent(double fraction);

// Information is measured in nats, and shown in the unit that the user has chosen. GUI thread only.
void showInBits(bool bits);
double inUnits(double nats);
QString unitName();
QString withUnit(const QString& title);
QString formatInformation(double nats, int decimals = 2);

} // namespace disenib
