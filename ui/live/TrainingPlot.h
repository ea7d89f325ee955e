#pragma once

#include "model/live/Recordings.h"
#include "widgets/plots/LivePlot.h"

namespace disenib {

// One plot of a run's history.
class TrainingPlot : public LivePlot {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Information, Leak, Error };

    TrainingPlot(Kind kind, const QString& title);

    // `others` are the same run in the other ways, which are drawn faintly.
    void showRun(const Run& run, const RunsByWay& others);

private:
    void addCurve(const QString& name, const QPen& pen, double Metrics::*metric);
    void showCurve(int index, const QString& name, const Run* run, double Metrics::*metric); // null hides it

    Kind m_kind;
    QList<std::pair<QString, double Metrics::*>> m_curves; // of the first series
    std::map<Way, int> m_seriesOfWay;
};

} // namespace disenib
