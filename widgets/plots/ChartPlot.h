#pragma once

#include "widgets/plots/Plot.h"

// A chart as a value, and the plot that shows it.

namespace disenib {

// A figure as a value: lines, points and shaded areas.
struct Chart {
    struct Line {
        QString name; // for the legend, if not empty
        QList<QPointF> points;
        QPen pen;
        QCPScatterStyle::ScatterShape shape = QCPScatterStyle::ssNone;
        QColor fill;         // if valid, of the area that the points enclose
        QStringList labels;  // beside the points, where they fit
        double markSize = 7; // in pixels
    };

    QString xTitle;
    QString yTitle;
    QList<Line> lines;
    QRectF view; // if null, all the points
    bool logarithmicX = false;
};

// Shows a chart, and the values of the point under the pointer.
class ChartPlot : public Plot {
    Q_OBJECT

public:
    ChartPlot();

    void setChart(const Chart& chart);
    void setPlaceholder(const QString& text); // it stands in place of a chart with no lines
    void hideLegend();                        // for charts whose lines have no names
    [[nodiscard]] const Chart& chart() const { return m_chart; }

protected:
    void fitView() override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] QRectF wantedView() const;
    [[nodiscard]] QString tipAt(QPointF pixel) const;
    void addCurve(const Chart::Line& line);
    void fitYTitle();
    void fitLegend();
    void paintPlaceholder(QCPPainter& painter) const;
    void paintLabels(QCPPainter& painter) const;

    Chart m_chart;
    QString m_placeholder;
};

} // namespace disenib
