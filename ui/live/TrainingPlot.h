#pragma once

#include "model/core/Run.h"
#include "widgets/LivePlot.h"

namespace disenib {

// One of the three plots of a run's history.
class TrainingPlot : public LivePlot {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Information, Leak, Error };

    TrainingPlot(Kind kind, const QString& title);

    // `twin` is the same run without Independence, if there is one.
    void showRun(const Run& run, const Run* twin = nullptr);

private:
    void addCurve(const QString& name, const QPen& pen, double Metrics::*metric);

    Kind m_kind;
    QList<double Metrics::*> m_metrics; // of each series
};

} // namespace disenib
