#pragma once

#include <QMultiMap>
#include <QWidget>

// The controls that a lesson's step can do without.

namespace disenib {

// Wraps a named control. A lesson hides the wrapper, so the control can still show and hide itself.
QWidget* optionalInLessons(QWidget* control);
QWidget* controlIn(const QWidget* wrapper);
// The wrappers inside `content`, by the names of their controls.
QMultiMap<QString, QWidget*> optionalParts(const QWidget* content);

} // namespace disenib
