#pragma once

#include "ui/Exporter.h"

#include <QSplitter>

namespace disenib {

// The whole story on one page: the model, its curves, the sliders and the swap grid.
class LivePage : public QSplitter {
    Q_OBJECT

public:
    LivePage(Workbench& workbench, Exporter& exporter);

signals:
    void restartRequested(const disenib::Settings& settings);

private:
    static QWidget* makeSwapGrid(Workbench& workbench, Exporter& exporter);
};

} // namespace disenib
