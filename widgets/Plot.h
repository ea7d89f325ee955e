#pragma once

#include <qcustomplot.h>

namespace disenib {

// With each control character, which XML cannot hold, as a replacement character.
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
    // Lines and points grow with the type.
    [[nodiscard]] double lineScale() const;

    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintFigure(QPaintDevice& device, bool isVector);

    QSize m_exportSize{640, 380};
    bool m_fitting = false;
    QToolButton* m_resetZoom; // shown while the view is the user's
};

} // namespace disenib
