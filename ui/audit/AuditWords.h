#pragma once

#include "model/live/AuditSession.h"

// Words that several panels of the Audit page use.

namespace disenib {

QString auditedCodeTitle(const AuditedCode& code);
QString intervalOf(const Finding& finding); // in the user's unit

} // namespace disenib
