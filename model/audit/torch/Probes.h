#pragma once

#include "model/audit/Audit.h"

// Measures what a code tells of one column.
namespace disenib {

struct ProbeOptions {
    int seed = 0;
    bool isQuick = false; // one small network, for a figure at a glance
};

// Trains several kinds of probe, and scores the one that does best on the validation rows.
Finding probeColumn(const AuditedCode& code, int column, const ProbeOptions& options = {},
                    const Progress& progress = ignoreProgress);

} // namespace disenib
