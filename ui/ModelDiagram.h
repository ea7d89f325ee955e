#pragma once

#include <QWidget>

namespace disenib {

// The five networks and the two codes. Each block explains itself in a tooltip.
class ModelDiagram : public QWidget {
    Q_OBJECT

public:
    ModelDiagram();

    void setParts(bool hasS, bool independence);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Block {
        QPoint place; // column 0 to 4, row 0 to 2
        QString symbol;
        QString subscript;
        QColor colour;
        bool isNetwork;
        QString help;
    };
    [[nodiscard]] QRectF boxAt(QPoint place) const;
    void drawArrow(QPainter& painter, QPoint from, QPoint to) const;

    QList<Block> m_blocks;
    bool m_hasS = true;
    bool m_independence = true;
};

} // namespace disenib
