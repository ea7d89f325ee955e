#include "widgets/parts/Events.h"

#include <QEvent>

// Helpers for the events that several widgets handle alike.

namespace disenib {
namespace {

class ShowFilter : public QObject {
public:
    ShowFilter(QWidget* widget, std::function<void()> action) : QObject(widget), m_action(std::move(action)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            m_action();
        }
        return false;
    }

private:
    std::function<void()> m_action;
};

} // namespace

std::optional<QPoint> arrowStep(int key) {
    switch (key) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

bool isClick(QPoint pressedAt, QPoint releasedAt) {
    constexpr int shortestDrag = 4; // pixels
    return (releasedAt - pressedAt).manhattanLength() < shortestDrag;
}

void onShow(QWidget* widget, const std::function<void()>& action) {
    widget->installEventFilter(new ShowFilter(widget, action));
}

} // namespace disenib
