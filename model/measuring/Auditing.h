#pragma once

#include "model/run/Engine.h"

// Audits a run's codes, or any others, with the engine's probes.
namespace disenib {

// Copies of `rows` for t, for s if the method has it, and for s_noiseless if s has noise. They only get their names.
std::vector<AuditedCode> namedCodes(const Run& run, const AuditedCode& rows);
// The input, and then those codes with their values.
std::vector<AuditedCode> auditedInputAndCodes(const std::shared_ptr<const Model>& model, const Run& run,
                                              const Dataset& data, int seed);

// Measures what is missing, on all cores. `advanced` and `progress` are each called by one thread at a time.
void measureAudit(const Engine& engine, AuditMatrix& audit, int seed, const Progress& progress,
                  const std::function<void()>& advanced = {});

} // namespace disenib
