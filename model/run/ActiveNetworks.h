#pragma once

#include "model/run/Run.h"

// Which of a run's networks learn at some moment.
namespace disenib {

// Whether the run's critic trains under these settings. Beside the bounds it does so only where the class map has too
// few pictures to learn from.
bool trainsCritic(const Run& run, const Settings& settings);

// Why a change of this live setting would now leave the run's weights as they are, if it would.
std::optional<Text> whyWithoutEffect(const Run& run, const Change& change);

} // namespace disenib
