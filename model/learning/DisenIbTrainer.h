#pragma once

#include "model/core/Engine.h"

namespace disenib {

// The calling thread owns the result.
std::unique_ptr<Trainer> makeDisenIbTrainer(const Run& run, const Dataset& data);

} // namespace disenib
