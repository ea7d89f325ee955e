#include "widgets/Card.h"

#include <QPainter>

namespace disenib {

QColor mutedText(const QPalette& palette) {
    QColor colour = palette.color(QPalette::Text);
    colour.setAlphaF(0.68F);
    return colour;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* captionLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.92);
    label->setFont(font);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

Card::Card(const QString& title, const QString& hint)
    : m_body(new QVBoxLayout(this)), m_header(new QHBoxLayout), m_hint(captionLabel()) {
    setAccessibleName(title);
    QLabel* heading = plainLabel(title);
    QFont font = heading->font();
    font.setPointSizeF(font.pointSizeF() * 1.1);
    font.setWeight(QFont::DemiBold);
    heading->setFont(font);
    m_hint->setWordWrap(true);
    m_header->addWidget(heading, 1);
    m_header->setSpacing(4);
    m_body->setContentsMargins(10, 6, 10, 7);
    m_body->setSpacing(2);
    m_body->addLayout(m_header);
    m_body->addWidget(m_hint);
    setHint(hint);
}

void Card::setHint(const QString& hint) {
    m_hint->setText(hint);
    m_hint->setHidden(hint.isEmpty());
}

void Card::addToHeader(QWidget* widget) {
    m_header->addWidget(widget);
}

QToolButton* Card::addButton(const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(plainTip(tip));
    addToHeader(button);
    return button;
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor edge = palette().color(QPalette::Text);
    edge.setAlphaF(0.13F);
    painter.setPen(edge);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

} // namespace disenib
