#pragma once

#include "model/run/Run.h"

#include <QStringList>

// Says how a run differs from another, and from its preset.
namespace disenib {

// Such as "Dimensions of s: 9 → 2", in the user's language. It is empty for runs that were trained alike.
QStringList differencesBetween(const Run& from, const Run& to);
QStringList differencesFromPreset(const Run& run);

// A shell line that trains the run again, up to `step`.
QString commandThatRepeats(const Run& run, int step, const QString& name); // `name` is a plain word for its files

} // namespace disenib
