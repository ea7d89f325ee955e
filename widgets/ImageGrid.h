#pragma once

#include "widgets/Sheet.h"

#include <QWidget>

namespace disenib {

// Shows a sheet as large as fits. It also serves for a single picture.
class ImageGrid : public QWidget {
    Q_OBJECT

public:
    explicit ImageGrid(int smallestCell = 8);

    void setSheet(const Sheet& sheet);
    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    void setPlaceholder(const QString& text); // shown while there is no picture
    // Lets the user choose a picture with the mouse or the keyboard.
    void makeChoosable();
    void setMarked(int index); // -1 for none
    [[nodiscard]] QRect cellRect(int index) const { return m_sheet.cellRect(index, size(), font()); }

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
    Sheet m_sheet;
    QString m_placeholder;
    int m_smallestCell;
    int m_marked = -1;
    int m_focused = 0;
};

} // namespace disenib
