#include "widgets/plots/MatrixPlot.h"

#include "widgets/parts/Events.h"
#include "widgets/plots/PlotLayer.h"

// A plot of a matrix, such as a confusion matrix.

namespace disenib {
namespace {

// Names every row in view, or every so many if they would crowd.
class NameTicker : public QCPAxisTicker {
public:
    explicit NameTicker(QStringList names) : m_names(std::move(names)) {}

protected:
    double getTickStep(const QCPRange& range) override {
        constexpr int mostNames = 14;
        return std::ceil(range.size() / mostNames);
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return m_names.value(qRound(tick));
    }

private:
    QStringList m_names;
};

// Whether the columns' names would run into one another if they were level.
bool needSlanting(const QStringList& names) {
    constexpr int mostLevelNames = 4;
    constexpr int longestShortName = 2;
    const auto isLong = [](const QString& name) { return name.size() > longestShortName; };
    return names.size() > mostLevelNames && std::ranges::any_of(names, isLong);
}

// The first line of `text`, and as many of the next as fit in `box`.
QStringList linesThatFit(const QString& text, const QRectF& box, const QFontMetricsF& metrics) {
    constexpr double spareLines = 0.6; // the first line is taller than the others
    const auto mostLines = static_cast<int>(box.height() / metrics.height() - spareLines);
    QStringList lines;
    for (const QString& line : text.split('\n')) {
        const bool fits = lines.size() < mostLines && metrics.horizontalAdvance(line) <= box.width() + 1;
        if (!lines.empty() && !fits) {
            break;
        }
        lines << line;
    }
    return lines;
}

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
    connect(this, &QCustomPlot::mouseRelease, this, &MatrixPlot::chooseIfClicked);
}

void MatrixPlot::setCells(const QStringList& columnNames, const QStringList& rowNames,
                          const QList<QList<Cell>>& cells) {
    m_cells = cells;
    m_size = {static_cast<int>(columnNames.size()), static_cast<int>(rowNames.size())};
    const bool isSquare = columnNames == rowNames;
    const int exportHeight = isSquare ? 640 : 110 + 70 * m_size.height();
    setExportSize({640, exportHeight});
    const int mostNameWidth = isSquare ? 80 : 130;
    nameTicks(xAxis, columnNames, mostNameWidth);
    nameTicks(yAxis, rowNames, mostNameWidth);
    xAxis->setTickLabelRotation(needSlanting(columnNames) ? 40 : 0);
    replot(rpQueuedReplot);
}

void MatrixPlot::nameTicks(QCPAxis* axis, const QStringList& names, int mostWidth) {
    QStringList fitted;
    for (const QString& name : names) {
        fitted << fontMetrics().elidedText(name, Qt::ElideMiddle, mostWidth);
    }
    axis->setTicker(QSharedPointer<NameTicker>::create(fitted));
}

void MatrixPlot::setMarked(std::optional<QPoint> cell) {
    m_marked = cell;
    replot(rpQueuedReplot);
}

QRectF MatrixPlot::cellRect(QPoint cell) const {
    const QPointF toCorner(0.5, 0.5);
    return {pixelOf(cell - toCorner), pixelOf(cell + toCorner)};
}

void MatrixPlot::fitView() {
    xAxis->setRange(-0.5, m_size.width() - 0.5);
    yAxis->setRange(-0.5, m_size.height() - 0.5);
}

void MatrixPlot::paintCells(QCPPainter& painter) const {
    painter.setPen(palette().color(QPalette::Text));
    for (int row = 0; row < m_size.height(); ++row) {
        for (int column = 0; column < m_size.width(); ++column) {
            const Cell& cell = m_cells[row][column];
            const QRectF box = cellRect({column, row}).adjusted(0.5, 0.5, -0.5, -0.5);
            painter.fillRect(box, cell.colour);
            paintCellText(painter, box, cell.text);
        }
    }
    if (m_marked && !isExporting(painter)) {
        painter.setPen(QPen(palette().text(), 2));
        painter.drawRect(cellRect(*m_marked));
    }
}

// The first of several lines stands out. It shrinks where it is too wide.
void MatrixPlot::paintCellText(QCPPainter& painter, const QRectF& box, const QString& text) const {
    const QFontMetricsF metrics(legend->font());
    QStringList lines = linesThatFit(text, box, metrics);
    const QString heading = lines.takeFirst();

    QFont headingFont = legend->font();
    if (!lines.empty()) {
        headingFont.setPointSizeF(1.4 * headingFont.pointSizeF());
        headingFont.setWeight(QFont::DemiBold);
    }
    const double headingWidth = QFontMetricsF(headingFont).horizontalAdvance(heading) + 1;
    headingFont.setPointSizeF(headingFont.pointSizeF() * std::clamp(box.width() / headingWidth, 0.3, 1.0));

    const double linesHeight = metrics.height() * static_cast<double>(lines.size());
    painter.setFont(headingFont);
    painter.drawText(box.translated(0, -linesHeight / 2), Qt::AlignCenter | Qt::TextDontClip, heading);
    painter.setFont(legend->font());
    painter.drawText(box.translated(0, 0.7 * metrics.height()), Qt::AlignCenter | Qt::TextDontClip, lines.join('\n'));
}

void MatrixPlot::chooseIfClicked(const QMouseEvent* release) {
    if (isClick(m_pressedAt, release->pos())) {
        const int column = qRound(xAxis->pixelToCoord(m_pressedAt.x()));
        const int row = qRound(yAxis->pixelToCoord(m_pressedAt.y()));
        chooseIfInside({column, row});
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
