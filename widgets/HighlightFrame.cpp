#include "widgets/HighlightFrame.h"

#include <QPainter>

namespace disenib {
namespace {

constexpr int thickness = 3;

} // namespace

HighlightFrame::HighlightFrame(QWidget* parent, const QColor& colour) : QWidget(parent), m_colour(colour) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&m_timer, &QTimer::timeout, this, &HighlightFrame::follow);
}

void HighlightFrame::pointAt(const QString& name) {
    m_name = name;
    m_timer.start(100);
}

QWidget* HighlightFrame::target() const {
    const QList<QWidget*> named = m_name.isEmpty() ? QList<QWidget*>() : parentWidget()->findChildren<QWidget*>(m_name);
    const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
    return visible == named.end() ? nullptr : *visible;
}

void HighlightFrame::follow() {
    const QWidget* widget = target();
    if (widget != nullptr) {
        constexpr int margin = thickness + 1;
        setGeometry(
            QRect(widget->mapTo(parentWidget(), QPoint()), widget->size()).adjusted(-margin, -margin, margin, margin));
        raise();
    }
    setVisible(widget != nullptr);
}

void HighlightFrame::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_colour, thickness));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
}

} // namespace disenib
