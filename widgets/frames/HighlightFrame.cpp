#include "widgets/frames/HighlightFrame.h"

#include <QPainter>

// The frame with which a lesson points at a widget.

namespace disenib {
namespace {

constexpr int highlightThickness = 3;

} // namespace

HighlightFrame::HighlightFrame(QWidget* parent, const QColor& colour) : QWidget(parent), m_colour(colour) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&m_timer, &QTimer::timeout, this, &HighlightFrame::follow);
}

void HighlightFrame::pointAt(const QString& name) {
    constexpr int followMilliseconds = 100;
    m_name = name;
    m_timer.start(followMilliseconds);
}

QWidget* HighlightFrame::target() const {
    if (m_name.isEmpty()) {
        return nullptr;
    }
    for (QWidget* widget : parentWidget()->findChildren<QWidget*>(m_name)) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    return nullptr;
}

void HighlightFrame::follow() {
    const QWidget* widget = target();
    if (widget == nullptr) {
        hide();
        return;
    }
    constexpr int margin = highlightThickness + 1;
    const QRect area(widget->mapTo(parentWidget(), QPoint()), widget->size());
    setGeometry(area.adjusted(-margin, -margin, margin, margin));
    raise();
    show();
}

void HighlightFrame::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_colour, highlightThickness));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
}

} // namespace disenib
