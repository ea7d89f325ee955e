#pragma once

#include "ui/Exporter.h"

namespace disenib {

// The maps of T and S, their options, and the source that is marked in both.
class LatentsPage : public QWidget {
    Q_OBJECT

public:
    LatentsPage(Workbench& workbench, Exporter& exporter);

private:
    static QWidget* makeOptions(Workbench& workbench);
};

} // namespace disenib
