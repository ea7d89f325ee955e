#pragma once

#include "model/live/AuditSession.h"
#include "ui/panels/Panel.h"

// The panels of the Audit page, and the words that they share.
namespace disenib {

Panel auditMatrixPanel();
Panel auditFindingPanel();
Panel auditMapPanel();

QString auditedCodeTitle(const AuditedCode& code);
QString intervalOf(const Finding& finding); // in the user's unit

} // namespace disenib
