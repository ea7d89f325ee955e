#pragma once

#include "widgets/Plot.h"

namespace disenib {

// A square table of counts, shaded by size, whose cells can be chosen. The diagonal has a colour of its own.
class MatrixPlot : public Plot {
    Q_OBJECT

public:
    MatrixPlot(const QColor& diagonal, const QColor& others);

    void setCounts(const QStringList& names, const QList<QList<int>>& counts); // by row, then column
    void setMarked(std::optional<QPoint> cell);                                // x is the column
    [[nodiscard]] QRectF cellRect(QPoint cell) const;

signals:
    void chosen(QPoint cell);

protected:
    void fitView() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintCells(QCPPainter& painter) const;
    void chooseIfInside(QPoint cell);

    QColor m_diagonal;
    QColor m_others;
    QList<QList<int>> m_counts;
    std::optional<QPoint> m_marked;
    QPoint m_pressedAt;
};

} // namespace disenib
