#include "widgets/plots/Plot.h"

#include "widgets/parts/Parts.h"

#include <QPdfWriter>
#include <QSvgGenerator>

// The look, the zoom and the export that all plots share.

namespace disenib {
namespace {

void styleAxis(QCPAxis* axis, const QFont& font, int padding) {
    axis->setLabelFont(font);
    axis->setTickLabelFont(font);
    axis->setLabelPadding(padding);
    axis->setTickLabelPadding(3);
    axis->setPadding(padding);
    axis->setSubTicks(false);
    axis->setTickLength(0, 3);
    axis->setNumberFormat("g");
}

} // namespace

QByteArray validXml(const QByteArray& text) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return QString::fromUtf8(text).replace(forbidden, QChar(QChar::ReplacementCharacter)).toUtf8();
}

Plot::Plot() : m_resetZoom(new QToolButton(this)) {
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    setPlottingHint(QCP::phCacheLabels, false); // cached labels lose their hinting

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    styleAxis(xAxis, small, 0);
    styleAxis(yAxis, small, 3);
    legend->setFont(small);
    legend->setBorderPen(Qt::NoPen);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setMargins({4, 1, 4, 1});

    m_resetZoom->setText(tr("Reset zoom"));
    m_resetZoom->move(qRound(52 * lineScale()), 4);
    m_resetZoom->hide();
    connect(m_resetZoom, &QToolButton::clicked, this, &Plot::resetZoom);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, &Plot::noteRangeChange);
    }
    connect(this, &QCustomPlot::afterLayout, this, &Plot::fitToLayout);
    Plot::applyPalette();
}

void Plot::noteRangeChange() {
    if (!m_fitting) {
        m_resetZoom->show();
        emit zoomChanged();
    }
}

void Plot::fitToLayout() {
    constexpr int xTickSpacing = 75; // pixels
    constexpr int yTickSpacing = 30;
    xAxis->ticker()->setTickCount(std::clamp(qRound(axisRect()->width() / (xTickSpacing * lineScale())), 2, 6));
    yAxis->ticker()->setTickCount(std::clamp(qRound(axisRect()->height() / (yTickSpacing * lineScale())), 3, 5));
    if (!isZoomed()) {
        const QScopedValueRollback fitting(m_fitting, true);
        fitView();
        axisRect()->update(QCPLayoutElement::upPreparation); // the ticks follow the new ranges
        const QMargins before = axisRect()->margins();
        plotLayout()->update(QCPLayoutElement::upMargins);
        if (axisRect()->margins() != before) { // their labels have another width
            plotLayout()->update(QCPLayoutElement::upLayout);
            fitView();
            axisRect()->update(QCPLayoutElement::upPreparation);
        }
    }
}

QRectF Plot::zoom() const {
    if (!isZoomed()) {
        return {};
    }
    return {xAxis->range().lower, yAxis->range().lower, xAxis->range().size(), yAxis->range().size()};
}

void Plot::setZoom(const QRectF& view) {
    if (!view.isNull()) {
        xAxis->setRange(view.left(), view.right());
        yAxis->setRange(view.top(), view.bottom());
    }
}

void Plot::resetZoom() {
    m_resetZoom->hide();
    emit zoomChanged();
    replot(rpQueuedReplot);
}

void Plot::putLegendBelow() {
    plotLayout()->addElement(1, 0, legend);
    plotLayout()->setRowStretchFactor(1, 0.001);
    plotLayout()->setRowSpacing(0);
}

QPointF Plot::pixelOf(QPointF place) const {
    return {xAxis->coordToPixel(place.x()), yAxis->coordToPixel(place.y())};
}

bool Plot::isExporting(const QCPPainter& painter) {
    return painter.modes().testFlag(QCPPainter::pmNoCaching);
}

bool Plot::overlapsAny(const QRectF& box, const QList<QRectF>& others) {
    for (const QRectF& other : others) {
        if (other.intersects(box)) {
            return true;
        }
    }
    return false;
}

