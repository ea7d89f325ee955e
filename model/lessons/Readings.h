#pragma once

#include "model/exact/Problem.h"
#include "model/live/Selection.h"
#include "model/storage/RunSummary.h"

// The numbers that a lesson can quote.
namespace disenib {

// A number that a lesson quotes or makes a claim about.
struct Reading {
    std::optional<Unit> unit; // none for a class
    double value = 0;
};

QStringList readingNames();

// Whether it is known only when a run's slow measurements have ended.
bool needsAudit(const QString& name);

// Measured from the model and the compared runs. It may take seconds, so never call it on the GUI thread.
// Throws Error if they lack what it needs.
Reading takeReading(const QString& name, const Selection& selection, const std::vector<RunSummary>& summaries,
                    const std::optional<ExactFigures>& exact, const Progress& progress);

} // namespace disenib
