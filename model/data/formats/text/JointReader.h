#pragma once

#include "model/exact/Problem.h"

#include <QString>

// Reads a joint table: a row for each x and a column for each y, of counts or probabilities.
namespace disenib {

// A header and row names are optional. Totals and rows with no counts are left out. Throws Error.
JointTable readJointTable(const QString& path);

} // namespace disenib
