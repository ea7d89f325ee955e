#pragma once

#include "widgets/plots/Plot.h"

// A map of points that glide to their new places.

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
        [[nodiscard]] QCPScatterStyle style(double pixels) const;
    };
    // What is shown of a point under the pointer. The pictures are also the thumbnails.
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
    // A ring of these radii round each labelled point, or else round one point, and a key that gives it this name.
    // An empty size is none.
    void setRings(QSizeF radii, const QString& name);
    void setDetails(const Details& details) { m_details = details; }
    void setThumbnails(bool on) { m_thumbnails = on; }
    void setMarker(std::optional<QPointF> place);
    void setArrow(std::optional<QLineF> arrow);

    [[nodiscard]] const QList<QPointF>& places() const { return m_to; }
    [[nodiscard]] std::optional<QPointF> marker() const { return m_marker; }
    [[nodiscard]] std::optional<QLineF> arrow() const { return m_arrow; }
    [[nodiscard]] QSizeF ringRadii() const { return m_ringRadii; }
    [[nodiscard]] int hovered() const { return m_hovered; } // -1 for none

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
    static constexpr int crowd = 5000; // with more points, they neither glide nor are drawn twice on one spot
    static constexpr double markerRadius = 9;
    static constexpr int thumbnailSide = 24;
    static constexpr int widestGroupName = 110;

    // These are in ScatterPlot.cpp.
    [[nodiscard]] QPointF placeNow(qsizetype point) const;
    [[nodiscard]] double nextGlideMilliseconds() const;
    void showNextFrame();
    void fillLegend();
    [[nodiscard]] QRectF boundsToShow() const;
    [[nodiscard]] int pointAt(QPointF pixel) const;
    [[nodiscard]] bool isOnMarker(QPointF pixel) const;
    void moveMarkerTo(QPointF pixel);
    void setHovered(int point);

    // These are in ScatterPlotPainting.cpp.
    void paintMap(QCPPainter& painter) const;
    [[nodiscard]] double pileRadius(int label) const;
    void paintPiles(QCPPainter& painter) const;
    [[nodiscard]] QList<int> ringedPoints() const;
    void paintRings(QCPPainter& painter) const;
    void paintPoints(QCPPainter& painter) const;
    void paintThumbnails(QCPPainter& painter) const;
    void paintLabels(QCPPainter& painter) const;
    void paintOverlay(QCPPainter& painter) const;
    void paintMarker(QCPPainter& painter, QPointF place) const;
    void paintArrow(QCPPainter& painter, const QLineF& arrow) const;
    void paintDetails(QCPPainter& painter, int point) const;

    QList<QPointF> m_from;
    QList<QPointF> m_to;
    double m_glided = 1; // how far the points have come from one to the other, from 0 to 1
    double m_glideMilliseconds = 1;
    QTimer m_frames;
    QElapsedTimer m_sinceLastPoints;
    bool m_isBare = false;
    QList<Group> m_groups;
    QList<int> m_groupOfPoint;
    QList<int> m_labels;
    QSizeF m_ringRadii;
    QString m_ringName;
    Details m_details;
    bool m_thumbnails = false;
    std::optional<QPointF> m_marker;
    std::optional<QLineF> m_arrow;
    int m_hovered = -1;
    bool m_dragging = false;
    QPoint m_pressedAt;
};

} // namespace disenib
