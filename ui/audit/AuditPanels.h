#pragma once

#include "ui/panels/Panel.h"

// The panels of the Audit page. Each is in the file of its name.

namespace disenib {

Panel auditMatrixPanel();
Panel auditFindingPanel();
Panel auditMapPanel();

} // namespace disenib
