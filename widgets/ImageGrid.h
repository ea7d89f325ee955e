#pragma once

#include <QImage>
#include <QWidget>

namespace disenib {

// Pictures in rows and columns, as large as fits. It also serves for a single picture.
class ImageGrid : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QList<QImage> images; // row by row, all of one size
        int columns = 1;
        QStringList columnLabels;
        QStringList rowLabels;
        bool setFirstColumnApart = false;
    };

    explicit ImageGrid(int smallestCell = 16);

    void setContent(const Content& content);
    [[nodiscard]] const Content& content() const { return m_content; }
    // Lets the user choose a picture with the mouse or the keyboard.
    void setChoosable(bool choosable);
    void setMarked(int index); // -1 for none
    [[nodiscard]] QRectF cellRect(int index) const;

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int rows() const;
    [[nodiscard]] QSize labelRoom() const;
    [[nodiscard]] QSize fixedRoom() const;

    Content m_content;
    int m_smallestCell;
    int m_marked = -1;
    int m_focused = 0;
};

} // namespace disenib
