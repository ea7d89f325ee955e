#include "widgets/BarChart.h"

#include "widgets/Card.h"

#include <QLocale>
#include <QPainter>

namespace disenib {

BarChart::BarChart(const QColor& colour) : m_colour(colour) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(110, 56);
}

void BarChart::setBars(const QStringList& labels, const QList<double>& values) {
    m_labels = labels;
    m_values = values;
    update();
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_values.empty()) {
        return;
    }
    QPainter painter(this);
    const double line = fontMetrics().height();
    const double pitch = static_cast<double>(width()) / static_cast<double>(m_values.size());
    const double floor = height() - line;
    const auto largest = std::max_element(m_values.cbegin(), m_values.cend());
    const qsizetype tallest = *largest > 0 ? largest - m_values.cbegin() : -1;
    const QColor track = withAlpha(m_colour, 0.1F);
    for (qsizetype i = 0; i < m_values.size(); ++i) {
        const double left = pitch * static_cast<double>(i);
        const QRectF full(left + 0.1 * pitch, line, 0.8 * pitch, floor - line);
        painter.fillRect(full, track);
        painter.fillRect(full.adjusted(0, full.height() * (1 - m_values[i]), 0, 0), m_colour);
        painter.setPen(i == tallest ? palette().color(QPalette::Text) : mutedText(palette()));
        if (fontMetrics().horizontalAdvance(m_labels[i]) <= pitch || i == tallest) {
            painter.drawText(QRectF(left, floor, pitch, line), Qt::AlignCenter | Qt::TextDontClip, m_labels[i]);
        }
        if (i == tallest) {
            const QString share = tr("%1%").arg(locale().toString(100 * m_values[i], 'f', 0));
            const double span = fontMetrics().horizontalAdvance(share);
            const double start = std::max(0.0, std::min(full.center().x() - span / 2, width() - span));
            painter.drawText(QRectF(start, 0, span, line), Qt::AlignCenter, share);
        }
    }
}

} // namespace disenib
