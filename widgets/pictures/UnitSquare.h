#pragma once

#include <QRect>
#include <QTransform>

// Places that are given as shares of a picture's width and height.

namespace disenib {

// Maps the square from (0, 0) to (1, 1) onto `area`.
inline QTransform unitSquareTo(const QRect& area) {
    return QTransform::fromTranslate(area.x(), area.y()).scale(area.width(), area.height());
}

} // namespace disenib
