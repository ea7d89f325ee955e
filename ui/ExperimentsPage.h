#pragma once

#include "ui/Exporter.h"

namespace disenib {

// Swaps, morphs, traversals, random styles and the mistakes.
class ExperimentsPage : public QWidget {
    Q_OBJECT

public:
    ExperimentsPage(Workbench& workbench, Exporter& exporter);

private:
    static QWidget* makeSwap(Workbench& workbench, Exporter& exporter);
};

} // namespace disenib
