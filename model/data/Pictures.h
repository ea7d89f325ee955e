#pragma once

#include "model/core/Array.h"

#include <QImage>

namespace disenib {

// One image of `pixels` (U8 [N, height, width, channels]), enlarged `scale` times with smooth strokes.
QImage toPicture(const Array& pixels, int index, int scale);

} // namespace disenib
