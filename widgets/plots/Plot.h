#pragma once

#include <qcustomplot.h>

// The base of all plots.

namespace disenib {

// Replaces the control characters that XML cannot hold.
QByteArray validXml(const QByteArray& text);

// What all plots share: the look, zoom that new data does not undo, and export.
class Plot : public QCustomPlot {
    Q_OBJECT
    Q_PROPERTY(QRectF zoom READ zoom WRITE setZoom)

public:
    Plot();

    [[nodiscard]] QRectF zoom() const; // null while the view fits the data
    void setZoom(const QRectF& view);
    void resetZoom();
    [[nodiscard]] QPointF pixelOf(QPointF place) const;

    // Exports are black on white, of a fixed size, and headed by the accessible name.
    [[nodiscard]] QImage toImage();
    [[nodiscard]] QByteArray toSvg();
    [[nodiscard]] QByteArray toPdf();

signals:
    void zoomChanged();

protected:
    // Sets the axes' ranges. It is called before each drawing, until the user zooms or drags.
    virtual void fitView() = 0;
    virtual void applyPalette();
    void setExportSize(QSize size) { m_exportSize = size; }
    void putLegendBelow();
    // Draws `text` beside `pixel`, on the first side that is inside the axes and not `taken`, and takes that place.
    void placeLabel(QCPPainter& painter, const QString& text, QPointF pixel, double clearance,
                    QList<QRectF>& taken) const;
    [[nodiscard]] static bool overlapsAny(const QRectF& box, const QList<QRectF>& others);
    // Whether `painter` draws an exported figure, and not the screen.
    [[nodiscard]] static bool isExporting(const QCPPainter& painter);
    // The factor by which lines and points grow with the type.
    [[nodiscard]] double lineScale() const;

    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] bool isZoomed() const { return !m_resetZoom->isHidden(); }
    void noteRangeChange();
    void fitToLayout();
    void paintFigure(QPaintDevice& device, bool isVector);

    QSize m_exportSize{640, 380};
    bool m_fitting = false;   // while the ranges are set by fitView(), and not by the user
    QToolButton* m_resetZoom; // shown while the view is the user's
};

} // namespace disenib
