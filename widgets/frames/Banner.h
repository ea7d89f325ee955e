#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

// A message across the window.

namespace disenib {

// It blocks nothing, and is hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : bool { Notice, Problem };

    Banner();

    void say(const QString& text, Tone tone = Tone::Notice);
    QPushButton* addButton(const QString& text);
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* m_layout;
    QLabel* m_label;
    Tone m_tone = Tone::Notice;
};

} // namespace disenib
