#pragma once

#include "widgets/pictures/ImageGrid.h"

#include <QHelpEvent>
#include <QWidget>

// The widget that shows a grid of pictures.

namespace disenib {

// Shows a grid as large as fits. It also serves for a single picture.
class ImageGridView : public QWidget {
    Q_OBJECT

public:
    explicit ImageGridView(int smallestCell = 8);

    void setGrid(const ImageGrid& grid);
    [[nodiscard]] const ImageGrid& grid() const { return m_grid; }
    void setPlaceholder(const QString& text); // shown while there is no picture
    // Lets the user choose a picture with the mouse or the keyboard.
    void makeChoosable();
    // Lets a grid of one row break into several, without its labels, where that makes the pictures much larger.
    void setWrapping(bool wraps);

    [[nodiscard]] QRect cellRect(int index) const { return fitted().cellRect(index, size(), font()); }

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void chosen(int index);
    void painted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] ImageGrid fitted() const; // the grid as it is shown, wrapped if that helps
    [[nodiscard]] int cellWidthOf(const ImageGrid& grid) const;
    bool showColumnTip(const QHelpEvent& help);
    void paintPlaceholder(QPainter& painter) const;
    void paintFrame(QPainter& painter, int index, Qt::PenStyle style) const;
    void moveFocusBy(int cells);

    ImageGrid m_grid;
    QString m_placeholder;
    int m_smallestCell;
    bool m_wraps = false;
    int m_focused = 0; // the picture that the keyboard is on
};

} // namespace disenib
