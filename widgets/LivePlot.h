#pragma once

#include <qcustomplot.h>

namespace disenib {

// Curves that grow, with a legend, a hover read-out, marks and a cursor. The view follows the data until
// the user zooms or drags.
class LivePlot : public QCustomPlot {
    Q_OBJECT

public:
    struct Mark {
        double x;
        QString label;
        QString detail; // for the read-out
        bool operator==(const Mark&) const = default;
    };

    LivePlot(const QString& xTitle, const QString& yTitle, Qt::Alignment legendCorner, int decimals);

    int addSeries(const QString& name, const QPen& pen);
    void setSeries(int series, const QVector<double>& x, const QVector<double>& y);
    // A faint curve to compare the series with.
    void setGhost(int series, const QVector<double>& x, const QVector<double>& y);
    void setMarks(const QList<Mark>& marks);
    void setCursorAt(std::optional<double> x);
    // The unzoomed view spans 0 to `xEnd`, and at least 0 to `yEnd`.
    void setExtent(double xEnd, double yEnd);
    void resetZoom();

    [[nodiscard]] QCPGraph* series(int index) const { return graph(2 * index + 1); }
    [[nodiscard]] QString readOut() const { return m_readOut->visible() ? m_readOut->text() : QString(); }
    [[nodiscard]] const QList<Mark>& marks() const { return m_marks; }

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyPalette();
    void fitView();
    void updateReadOut();
    QCPItemStraightLine* addVerticalLine();

    int m_decimals;
    QPointF m_extent{1, 1};
    bool m_fitting = false;
    std::optional<int> m_hoverPixel;
    QList<Mark> m_marks;
    QList<QCPAbstractItem*> m_markItems;
    QCPItemStraightLine* m_cursor;
    QCPItemStraightLine* m_hoverLine;
    QCPItemText* m_readOut;
    QToolButton* m_resetZoom; // shown while the view is the user's
};

} // namespace disenib
