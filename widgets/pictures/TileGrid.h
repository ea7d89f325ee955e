#pragma once

#include <QWidget>

// A grid of tiles, each striped in the colours of the values that it takes.
namespace disenib {

struct Tile {
    QList<std::pair<QColor, double>> stripes; // each with its share
    int corners = 0;                          // of the white shape on it. Many make a circle, and 0 gives `name`.
    double size = 0;                          // of that shape, from 0 to 1
    QString name;
    QString tip;
    bool isMarked = false;
};

class TileGrid : public QWidget {
    Q_OBJECT

public:
    // With `hasBars`, the tiles are dark, and their stripes form a bar at the bottom.
    explicit TileGrid(bool hasBars);

    void setTiles(const QList<Tile>& tiles, int columns); // with 0 columns, it fits them to its shape
    [[nodiscard]] const QList<Tile>& tiles() const { return m_tiles; }
    [[nodiscard]] QRectF placeOf(int index) const;
    void setChoosable(bool isChoosable);

    [[nodiscard]] QSize minimumSizeHint() const override { return {90, 60}; }

signals:
    void chosen(int index); // by a click, or by the arrow keys and Enter

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int columnCount() const;
    [[nodiscard]] int indexAt(QPointF point) const; // or -1
    void paintTile(QPainter& painter, const Tile& tile, QRectF place) const;

    bool m_hasBars;
    QList<Tile> m_tiles;
    int m_columns = 0;
    int m_current = 0; // for the keyboard
};

} // namespace disenib
