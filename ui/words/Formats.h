#pragma once

#include "model/core/Traits.h"
#include "model/run/Engine.h"

#include <QStringList>

// Names and numbers as the user reads them, in the user's language and locale.

namespace disenib {

QString traitName(Trait trait, const DataInfo& data);
QString columnName(const std::string& name, int longest = 24);
QString protocolName(Protocol protocol);
QStringList classNames(const DataInfo& data);

QString formatCount(double count);
QString formatNumber(double value, int decimals = 2);
QString formatCell(const Field& field, float value);
QString formatPercent(double fraction);
QString formatValue(double value, Unit unit);

// Information is measured in nats, and shown in the unit that the user has chosen. GUI thread only.
void showInBits(bool bits);
double inUnits(double nats);
QString unitName();
QString withUnit(const QString& title);
QString formatInformation(double nats, int decimals = 2);
QString formatIXT(const Metrics& metrics); // a range, where its bounds differ

} // namespace disenib
