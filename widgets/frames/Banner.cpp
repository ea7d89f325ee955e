#include "widgets/frames/Banner.h"

#include "widgets/parts/Labels.h"
#include "widgets/parts/Parts.h"

#include <QPainter>
#include <QPushButton>

// A message across the window.

namespace disenib {

Banner::Banner() : m_layout(new QHBoxLayout(this)), m_label(plainLabel()) {
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a long path must not widen the window
    m_layout->setContentsMargins(10, 3, 4, 3);
    m_layout->addWidget(m_label, 1);
    hide();
}

void Banner::say(const QString& text, Tone tone) {
    m_label->setText(text);
    m_tone = tone;
    show();
    update();
}

QPushButton* Banner::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    m_layout->addWidget(button);
    return button;
}

QString Banner::text() const {
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    constexpr QColor red(0xd0, 0x3b, 0x3b);
    constexpr QColor amber(0xd9, 0xa4, 0x00);
    const QColor colour = m_tone == Tone::Problem ? red : amber;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour);
    painter.setBrush(withAlpha(colour, 0.16F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace disenib
