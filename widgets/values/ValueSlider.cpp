#include "widgets/values/ValueSlider.h"

#include "widgets/parts/Parts.h"

#include <QMouseEvent>
#include <QPainter>

// A slider over real numbers.

namespace disenib {
ValueSlider::ValueSlider(const QColor& colour) : QSlider(Qt::Horizontal), m_colour(colour) {
    setRange(0, resolution);
    setSingleStep(resolution / 40);
    setPageStep(resolution / 5);
    connect(this, &QSlider::valueChanged, this, [this] { emit moved(realValue()); });
}

void ValueSlider::display(double low, double high, double value, double home) {
    if (isSliderDown()) {
        return;
    }
    m_low = low;
    m_high = high;
    m_home = home;
    const QSignalBlocker quiet(this);
    setValue(qRound(share(value) * maximum()));
    update();
}

void ValueSlider::setTicks(const QList<double>& values) {
    m_ticks = values;
    update();
}

void ValueSlider::setStops(int count) {
    const QSignalBlocker quiet(this);
    m_stops = count;
    constexpr int gapsWithoutStops = 10;
    const int gaps = count > 1 ? count - 1 : gapsWithoutStops;
    setRange(0, resolution / gaps * gaps); // a multiple of the gaps, so that each stop is a whole position
    setSingleStep(maximum() / gaps / 4);
    setPageStep(maximum() / gaps);
}

double ValueSlider::inset() const {
    const double halfButton = m_stops > 0 ? width() / (2.0 * m_stops) : 0;
    return std::max(handleRadius() + 1, halfButton);
}

void ValueSlider::setHistogram(const QList<double>& bins) {
    m_histogram = bins;
    update();
}

double ValueSlider::realValue() const {
    return std::lerp(m_low, m_high, static_cast<double>(value()) / maximum());
}

double ValueSlider::share(double value) const {
    const double part = (value - m_low) / (m_high - m_low);
    return std::isfinite(part) ? std::clamp(part, 0.0, 1.0) : 0.5;
}

double ValueSlider::pixelOf(double value) const {
    return inset() + share(value) * trackLength();
}

QPolygonF ValueSlider::histogramOutline(double baseline) const {
    constexpr double tallestBin = 0.9; // a share of the room above the baseline
    const double binWidth = trackLength() / static_cast<double>(m_histogram.size());
    double x = inset();
    QPolygonF outline;
    outline << QPointF(x, baseline);
    for (const double bin : m_histogram) {
        const double top = baseline * (1 - tallestBin * bin);
        outline << QPointF(x, top);
        x += binWidth;
        outline << QPointF(x, top);
    }
    outline << QPointF(x, baseline);
    return outline;
}

void ValueSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = isEnabled() ? m_colour : QColor(Qt::gray);
    const double trackY = m_histogram.empty() ? height() / 2.0 : height() - handleRadius() - 1;
    const double trackWidth = 0.6 * handleRadius();
    const QPointF handle(pixelOf(realValue()), trackY);

    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour, 0.35F));
    painter.drawPolygon(histogramOutline(trackY - 2));

    painter.setPen(QPen(withAlpha(colour, 0.25F), trackWidth, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(inset(), trackY), QPointF(width() - inset(), trackY));
    painter.setPen(QPen(colour, trackWidth, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(pixelOf(m_home), trackY), handle);

    painter.setPen(mutedText(palette()));
    for (const double tick : m_ticks) {
        painter.drawLine(QPointF(pixelOf(tick), trackY + 4), QPointF(pixelOf(tick), trackY + 8));
    }

    painter.setPen(QPen(hasFocus() ? palette().text() : palette().base(), 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(handle, handleRadius(), handleRadius());
}

void ValueSlider::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void ValueSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        setValue(qRound((event->position().x() - inset()) / trackLength() * maximum()));
    }
}

void ValueSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

// The wheel scrolls the list that the slider is in.
void ValueSlider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace disenib
