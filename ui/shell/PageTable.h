#pragma once

#include "ui/panels/Panel.h"

// The list of pages.

namespace disenib {

// Each is in its page's folder.
Page livePage();
Page exactPage();
Page latentsPage();
Page handwritingPage();
Page claimsPage();
Page auditPage();

const std::vector<Page>& pageTable();

// The panels that "export --figure" can draw, and the replay.
const std::vector<Panel>& exportablePanels();
const Panel& findExportable(const QString& figureName); // throws UsageError

} // namespace disenib
