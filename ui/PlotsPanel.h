#pragma once

#include "model/live/Session.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;

namespace disenib {

class LivePlot;

// The three training plots. A timer redraws them, and only while they are visible.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlotsPanel(const Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Curve {
        LivePlot* plot;
        int series;
        double Metrics::*metric;
    };
    LivePlot* addPlot(const QString& name, const QString& title, const QString& hint, LivePlot* plot, int stretch);
    void addCurve(LivePlot* plot, const QString& name, const QPen& pen, double Metrics::*metric);
    void redraw();

    const Session& m_session;
    QBoxLayout* m_layout;
    QList<LivePlot*> m_plots;
    QList<Curve> m_curves;
    QTimer m_redraw;
};

} // namespace disenib
