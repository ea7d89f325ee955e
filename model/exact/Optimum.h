#pragma once

#include "model/exact/World.h"
#include "model/system/Progress.h"

// The search for the best codes of a small world. It is local, so it takes the best of several starts.
namespace disenib {

struct Optimum {
    std::vector<TableCodes> path; // from the best start to its end. A large world has only the end.
    ExactFigures figures;         // at the end
    StartTally starts;
};

double lossOf(const ExactObjective& objective, const ExactFigures& figures);

// The search from the optimum of a problem that differs a little, with the same numbers of pictures and of states.
Optimum carriedOn(const World& world, const ExactObjective& objective, const TableCodes& last,
                  const Progress& progress = ignoreProgress);

// The search from fresh starts, which the `seed` decides. It keeps `best`, if that is given, unless one does better.
Optimum findOptimum(const World& world, const ExactObjective& objective, int seed = 0, Optimum best = {},
                    const Progress& progress = ignoreProgress);

} // namespace disenib
