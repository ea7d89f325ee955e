#include "widgets/values/BarChart.h"

#include "widgets/parts/Parts.h"

#include <QLocale>
#include <QPainter>

// A small bar chart of shares.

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

double BarChart::columnWidth() const {
    return static_cast<double>(width()) / static_cast<double>(m_values.size());
}

bool BarChart::labelsFitUnderColumns() const {
    for (const QString& label : m_labels) {
        if (fontMetrics().horizontalAdvance(label) > columnWidth()) {
            return false;
        }
    }
    return true;
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_values.empty()) {
        return;
    }
    QPainter painter(this);
    if (labelsFitUnderColumns()) {
        paintColumns(painter);
    } else {
        paintLargestAsRows(painter);
    }
}

// Each bar has its label below it, and the tallest has its percentage above it.
void BarChart::paintColumns(QPainter& painter) const {
    const double lineHeight = fontMetrics().height();
    const double pitch = columnWidth();
    const double baseline = height() - lineHeight;
    const qsizetype tallest = std::ranges::max_element(m_values) - m_values.begin();
    for (qsizetype index = 0; index < m_values.size(); ++index) {
        const double left = pitch * static_cast<double>(index);
        const QRectF track(left + 0.1 * pitch, lineHeight, 0.8 * pitch, baseline - lineHeight);
        painter.fillRect(track, withAlpha(m_colour, 0.1F));
        painter.fillRect(track.adjusted(0, track.height() * (1 - m_values[index]), 0, 0), m_colour);

        const bool standsOut = index == tallest && m_values[index] > 0;
        painter.setPen(standsOut ? palette().color(QPalette::Text) : mutedText(palette()));
        painter.drawText(QRectF(left, baseline, pitch, lineHeight), Qt::AlignCenter | Qt::TextDontClip,
                         m_labels[index]);
        if (standsOut) {
            const QString percent = percentOf(index);
            const double textWidth = fontMetrics().horizontalAdvance(percent);
            const double centred = track.center().x() - textWidth / 2;
            const double textLeft = std::max(0.0, std::min(centred, width() - textWidth));
            painter.drawText(QRectF(textLeft, 0, textWidth, lineHeight), Qt::AlignCenter, percent);
        }
    }
}

void BarChart::paintLargestAsRows(QPainter& painter) const {
    constexpr int mostRows = 6;
    constexpr double leastShare = 0.005; // anything smaller is written as 0%
    const int pitch = fontMetrics().height() + 4;

    QList<qsizetype> largestFirst(m_values.size());
    std::iota(largestFirst.begin(), largestFirst.end(), 0);
    std::ranges::stable_sort(largestFirst, [this](qsizetype a, qsizetype b) { return m_values[a] > m_values[b]; });
    largestFirst.resize(std::min<qsizetype>({largestFirst.size(), height() / pitch, mostRows}));

    QRect row(0, (height() - static_cast<int>(largestFirst.size()) * pitch) / 2, width(), pitch - 2);
    for (const qsizetype index : largestFirst) {
        const int emptyWidth = qRound(row.width() * (1 - m_values[index]));
        painter.fillRect(row, withAlpha(m_colour, 0.1F));
        painter.fillRect(row.adjusted(0, 0, -emptyWidth, 0), withAlpha(m_colour, 0.45F));

        const QRect textBox = row.adjusted(4, 0, -4, 0);
        const int labelWidth = textBox.width() - fontMetrics().horizontalAdvance("100% ");
        painter.setPen(m_values[index] >= leastShare ? palette().color(QPalette::Text) : mutedText(palette()));
        painter.drawText(textBox, Qt::AlignVCenter | Qt::AlignRight, percentOf(index));
        painter.drawText(textBox, Qt::AlignVCenter,
                         fontMetrics().elidedText(m_labels[index], Qt::ElideMiddle, labelWidth));
        row.translate(0, pitch);
    }
}

} // namespace disenib
