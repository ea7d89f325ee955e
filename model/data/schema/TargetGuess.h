#pragma once

#include "model/data/schema/Schema.h"

// Guesses which column is the target.
namespace disenib {

// Gives one of the columns that no one has chosen that role, and notes it. Where that is ambiguous, it throws Error for
// training, and otherwise leaves the data without a target.
void guessTarget(Schema& schema, InputKind kind, const ParsedData& parsed, const LoadRequest& request);

} // namespace disenib
