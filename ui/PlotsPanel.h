#pragma once

#include "ui/Exporter.h"
#include "ui/TrainingPlot.h"

namespace disenib {

// The three training plots. A timer redraws them, and only while they are visible.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    PlotsPanel(const Session& session, Exporter& exporter);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void redraw();

    const Session& m_session;
    QList<TrainingPlot*> m_plots;
    QTimer m_redraw;
};

} // namespace disenib