void Plot::placeLabel(QCPPainter& painter, const QString& text, QPointF pixel, double clearance,
                      QList<QRectF>& taken) const {
    if (text.isEmpty()) {
        return;
    }
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, painter.fontMetrics().height());
    const double across = box.width() / 2 + clearance;
    const double down = box.height() / 2 + clearance;
    const std::array<QPointF, 6> offsets{
        {{0, -down}, {0, down}, {across, 0}, {-across, 0}, {-across, -down / 2}, {across, down / 2}}};
    for (const QPointF offset : offsets) {
        box.moveCenter(pixel + offset);
        if (axisRect()->rect().contains(box.toRect()) && !overlapsAny(box, taken)) {
            taken << box;
            painter.fillRect(box, withAlpha(palette().color(QPalette::Base), 0.7F));
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(box, Qt::AlignCenter, text);
            return;
        }
    }
}

double Plot::lineScale() const {
    constexpr double usualType = 12; // pixels
    return std::max(1.0, QFontInfo(font()).pixelSize() / usualType);
}

void Plot::applyPalette() {
    const QColor muted = mutedText(palette());
    const QColor faint = withAlpha(palette().color(QPalette::Text), 0.09F);
    setBackground(palette().base());
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(muted);
        axis->setTickPen(muted);
        axis->setTickLabelColor(muted);
        axis->setLabelColor(muted);
        axis->grid()->setPen(faint);
        axis->grid()->setZeroLinePen(faint);
    }
    legend->setBrush(withAlpha(palette().color(QPalette::Base), 0.85F));
    legend->setTextColor(palette().color(QPalette::Text));
}

void Plot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    resetZoom();
}

// QCustomPlot cannot paint into an empty buffer.
void Plot::resizeEvent(QResizeEvent* event) {
    if (!size().isEmpty()) {
        QCustomPlot::resizeEvent(event);
    }
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
        replot(rpQueuedReplot);
    }
}

void Plot::paintFigure(QPaintDevice& device, bool isVector) {
    constexpr QMargins margins(0, 32, 10, 8);
    QEvent leave(QEvent::Leave); // a figure has no hover read-out
    QCoreApplication::sendEvent(this, &leave);
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    setPalette(paper);

    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, isVector);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.fillRect(QRect({}, m_exportSize), Qt::white);
    // The heading takes the top margin.
    QFont heading = font();
    heading.setWeight(QFont::DemiBold);
    painter.setFont(heading);
    painter.setPen(QColor(Qt::black));
    painter.drawText(QRect(0, 0, m_exportSize.width(), margins.top()), Qt::AlignCenter, accessibleName());
    // The type comes out a little larger here than on the screen. Padding leaves the title room, where a margin would
    // clip it.
    const int padding = yAxis->padding();
    yAxis->setPadding(padding + 10);
    painter.translate(margins.left(), margins.top());
    const QSize inner = m_exportSize.shrunkBy(margins);
    toPainter(&painter, inner.width(), inner.height());
    yAxis->setPadding(padding);
    setPalette({});
    replot(rpQueuedReplot);
}

QImage Plot::toImage() {
    constexpr int scale = 3;
    QImage image(m_exportSize * scale, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(scale);
    paintFigure(image, false);
    image.setDevicePixelRatio(1);
    return image;
}

QByteArray Plot::toSvg() {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(logicalDpiY());
    generator.setSize(m_exportSize);
    generator.setViewBox(QRect({}, m_exportSize));
    paintFigure(generator, true);
    return validXml(buffer.data());
}

QByteArray Plot::toPdf() {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(accessibleName());
    writer.setResolution(logicalDpiY());
    writer.setPageSize(QPageSize(QSizeF(m_exportSize) / logicalDpiY(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintFigure(writer, true);
    return buffer.data();
}

} // namespace disenib
