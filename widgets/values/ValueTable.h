#pragma once

#include <QTableWidget>

// A grid of texts as a value, and the table that shows it.

namespace disenib {

// Texts in labelled rows and columns. It is a value, and any thread may make it.
struct ValueGrid {
    struct Cell {
        QString text;
        double emphasis = 0; // from 0 to 1
    };

    QStringList columnLabels;
    QStringList rowLabels;
    QList<QList<Cell>> rows;
};

// Shows a grid with its emphasised cells tinted. Its rows share the height that it has.
class ValueTable : public QTableWidget {
    Q_OBJECT

public:
    explicit ValueTable(const QColor& tint);

    void setGrid(const ValueGrid& grid);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();

    QColor m_tint;
};

} // namespace disenib
