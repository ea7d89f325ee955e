#pragma once

#include "widgets/pictures/ImageGridView.h"

// A picture whose strokes can be pulled.

namespace disenib {

// One picture that the pointer can take hold of. Places are shares of its width and height.
class PullView : public ImageGridView {
    Q_OBJECT

public:
    PullView();

signals:
    void grabbed();
    void pulled(QPointF from, QPointF to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<QLineF> m_pull; // in the widget's pixels
};

} // namespace disenib
