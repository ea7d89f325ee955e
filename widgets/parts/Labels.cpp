#include "widgets/parts/Labels.h"

#include <QPainter>

// Labels and tooltips that never take their text for markup.

namespace disenib {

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
    if (text.isEmpty()) {
        return text;
    }
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QLabel* addTableRow(QGridLayout* table, const QString& name, const QString& explanation) {
    const int row = table->count() / 2;
    QLabel* label = plainLabel(name);
    QLabel* value = plainLabel("–");
    label->setToolTip(plainTip(explanation));
    table->addWidget(label, row, 0);
    table->addWidget(value, row, 1, Qt::AlignRight);
    return value;
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    const QString fitted = fontMetrics().elidedText(text(), Qt::ElideRight, width());
    setToolTip(fitted == text() ? QString() : plainTip(text()));
    QPainter painter(this);
    painter.drawText(rect(), static_cast<int>(alignment()), fitted);
}

} // namespace disenib
