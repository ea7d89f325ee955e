#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace disenib {

// Halfway from the text colour to the background, for what should be read second.
QColor mutedText(const QPalette& palette);

QColor withAlpha(QColor colour, float alpha);

// One step in the direction of an arrow key, or nothing for any other key.
std::optional<QPoint> arrowStep(int key);

// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {});
// The same, small and muted.
QLabel* captionLabel(const QString& text = {});
// Makes `text` safe for a tooltip, which would guess at markup, and lets it wrap.
QString plainTip(const QString& text);

QToolButton* toolButton(const QString& text, const QString& tip);

QProgressBar* slimProgressBar();

// Adds a row with `name`, which explains itself, and returns the label for its value.
QLabel* addTableRow(QGridLayout* table, const QString& name, const QString& explanation);

void onShow(QWidget* widget, const std::function<void()>& action);

// One plain line that takes the room it is given. If that is too little it ends in dots, and its tooltip has it all.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

inline constexpr int cardSpacing = 6;
// The widgets above or beside one another, each with its stretch.
QWidget* stackOf(const QList<std::pair<QWidget*, int>>& widgets, Qt::Orientation way = Qt::Vertical);

// A panel with a title, and one plain line on what to look for.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& title, const QString& hint = {});

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }
    void setTitle(const QString& title);
    void setHint(const QString& hint);
    // Covers the content with `reason`, and disables it. An empty one undoes that.
    void setUnavailable(const QString& reason);
    void addToHeader(QWidget* widget, bool first = false);
    QToolButton* addButton(const QString& text, const QString& tip);
    // A flat button that is painted only while the pointer or the focus is in the card.
    QToolButton* addQuietButton(const QString& text, const QString& tip);

    // Makes it one of a page's panels: it gets a key, and buttons that explain it and let it fill the page.
    void makePanel(const QString& key, const QString& words, const QString& formula);
    [[nodiscard]] const QString& key() const { return m_key; }
    // It is in sight while its owner wants it, and its page has not put it away.
    void setWanted(bool wanted);
    void setPutAway(bool putAway);
    void setFilling(bool filling);
    [[nodiscard]] bool isWanted() const { return m_isWanted; }
    [[nodiscard]] bool isFilling() const { return m_fill != nullptr && m_fill->isChecked(); }

signals:
    void fillRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void repaintCorner();

    QVBoxLayout* m_body;
    QHBoxLayout* m_header;
    QLabel* m_title;
    QLabel* m_hint;
    QLabel* m_cover;
    QHBoxLayout* m_corner = new QHBoxLayout;
    QToolButton* m_fill = nullptr;
    QString m_key;
    bool m_isWanted = true;
    bool m_isPutAway = false;
};

} // namespace disenib
