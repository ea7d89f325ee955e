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

MatrixPlot::MatrixPlot() {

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

void MatrixPlot::setCells(const QStringList& columnNames, const QStringList& rowNames,
                          const QList<QList<Cell>>& cells) {
    m_cells = cells;
    m_size = {static_cast<int>(columnNames.size()), static_cast<int>(rowNames.size())};
    const bool isSquare = columnNames == rowNames;
    setExportSize({640, isSquare ? 640 : 110 + 70 * m_size.height()});
    for (auto [axis, labels] : {std::pair{xAxis, columnNames}, {yAxis, rowNames}}) {
        std::ranges::for_each(labels, [&](QString& name) {
            name = fontMetrics().elidedText(name, Qt::ElideMiddle, isSquare ? 80 : 130);
        });
        axis->setTicker(QSharedPointer<NameTicker>::create(labels));
    }
    xAxis->setTickLabelRotation(
        columnNames.size() > 4 && std::ranges::any_of(columnNames, [](const QString& name) { return name.size() > 2; })
            ? 40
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
    xAxis->setRange(-0.5, m_size.width() - 0.5);
    yAxis->setRange(-0.5, m_size.height() - 0.5);
}

void MatrixPlot::paintCells(QCPPainter& painter) const {
    painter.setPen(palette().color(QPalette::Text));
    for (int at = 0; at < m_size.width() * m_size.height(); ++at) {
        const QPoint place(at % m_size.width(), at / m_size.width());
        const Cell& cell = m_cells[place.y()][place.x()];
        const QRectF box = cellRect(place).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.fillRect(box, cell.colour);
        const QFontMetricsF metrics(legend->font());
        QStringList lines =
            cell.text.split('\n').mid(0, std::max(1, static_cast<int>(box.height() / metrics.height() - 0.6)));
        lines.erase(
            std::find_if(lines.begin() + 1, lines.end(),
                         [&](const QString& line) { return metrics.horizontalAdvance(line) > box.width() + 1; }),
            lines.end());
        QFont lead = legend->font(); // the first of several lines stands out
        if (lines.size() > 1) {
            lead.setPointSizeF(1.4 * lead.pointSizeF());
            lead.setWeight(QFont::DemiBold);
        }
        lead.setPointSizeF(
            lead.pointSizeF() *
            std::clamp(box.width() / (QFontMetricsF(lead).horizontalAdvance(lines.first()) + 1), 0.3, 1.0));
        const double rest = metrics.height() * static_cast<double>(lines.size() - 1);
        painter.setFont(lead);
        painter.drawText(box.translated(0, -rest / 2), Qt::AlignCenter | Qt::TextDontClip, lines.value(0));
        painter.setFont(legend->font());
        painter.drawText(box.translated(0, 0.7 * metrics.height()), Qt::AlignCenter | Qt::TextDontClip,
                         lines.mid(1).join('\n'));
    }
    if (m_marked && !painter.modes().testFlag(QCPPainter::pmNoCaching)) { // an export has no selection
        painter.setPen(QPen(palette().text(), 2));
        painter.drawRect(cellRect(*m_marked));
    }
}

void MatrixPlot::chooseIfInside(QPoint cell) {
    if (QRect({0, 0}, m_size).contains(cell)) {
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
