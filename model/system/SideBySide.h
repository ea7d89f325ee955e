#pragma once

#include "model/core/Progress.h"

#include <vector>

// Running the parts of a long job in parallel.
namespace disenib {

// Runs independent parts of one long job on as many cores as there are, starting them in their order. Each counts the
// same towards `progress`, which is called by one thread at a time. The first failure is rethrown.
void sideBySide(const std::vector<std::function<void(const Progress&)>>& parts, const Progress& progress);

} // namespace disenib
