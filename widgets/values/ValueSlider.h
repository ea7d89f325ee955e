#pragma once

#include <QSlider>

// A slider over real numbers.

namespace disenib {

// It is painted in one colour. A click jumps to the place, and the keyboard works as usual.
class ValueSlider : public QSlider {
    Q_OBJECT

public:
    explicit ValueSlider(const QColor& colour);

    // `home` is where the coloured part starts. Nothing moves under the user's hand, and no signal is sent.
    void display(double low, double high, double value, double home);
    void setTicks(const QList<double>& values);
    void setStops(int count);                     // evenly spaced, under as many buttons of equal width. 0 for none.
    void setHistogram(const QList<double>& bins); // each from 0 to 1
    [[nodiscard]] double realValue() const;

    [[nodiscard]] QSize minimumSizeHint() const override { return {48, fontMetrics().height() + 4}; }
    [[nodiscard]] QSize sizeHint() const override { return {100, fontMetrics().height() + 8}; }

signals:
    void moved(double value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    static constexpr int resolution = 3600; // positions of the underlying slider

    [[nodiscard]] double share(double value) const;
    [[nodiscard]] double pixelOf(double value) const;
    [[nodiscard]] double handleRadius() const { return 0.48 * fontMetrics().height(); }
    [[nodiscard]] double inset() const; // from the widget's edge to the track's end
    [[nodiscard]] double trackLength() const { return width() - 2 * inset(); }
    [[nodiscard]] QPolygonF histogramOutline(double baseline) const;

    QColor m_colour;
    int m_stops = 0;
    double m_low = 0;
    double m_high = 1;
    double m_home = 0;
    QList<double> m_ticks;
    QList<double> m_histogram;
};

} // namespace disenib
