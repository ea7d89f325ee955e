#include "widgets/frames/Card.h"

#include "widgets/frames/Explanation.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>

// The frame round each panel.

namespace disenib {
namespace {

// A button that is painted only while its card is in use. Unlike a hidden one, it keeps its place and can get the
// focus.
class QuietButton : public QToolButton {
public:
    explicit QuietButton(const QWidget* card) : m_card(card) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        const bool cardIsInUse = m_card->underMouse() || m_card->isAncestorOf(QApplication::focusWidget());
        if (cardIsInUse || isDown() || isChecked()) {
            QToolButton::paintEvent(event);
        }
    }

private:
    const QWidget* m_card;
};

} // namespace

Card::Card(const QString& title, const QString& hint)
    : m_body(new QVBoxLayout(this)), m_header(new QHBoxLayout), m_title(plainLabel()), m_hint(captionLabel()),
      m_cover(plainLabel()) {
    m_body->setContentsMargins(10, 6, 10, 7);
    m_body->setSpacing(2);
    buildCover();
    buildHeader();
    m_hint->setWordWrap(true);
    m_hint->setProperty("explains", true);
    m_body->addWidget(m_hint);
    setTitle(title);
    setHint(hint);
}

void Card::buildCover() {
    m_cover->setParent(this);
    m_cover->setObjectName("unavailable");
    m_cover->setAlignment(Qt::AlignCenter);
    m_cover->setWordWrap(true);
    m_cover->setMargin(10);
    m_cover->setStyleSheet("color: gray; background: " + palette().color(QPalette::Active, QPalette::Base).name());
    m_cover->hide();
}

void Card::buildHeader() {
    QFont font = m_title->font();
    font.setPointSizeF(font.pointSizeF() * 1.1);
    font.setWeight(QFont::DemiBold);
    m_title->setFont(font);
    m_title->setWordWrap(true);
    m_header->addWidget(m_title, 1);
    m_header->setSpacing(4);
    m_corner->setSpacing(0);

    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addLayout(m_header, 1);
    top->addLayout(m_corner);
    m_body->addLayout(top);
}

void Card::setTitle(const QString& title) {
    setAccessibleName(title);
    m_title->setText(title);
}

void Card::setHint(const QString& hint) {
    m_hint->setText(hint);
    m_hint->setHidden(hint.isEmpty());
}

void Card::setUnavailable(const QString& reason) {
    if (reason == m_cover->text()) {
        return;
    }
    setEnabled(reason.isEmpty());
    m_cover->setText(reason);
    m_cover->setHidden(reason.isEmpty());
    m_cover->raise();
}

void Card::resizeEvent(QResizeEvent* /*event*/) {
    m_cover->setGeometry(rect().adjusted(4, m_header->geometry().bottom() + 2, -4, -4));
}

void Card::enterEvent(QEnterEvent* /*event*/) {
    repaintCorner();
}

void Card::leaveEvent(QEvent* /*event*/) {
    repaintCorner();
}

void Card::repaintCorner() {
    update(m_corner->geometry());
}

void Card::addToHeader(QWidget* widget, bool first) {
    constexpr int afterTitle = 1;
    m_header->insertWidget(first ? afterTitle : m_header->count(), widget);
}

QToolButton* Card::addQuietButton(const QString& text, const QString& tip) {
    auto* button = new QuietButton(this);
    button->setText(text);
    button->setToolTip(plainTip(tip));
    button->setAutoRaise(true);
    m_corner->insertWidget(0, button);
    return button;
}

QToolButton* Card::addButton(const QString& text, const QString& tip) {
    QToolButton* button = toolButton(text, tip);
    addToHeader(button);
    return button;
}

QToolButton* Card::addSymbolButton(const QString& symbol, const QString& name) {
    QToolButton* button = addQuietButton(symbol, name);
    button->setAccessibleName(name);
    button->setFixedWidth(fontMetrics().height() + 4);
    return button;
}

void Card::makePanel(const QString& key, const QString& words, const QString& formula) {
    m_key = key;
    setAccessibleDescription(words);

    m_fill = addSymbolButton("⤢", tr("Fill the window with this panel, or go back"));
    m_fill->setCheckable(true);
    m_fill->setObjectName(key + "Fill");
    connect(m_fill, &QToolButton::clicked, this, &Card::fillRequested);

    QToolButton* help = addSymbolButton("?", tr("Explain this panel"));
    connect(help, &QToolButton::clicked, this, [=] { showExplanation(help, words, formula); });

    connect(qApp, &QApplication::focusChanged, this, &Card::repaintCorner);
}

void Card::setWanted(bool wanted) {
    if (wanted == m_isWanted) {
        return;
    }
    m_isWanted = wanted;
    setHidden(!m_isWanted || m_isPutAway);
}

void Card::setPutAway(bool putAway) {
    m_isPutAway = putAway;
    setHidden(!m_isWanted || m_isPutAway);
}

void Card::setFilling(bool filling) {
    m_fill->setChecked(filling);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withAlpha(palette().color(QPalette::Text), 0.13F));
    painter.setBrush(palette().brush(QPalette::Active, QPalette::Base));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

} // namespace disenib
