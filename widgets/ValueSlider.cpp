#include "widgets/ValueSlider.h"

#include "widgets/Card.h"

#include <QMouseEvent>
#include <QPainter>

namespace disenib {
namespace {

constexpr int resolution = 3600;

} // namespace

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
    const int gaps = count > 1 ? count - 1 : 10;
    setRange(0, resolution / gaps * gaps);
    setSingleStep(maximum() / gaps / 4);
    setPageStep(maximum() / gaps);
}

double ValueSlider::inset() const {
    return std::max(radius() + 1, m_stops > 0 ? width() / (2.0 * m_stops) : 0);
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
    return inset() + share(value) * (width() - 2 * inset());
}

void ValueSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = isEnabled() ? m_colour : QColor(Qt::gray);
    const QColor track = withAlpha(colour, 0.25F);
    const double middle = m_histogram.empty() ? height() / 2.0 : height() - radius() - 1;
    const double pitch = (width() - 2 * inset()) / static_cast<double>(m_histogram.size());
    QPolygonF outline{{inset(), middle - 2}};
    for (const double bin : m_histogram) {
        const QPointF corner(outline.last().x(), (middle - 2) * (1 - 0.9 * bin));
        outline << corner << corner + QPointF(pitch, 0);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour, 0.35F));
    painter.drawPolygon(outline << QPointF(outline.last().x(), middle - 2));
    const QPointF handle(pixelOf(realValue()), middle);
    painter.setPen(QPen(track, 0.6 * radius(), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(inset(), middle), QPointF(width() - inset(), middle));
    painter.setPen(QPen(colour, 0.6 * radius(), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(pixelOf(m_home), middle), handle);
    painter.setPen(mutedText(palette()));
    for (const double tick : m_ticks) {
        painter.drawLine(QPointF(pixelOf(tick), middle + 4), QPointF(pixelOf(tick), middle + 8));
    }
    painter.setPen(QPen(hasFocus() ? palette().text() : palette().base(), 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(handle, radius(), radius());
}

void ValueSlider::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void ValueSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        setValue(qRound((event->position().x() - inset()) / (width() - 2 * inset()) * maximum()));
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
