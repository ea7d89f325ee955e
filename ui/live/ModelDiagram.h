#pragma once

#include <QWidget>

namespace disenib {

// The five networks and the two codes. Each block explains itself in a tooltip, and gives its formula on a click or
// Enter.
class ModelDiagram : public QWidget {
    Q_OBJECT

public:
    ModelDiagram();

    void setParts(bool hasS, bool independence);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Block {
        QPoint place; // column 0 to 4, row 0 to 2
        QString symbol;
        QString subscript;
        QColor colour;
        bool isNetwork;
        QString help;
        QString formula;
    };
    [[nodiscard]] QRectF boxAt(QPoint place) const;
    void drawArrow(QPainter& painter, QPoint from, QPoint to) const;

    QList<Block> m_blocks;
    qsizetype m_focused = 0;
    bool m_hasS = true;
    bool m_independence = true;
};

} // namespace disenib
