#pragma once

#include "ui/Exporter.h"

namespace disenib {

// The paper's other claims, tested on the viewed model: attacks, generalisation and outliers.
class EvaluatePage : public QWidget {
    Q_OBJECT

public:
    EvaluatePage(Workbench& workbench, Exporter& exporter);
};

} // namespace disenib
