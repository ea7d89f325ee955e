#pragma once

#include "widgets/Plot.h"

namespace disenib {

// Points in groups, on equal scales, with a marker that can be dragged. Points glide to their new places.
class ScatterPlot : public Plot {
    Q_OBJECT

public:
    struct Group {
        QString name;
        QColor colour;
        QCPScatterStyle::ScatterShape shape = QCPScatterStyle::ssCircle;
        double size = 5;
        bool operator==(const Group&) const = default;
    };
    struct Details {
        std::function<QImage(int point)> picture;
        std::function<QString(int point)> caption;
    };

    ScatterPlot();

    // Leaves out the axes, the legend and the zoom, for a small map.
    void makeBare();

    void setPoints(const QList<QPointF>& places);
    void setGroups(const QList<Group>& groups, const QList<int>& groupOfPoint);
    // Each of these points gets its group's name.
    void setLabels(const QList<int>& points) { m_labels = points; }
    void setDetails(const Details& details) { m_details = details; }
    void setThumbnails(bool on) { m_thumbnails = on; }
    void setMarker(std::optional<QPointF> place);
    void setArrow(std::optional<QLineF> arrow);

    [[nodiscard]] const QList<QPointF>& places() const { return m_to; }
    [[nodiscard]] std::optional<QPointF> marker() const { return m_marker; }
    [[nodiscard]] std::optional<QLineF> arrow() const { return m_arrow; }
    [[nodiscard]] int hovered() const { return m_hovered; }
    [[nodiscard]] QPointF pixelOf(QPointF place) const;

signals:
    void chosen(int point);
    void markerMoved(QPointF place);

protected:
    void fitView() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QPointF placeNow(qsizetype point) const;
    [[nodiscard]] int pointAt(QPointF pixel) const;
    [[nodiscard]] bool isOnMarker(QPointF pixel) const;
    void showNextFrame();
    void moveMarkerTo(QPointF pixel);
    void paintPoints(QCPPainter& painter) const;
    void paintThumbnails(QCPPainter& painter);
    [[nodiscard]] double pileRadius(int label) const;
    void paintPiles(QCPPainter& painter) const;
    void paintLabels(QCPPainter& painter) const;
    void paintOverlay(QCPPainter& painter) const;

    QList<QPointF> m_from;
    QList<QPointF> m_to;
    double m_glided = 1; // how far the points have come from one to the other
    double m_glideMilliseconds = 1;
    QTimer m_frames;
    QElapsedTimer m_sinceLastPoints;
    bool m_isBare = false;
    QList<Group> m_groups;
    QList<int> m_groupOfPoint;
    QList<int> m_labels;
    Details m_details;
    bool m_thumbnails = false;
    std::optional<QPointF> m_marker;
    std::optional<QLineF> m_arrow;
    int m_hovered = -1;
    bool m_dragging = false;
    QPoint m_pressedAt;
};

} // namespace disenib
