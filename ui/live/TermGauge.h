#pragma once

#include "ui/controls/ViewedMetrics.h"
#include "ui/words/Glossary.h"
#include "widgets/values/Gauge.h"

// The gauges of the objective's terms.
namespace disenib {

// A name, a bar and a value in a row.
class TermGauge : public QWidget {
    Q_OBJECT

public:
    // The first two are of the first two terms. The third term has one for each code.
    enum class Kind : std::uint8_t { Accuracy, Redrawn, StyleInT, Leak };

    explicit TermGauge(Kind kind);

    void showFigures(const ViewedMetrics& viewed, const DataInfo& info);
    void follow(const Session& session); // shows the figures of its viewed moment from now on
    void hideName() { m_name->hide(); }

private:
    Kind m_kind;
    TermLabel* m_name = new TermLabel;
    Gauge* m_bar;
    TermLabel* m_value = new TermLabel;
};

} // namespace disenib
