#pragma once

#include "model/core/Engine.h"

namespace disenib {

// Trains each plan to its end, one a core. `report` gets the plan's index and a small copy of its run at each record.
// It and `progress` are called from several threads, but one at a time. With `measure`, each run's last report has its
// full figures. A run that diverges stops at its last good record, and the others go on.
void trainAll(const Engine& engine, const std::vector<Settings>& plans, const Dataset& data, bool measure,
              const std::function<void(int, const Run&)>& report, const Progress& progress);

} // namespace disenib
