#pragma once

#include "model/live/Recordings.h"
#include "widgets/plots/LivePlot.h"

// One plot of a run's history.

namespace disenib {

class TrainingPlot : public LivePlot {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Information, Leak, Error };

    TrainingPlot(Kind kind, const QString& title);

    // `fullMetrics` are those of the run's last step, if it has been measured. `others` are the same run in the other
    // ways, which are drawn faintly.
    void showRun(const Run& run, const std::optional<Metrics>& fullMetrics, const RunsByWay& others);

private:
    using Member = double Metrics::*;
    struct Curve {
        QString name;
        Member metric;
        bool standsForIST = false; // and so is cut down to I(X;T)

        [[nodiscard]] double valueAt(const Metrics& point) const;
    };

    void addCurve(const Curve& curve, const QPen& pen);
    [[nodiscard]] QVector<double> valuesOf(const Curve& curve, const std::vector<Metrics>& history) const;
    [[nodiscard]] static bool isWorthShowing(const Curve& curve, const Run& run, const Metrics& last);
    [[nodiscard]] double unitScale() const; // from a metric to the plot's unit
    void showCurve(int index, const Curve& curve, const Run& run, const std::optional<Metrics>& fullMetrics);
    void hideCurve(int index, const Curve& curve);
    void showOtherWays(const RunsByWay& others);
    void shadeStyle(const Run& run);

    Kind m_kind;
    QList<Curve> m_curves;     // of the first series
    int m_seriesOfCeiling = 0; // of what any code can tell of labels that are partly random
    std::map<Way, int> m_seriesOfWay;
};

} // namespace disenib
