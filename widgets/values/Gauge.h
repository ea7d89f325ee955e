#pragma once

#include <QWidget>

#include <cmath>

// A bar that shows one share.

namespace disenib {

// It is filled from the left.
class Gauge : public QWidget {
    Q_OBJECT

public:
    explicit Gauge(const QColor& colour);

    void setShare(double share); // from 0 to 1. NaN leaves it empty.
    void setMark(double share);  // a line across the bar. NaN for none.
    [[nodiscard]] double share() const { return m_share; }

    [[nodiscard]] QSize minimumSizeHint() const override { return {fontMetrics().height(), fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_colour;
    double m_share = 0;
    double m_mark = NAN;
};

} // namespace disenib
