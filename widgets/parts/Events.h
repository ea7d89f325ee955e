#pragma once

#include <QWidget>

#include <functional>
#include <optional>

// Helpers for the events that several widgets handle alike.

namespace disenib {

// One step in the direction of an arrow key, or nothing for any other key.
std::optional<QPoint> arrowStep(int key);

// Whether the pointer moved so little between a press and its release that they make a click, not a drag.
bool isClick(QPoint pressedAt, QPoint releasedAt);

// Calls `action` each time that `widget` is shown.
void onShow(QWidget* widget, const std::function<void()>& action);

} // namespace disenib
