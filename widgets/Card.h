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

inline constexpr int cardSpacing = 6;
// The widgets above one another, each with its stretch.
QWidget* stackOf(const QList<std::pair<QWidget*, int>>& widgets);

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

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QVBoxLayout* m_body;
    QHBoxLayout* m_header;
    QLabel* m_title;
    QLabel* m_hint;
    QLabel* m_cover;
};

} // namespace disenib
