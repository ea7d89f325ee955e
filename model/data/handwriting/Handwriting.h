#pragma once

#include "model/data/handwriting/Glyphs.h"
#include "model/data/pictures/Pictures.h"

// Reads a photo, a scan or a drawing glyph by glyph.
namespace disenib {

// Finds the glyphs, and draws each in `form`. Throws Error for a blank picture or a mere dot.
PreparedPicture preparedGlyphs(const QImage& picture, const GlyphForm& form);

} // namespace disenib
