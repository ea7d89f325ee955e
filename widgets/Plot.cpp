#include "widgets/Plot.h"

#include "widgets/Card.h"

#include <QPdfWriter>
#include <QSvgGenerator>

namespace disenib {

QByteArray validXml(const QByteArray& text) {
    return QString::fromUtf8(text)
        .replace(QRegularExpression(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"),
                 QChar(QChar::ReplacementCharacter))
        .toUtf8();
}

Plot::Plot() : m_resetZoom(new QToolButton(this)) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    setPlottingHint(QCP::phCacheLabels, false); // cached labels lose their hinting
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setLabelFont(small);
        axis->setTickLabelFont(small);
        axis->setLabelPadding(axis == xAxis ? 0 : 3);
        axis->setTickLabelPadding(3);
        axis->setPadding(axis == xAxis ? 0 : 3);
        axis->setSubTicks(false);
        axis->setTickLength(0, 3);
        axis->setNumberFormat("g");
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] {
            if (!m_fitting) {
                m_resetZoom->show();
                emit zoomChanged();
            }
        });
    }
    legend->setFont(small);
    legend->setBorderPen(Qt::NoPen);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setMargins({4, 1, 4, 1});

    m_resetZoom->setText(tr("Reset zoom"));
    m_resetZoom->move(qRound(52 * lineScale()), 4);
    m_resetZoom->hide();
    connect(m_resetZoom, &QToolButton::clicked, this, &Plot::resetZoom);
    connect(this, &QCustomPlot::afterLayout, this, [this] {
        xAxis->ticker()->setTickCount(std::clamp(qRound(axisRect()->width() / (75 * lineScale())), 2, 6));
        yAxis->ticker()->setTickCount(std::clamp(qRound(axisRect()->height() / (30 * lineScale())), 3, 5));
        if (m_resetZoom->isHidden()) {
            const QScopedValueRollback fitting(m_fitting, true);
            fitView();
            axisRect()->update(QCPLayoutElement::upPreparation); // the ticks follow the new ranges
        }
    });
    Plot::applyPalette();
}

QRectF Plot::zoom() const {
    return m_resetZoom->isHidden()
               ? QRectF()
               : QRectF(xAxis->range().lower, yAxis->range().lower, xAxis->range().size(), yAxis->range().size());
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

void Plot::placeLabel(QCPPainter& painter, const QString& text, QPointF pixel, double clearance,
                      QList<QRectF>& taken) const {
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, painter.fontMetrics().height());
    for (const QPointF side :
         {QPointF(0, -1), QPointF(0, 1), QPointF(1, 0), QPointF(-1, 0), QPointF(-1, -0.5), QPointF(1, 0.5)}) {
        box.moveCenter(pixel +
                       QPointF(side.x() * (box.width() / 2 + clearance), side.y() * (box.height() / 2 + clearance)));
        if (!text.isEmpty() && axisRect()->rect().contains(box.toRect()) &&
            std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
            taken << box;
            painter.fillRect(box, withAlpha(palette().color(QPalette::Base), 0.7F));
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(box, Qt::AlignCenter, text);
            return;
        }
    }
}

double Plot::lineScale() const {
    return std::max(1.0, QFontInfo(font()).pixelSize() / 12.0);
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
    QFont heading = font();
    heading.setWeight(QFont::DemiBold);
    painter.setFont(heading);
    painter.setPen(QColor(Qt::black));
    painter.drawText(QRect(0, 0, m_exportSize.width(), margins.top()), Qt::AlignCenter, accessibleName());
    painter.translate(margins.left(), margins.top());
    const QSize inner = m_exportSize.shrunkBy(margins);
    const int padding = yAxis->padding();
    yAxis->setPadding(padding + 10); // as a margin it would clip a title whose type comes out a little larger here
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
