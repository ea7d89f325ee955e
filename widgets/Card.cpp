#include "widgets/Card.h"

#include "widgets/Explanation.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>

namespace disenib {
namespace {

// It keeps its place and its turn under Tab while it is not painted.
class QuietButton : public QToolButton {
public:
    explicit QuietButton(const QWidget* card) : m_card(card) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        if (m_card->underMouse() || m_card->isAncestorOf(QApplication::focusWidget()) || isDown() || isChecked()) {
            QToolButton::paintEvent(event);
        }
    }

private:
    const QWidget* m_card;
};

} // namespace

QColor mutedText(const QPalette& palette) {
    return withAlpha(palette.color(QPalette::Text), 0.68F);
}

QColor withAlpha(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

std::optional<QPoint> arrowStep(int key) {
    const QMap<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    return steps.contains(key) ? std::optional(steps[key]) : std::nullopt;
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

QToolButton* toolButton(const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(plainTip(tip));
    return button;
}

QProgressBar* slimProgressBar() {
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    bar->setAccessibleName(Card::tr("Progress"));
    bar->setStyleSheet("QProgressBar { background: rgba(128, 128, 128, 60); border: 0; border-radius: 4px }"
                       " QProgressBar::chunk { background: palette(highlight); border-radius: 4px }");
    return bar;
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

void onShow(QWidget* widget, const std::function<void()>& action) {
    struct Filter : QObject {
        using QObject::QObject;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Show) {
                action();
            }
            return false;
        }
        std::function<void()> action;
    };
    auto* filter = new Filter(widget);
    filter->action = action;
    widget->installEventFilter(filter);
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    const QString fitted = fontMetrics().elidedText(text(), Qt::ElideRight, width());
    setToolTip(fitted == text() ? QString() : plainTip(text()));
    QPainter(this).drawText(rect(), static_cast<int>(alignment()), fitted);
}

QWidget* stackOf(const QList<std::pair<QWidget*, int>>& widgets, Qt::Orientation way) {
    auto* column = new QWidget;
    auto* layout = new QBoxLayout(way == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, column);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing);
    for (const auto& [widget, stretch] : widgets) {
        layout->addWidget(widget, stretch);
    }
    return column;
}

Card::Card(const QString& title, const QString& hint)
    : m_body(new QVBoxLayout(this)), m_header(new QHBoxLayout), m_title(plainLabel()), m_hint(captionLabel()),
      m_cover(plainLabel()) {
    m_cover->setParent(this);
    m_cover->setObjectName("unavailable");
    m_cover->setAlignment(Qt::AlignCenter);
    m_cover->setWordWrap(true);
    m_cover->setMargin(10);
    m_cover->setStyleSheet("color: gray; background: " + palette().color(QPalette::Active, QPalette::Base).name());
    m_cover->hide();
    setTitle(title);
    QFont font = m_title->font();
    font.setPointSizeF(font.pointSizeF() * 1.1);
    font.setWeight(QFont::DemiBold);
    m_title->setFont(font);
    m_title->setWordWrap(true);
    m_hint->setWordWrap(true);
    m_hint->setProperty("explains", true);
    m_header->addWidget(m_title, 1);
    m_header->setSpacing(4);
    m_body->setContentsMargins(10, 6, 10, 7);
    m_body->setSpacing(2);
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addLayout(m_header, 1);
    top->addLayout(m_corner);
    m_corner->setSpacing(0);
    m_body->addLayout(top);
    m_body->addWidget(m_hint);
    setHint(hint);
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
    m_header->insertWidget(first ? 1 : -1, widget);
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

void Card::makePanel(const QString& key, const QString& words, const QString& formula) {
    m_key = key;
    setAccessibleDescription(words);
    const auto add = [this](const QString& text, const QString& name) {
        QToolButton* button = addQuietButton(text, name);
        button->setAccessibleName(name);
        button->setFixedWidth(fontMetrics().height() + 4);
        return button;
    };
    m_fill = add("⤢", tr("Fill the window with this panel, or go back"));
    QToolButton* help = add("?", tr("Explain this panel"));
    m_fill->setCheckable(true);
    m_fill->setObjectName(key + "Fill");
    connect(help, &QToolButton::clicked, this, [=] { showExplanation(help, words, formula); });
    connect(m_fill, &QToolButton::clicked, this, &Card::fillRequested);
    connect(qApp, &QApplication::focusChanged, this, &Card::repaintCorner);
}

void Card::setWanted(bool wanted) {
    if (std::exchange(m_isWanted, wanted) != wanted) {
        setHidden(!m_isWanted || m_isPutAway);
    }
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
