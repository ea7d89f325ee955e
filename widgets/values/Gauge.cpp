#include "widgets/values/Gauge.h"

#include "widgets/parts/Parts.h"

#include <QPainter>

// A bar that shows one share.

namespace disenib {

Gauge::Gauge(const QColor& colour) : m_colour(colour) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().ascent());
}

void Gauge::setShare(double share) {
    m_share = std::isnan(share) ? 0 : std::clamp(share, 0.0, 1.0);
    update();
}

void Gauge::setMark(double share) {
    m_mark = share;
    update();
}

void Gauge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), withAlpha(m_colour, 0.16F));
    painter.fillRect(0, 0, qRound(m_share * width()), height(), m_colour);
    if (!std::isnan(m_mark)) {
        constexpr int thickness = 2;
        painter.fillRect(qRound(m_mark * (width() - thickness)), 0, thickness, height(), palette().text());
    }
}

} // namespace disenib
