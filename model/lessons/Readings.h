#pragma once

#include "model/live/Selection.h"
#include "model/runs/Trials.h"

namespace disenib {

// A number that a lesson quotes or makes a claim about.
struct Reading {
    enum class Kind : std::uint8_t { Share, Information, Class, Plain };
    Kind kind = Kind::Share;
    double value = 0;
};

QStringList readingNames();

// Measured from the model and the compared runs. It may take seconds, so never call it on the GUI thread.
// Throws Error if they lack what it needs.
Reading takeReading(const QString& name, const Selection& selection, const std::vector<Trial>& trials,
                    const Progress& progress);

} // namespace disenib
