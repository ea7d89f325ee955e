#pragma once

#include "widgets/plots/Plot.h"

// A plot of a matrix, such as a confusion matrix.

namespace disenib {

// A table of shaded cells, which can be chosen.
class MatrixPlot : public Plot {
    Q_OBJECT

public:
    struct Cell {
        QString text; // lines that do not fit are left out
        QColor colour;
    };

    MatrixPlot();

    void setCells(const QStringList& columnNames, const QStringList& rowNames,
                  const QList<QList<Cell>>& cells); // by row, then column
    void setMarked(std::optional<QPoint> cell);     // x is the column
    [[nodiscard]] QRectF cellRect(QPoint cell) const;

signals:
    void chosen(QPoint cell);

protected:
    void fitView() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void nameTicks(QCPAxis* axis, const QStringList& names, int mostWidth);
    void paintCells(QCPPainter& painter) const;
    void paintCellText(QCPPainter& painter, const QRectF& box, const QString& text) const;
    void chooseIfClicked(const QMouseEvent* release);
    void chooseIfInside(QPoint cell);

    QList<QList<Cell>> m_cells;
    QSize m_size{0, 0};
    std::optional<QPoint> m_marked;
    QPoint m_pressedAt;
};

} // namespace disenib
