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

QString BarChart::percentOf(qsizetype index) const {
    return tr("%1%").arg(locale().toString(100 * m_values[index], 'f', 0));
}

void BarChart::paintLargest(QPainter& painter) const {
    QList<qsizetype> order(m_values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [this](qsizetype index) { return m_values[index]; });
    const int pitch = fontMetrics().height() + 4;
    order.resize(std::min<qsizetype>({order.size(), height() / pitch, 6}));
    QRect row(0, (height() - static_cast<int>(order.size()) * pitch) / 2, width(), pitch - 2);
    for (const qsizetype index : order) {
        painter.fillRect(row, withAlpha(m_colour, 0.1F));
        painter.fillRect(row.adjusted(0, 0, -qRound(row.width() * (1 - m_values[index])), 0),
                         withAlpha(m_colour, 0.45F));
        painter.setPen(m_values[index] >= 0.005 ? palette().color(QPalette::Text) : mutedText(palette()));
        const QRect text = row.adjusted(4, 0, -4, 0);
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, percentOf(index));
        painter.drawText(text, Qt::AlignVCenter,
                         fontMetrics().elidedText(m_labels[index], Qt::ElideMiddle,
                                                  text.width() - fontMetrics().horizontalAdvance("100% ")));
        row.translate(0, pitch);
    }
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_values.empty()) {
        return;
    }
    QPainter painter(this);
    const double line = fontMetrics().height();
    const double pitch = static_cast<double>(width()) / static_cast<double>(m_values.size());
    if (std::ranges::any_of(m_labels,
                            [&](const QString& label) { return fontMetrics().horizontalAdvance(label) > pitch; })) {
        paintLargest(painter);
        return;
    }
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
        painter.drawText(QRectF(left, floor, pitch, line), Qt::AlignCenter | Qt::TextDontClip, m_labels[i]);
        if (i == tallest) {
            const QString share = percentOf(i);
            const double span = fontMetrics().horizontalAdvance(share);
            const double start = std::max(0.0, std::min(full.center().x() - span / 2, width() - span));
            painter.drawText(QRectF(start, 0, span, line), Qt::AlignCenter, share);
        }
    }
}

} // namespace disenib
