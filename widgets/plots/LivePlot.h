#pragma once

#include "widgets/plots/Plot.h"

// A plot of curves that grow during training.

namespace disenib {

// Curves that grow, each with its name and its last value at its end. They have a hover read-out, marks and a cursor.
class LivePlot : public Plot {
    Q_OBJECT

public:
    struct Mark {
        double x;
        QString label;
        QString detail; // for the read-out
        bool operator==(const Mark&) const = default;
    };

    LivePlot(const QString& xTitle, const QString& yTitle, int decimals);

    int addSeries(const QString& name, const QPen& pen);
    void setSeries(int series, const QVector<double>& x, const QVector<double>& y);
    // A value that was measured in another way than the curve. It is a marked point, and the series' label gives it.
    // NaN takes it away.
    void setFinalPoint(int series, double x, double y);
    // Where a series is only a lower bound: a band up to `y`, which has a value for each of its points. The view does
    // not grow to hold it. The series' label gives a range up to `last`, unless that is NaN.
    void setUpperBound(int series, const QVector<double>& y, double last);
    // Shades from a series down to `y`, which has a value for each of its points. It is named where it is widest.
    void shadeDownTo(int series, const QVector<double>& y, const QColor& colour, const QString& name);
    // A faint curve to compare the series with.
    void setGhost(int series, const QVector<double>& x, const QVector<double>& y);
    void setMarks(const QList<Mark>& marks);
    void setCursorAt(std::optional<double> x);
    // The unzoomed view spans 0 to `xEnd`, and at least 0 to `yEnd`.
    void setExtent(double xEnd, double yEnd);

    [[nodiscard]] QCPGraph* series(int index) const { return m_series[index].curve; }
    [[nodiscard]] double lastValue(int index) const; // as its label gives it
    [[nodiscard]] QString readOut() const { return m_readOut->visible() ? m_readOut->text() : QString(); }
    [[nodiscard]] const QList<Mark>& marks() const { return m_marks; }

protected:
    void fitView() override;
    void applyPalette() final;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Series {
        QCPGraph* ghost;
        QCPItemText* label; // in the right margin
        QCPGraph* curve;
        QCPGraph* finalPoint;
        QCPGraph* upperBound;
        double lastUpperBound = qQNaN();
    };

    QCPItemStraightLine* addVerticalLine();
    void buildReadOut();
    void buildGapText();
    void addMark(const Mark& mark, int row);
    void writeLabels();
    void placeLabels();
    [[nodiscard]] QString readOutText(double x, int pixel) const;
    void updateReadOut();

    int m_decimals;
    QPointF m_extent{1, 1};
    std::optional<int> m_hoverPixel;
    QList<Series> m_series;
    QList<Mark> m_marks;
    QList<QCPAbstractItem*> m_markItems;
    QCPItemStraightLine* m_cursor = addVerticalLine();
    QCPItemStraightLine* m_hoverLine = addVerticalLine();
    QCPItemText* m_readOut = new QCPItemText(this);
    QCPGraph* m_gapFloor = addGraph();
    QCPItemText* m_gapText = new QCPItemText(this);
};

} // namespace disenib
