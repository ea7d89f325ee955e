#pragma once

#include "model/networks/Networks.h"

// What probes read from a run's own codes, for its full metrics.
namespace disenib {

// The codes of every row: the training rows, and then the test rows.
struct RunCodes {
    AuditedCode rows; // their columns and splits, with no values
    Array t;
    Array s;
};

// The target in s, with so much noise on it.
Finding auditTargetInS(const Networks& networks, const RunCodes& codes, double sigma, const Progress& progress);

// Reads the first few attributes from t and from s with quick probes. `report` gets each score that can be measured.
void scoreAttributes(const Networks& networks, const Dataset& data, const RunCodes& codes,
                     const std::function<void(const AttributeScore&)>& report, const Progress& progress);

} // namespace disenib
