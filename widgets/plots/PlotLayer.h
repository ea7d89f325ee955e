#pragma once

#include <qcustomplot.h>

// A layer of a plot that a function paints.

namespace disenib {

// Lets a plot paint what QCustomPlot has no plottable for, inside its axes. The plot owns it.
class PlotLayer : public QCPLayerable {
public:
    PlotLayer(QCustomPlot* plot, const QString& layer, std::function<void(QCPPainter&)> paint)
        : QCPLayerable(plot, layer), m_paint(std::move(paint)) {}

protected:
    [[nodiscard]] QRect clipRect() const override { return parentPlot()->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QCPPainter&)> m_paint;
};

} // namespace disenib
