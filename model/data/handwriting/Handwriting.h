#pragma once

#include "model/data/handwriting/Glyphs.h"
#include "model/data/pictures/Pictures.h"

namespace disenib {

// Finds the glyphs in a photo, scan or drawing, and draws each in `form`. Throws Error for a blank picture or a mere
// dot.
PreparedPicture preparedGlyphs(const QImage& picture, const GlyphForm& form);

} // namespace disenib
