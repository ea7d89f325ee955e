#pragma once

#include <QTimer>
#include <QWidget>

// The frame with which a lesson points at a widget.

namespace disenib {

// A thick frame that follows the visible widget of some name inside `parent`, and lets all input through.
class HighlightFrame : public QWidget {
    Q_OBJECT

public:
    HighlightFrame(QWidget* parent, const QColor& colour);

    void pointAt(const QString& name); // empty for nothing
    [[nodiscard]] QWidget* target() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    QColor m_colour;
    QString m_name;
    QTimer m_timer;
};

} // namespace disenib
