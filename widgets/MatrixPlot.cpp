#include "widgets/MatrixPlot.h"

#include "widgets/Card.h"
#include "widgets/PlotLayer.h"

namespace disenib {
namespace {

// Names every row in view, or every so many if they would crowd.
class NameTicker : public QCPAxisTicker {
public:
    explicit NameTicker(QStringList names) : m_names(std::move(names)) {}

protected:
    double getTickStep(const QCPRange& range) override { return std::ceil(range.size() / 14); }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return m_names.value(qRound(tick));
    }

private:
    QStringList m_names;
};

} // namespace

MatrixPlot::MatrixPlot(const QColor& diagonal, const QColor& others) : m_diagonal(diagonal), m_others(others) {
    setExportSize({640, 640});
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    axisRect()->setMinimumMargins({0, 2, 2, 0});
    yAxis->setRangeReversed(true);
    xAxis->grid()->setVisible(false);
    yAxis->grid()->setVisible(false);
    new PlotLayer(this, "main", [this](QCPPainter& painter) { paintCells(painter); });
    connect(this, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) { m_pressedAt = event->pos(); });
    connect(this, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        if ((event->pos() - m_pressedAt).manhattanLength() < 4) {
            chooseIfInside(
                {qRound(xAxis->pixelToCoord(m_pressedAt.x())), qRound(yAxis->pixelToCoord(m_pressedAt.y()))});
        }
    });
}

void MatrixPlot::setCounts(const QStringList& names, const QList<QList<int>>& counts) {
    m_counts = counts;
    QStringList labels;
    for (const QString& name : names) {
        labels << fontMetrics().elidedText(name, Qt::ElideMiddle, 80);
    }
    xAxis->setTicker(QSharedPointer<NameTicker>::create(labels));
    yAxis->setTicker(xAxis->ticker());
    xAxis->setTickLabelRotation(std::ranges::any_of(labels, [](const QString& name) { return name.size() > 2; }) ? 40
                                                                                                                 : 0);
    replot(rpQueuedReplot);
}

void MatrixPlot::setMarked(std::optional<QPoint> cell) {
    m_marked = cell;
    replot(rpQueuedReplot);
}

QRectF MatrixPlot::cellRect(QPoint cell) const {
    const auto corner = [&](double offset) {
        return QPointF(xAxis->coordToPixel(cell.x() + offset), yAxis->coordToPixel(cell.y() + offset));
    };
    return {corner(-0.5), corner(0.5)};
}

void MatrixPlot::fitView() {
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setRange(-0.5, static_cast<double>(m_counts.size()) - 0.5);
    }
}

void MatrixPlot::paintCells(QCPPainter& painter) const {
    const auto size = static_cast<int>(m_counts.size());
    std::array largest{1, 1}; // off the diagonal, and on it
    for (int cell = 0; cell < size * size; ++cell) {
        int& most = largest.at(cell / size == cell % size ? 1 : 0);
        most = std::max(most, m_counts[cell / size][cell % size]);
    }
    painter.setFont(legend->font());
    painter.setPen(palette().color(QPalette::Text));
    for (int cell = 0; cell < size * size; ++cell) {
        const int count = m_counts[cell / size][cell % size];
        const bool onDiagonal = cell / size == cell % size;
        const QRectF box = cellRect({cell % size, cell / size}).adjusted(0.5, 0.5, -0.5, -0.5);
        const float share = static_cast<float>(count) / static_cast<float>(largest.at(onDiagonal ? 1 : 0));
        painter.fillRect(box, count == 0 ? withAlpha(Qt::gray, 0.08F)
                                         : withAlpha(onDiagonal ? m_diagonal : m_others, 0.15F + 0.45F * share));
        if (const QString text = locale().toString(count);
            count > 0 && painter.fontMetrics().horizontalAdvance(text) <= box.width() + 1) {
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
        }
    }
    if (m_marked && !painter.modes().testFlag(QCPPainter::pmNoCaching)) { // an export has no selection
        painter.setPen(QPen(palette().text(), 2));
        painter.drawRect(cellRect(*m_marked));
    }
}

void MatrixPlot::chooseIfInside(QPoint cell) {
    if (QRect(0, 0, static_cast<int>(m_counts.size()), static_cast<int>(m_counts.size())).contains(cell)) {
        emit chosen(cell);
    }
}

void MatrixPlot::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<QPoint> step = arrowStep(event->key())) {
        chooseIfInside(m_marked ? *m_marked + *step : QPoint());
    } else {
        Plot::keyPressEvent(event);
    }
}

} // namespace disenib
