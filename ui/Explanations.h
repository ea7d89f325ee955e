#pragma once

#include "model/core/Settings.h"
#include "widgets/Card.h"

namespace disenib {

// Gives `card` its key, and the explanation and formula behind its "?" button.
void explain(Card* card, const QString& key);

// The name of a setting, as a flat button that explains it.
QWidget* settingLabel(const Setting& setting);

} // namespace disenib
