#pragma once

#include <QPainterPath>
#include <QWidget>

// A pad to draw on.

namespace disenib {

// A square to draw on in light ink, by mouse, pen or touch. It can show a picture instead.
class DrawingPad : public QWidget {
    Q_OBJECT

public:
    DrawingPad();

    void setInvitation(const QString& text); // shown while it is empty
    [[nodiscard]] bool isDrawn() const { return m_states.last().picture.isNull(); }

    void setPicture(const QImage& picture);    // replaces the strokes
    void setBoxes(const QList<QRectF>& boxes); // drawn on a picture, in shares of its sides

    // All the states that undo can reach, so that another pad can take them over.
    [[nodiscard]] QVariant history() const { return QVariant::fromValue(m_states); }
    void setHistory(const QVariant& history);
    void undo();
    void clear();
    [[nodiscard]] bool canUndo() const { return m_states.size() > 1; }
    [[nodiscard]] bool isEmpty() const;
    // The strokes, or if there are none, the picture.
    [[nodiscard]] QImage image() const;
    [[nodiscard]] QRect square() const;

    [[nodiscard]] QSize minimumSizeHint() const override { return {48, 48}; }

signals:
    void edited();
    void pictureSet();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct State {
        QPainterPath strokes; // in a unit square
        QImage picture;
    };
    void push(const State& state);
    void paintStrokes(QPainter& painter, const QRect& area) const;
    void paintPicture(QPainter& painter) const;
    void paintInvitation(QPainter& painter) const;
    [[nodiscard]] QPointF unitPlace(const QMouseEvent* event) const;

    QString m_invitation;
    QList<QRectF> m_boxes;
    QList<State> m_states{{}}; // the last is the current one
};

} // namespace disenib
