#pragma once

#include "model/analysis/Linear.h"

#include <array>

namespace disenib {

// What can be measured of the ink in a picture. docs/workbench.md defines each.
enum class Trait : std::uint8_t { Slant, StrokeWidth, Height, Width, Across, Down };
inline constexpr std::array allTraits{Trait::Slant, Trait::StrokeWidth, Trait::Height,
                                      Trait::Width, Trait::Across,      Trait::Down};

struct Traits {
    std::array<Vector, allTraits.size()> values; // one for each image: slant in degrees, the others in pixels
    const Vector& operator[](Trait trait) const { return values.at(static_cast<std::size_t>(trait)); }
};

// `pixels` is U8 [N, height, width, channels]. Ink is whatever differs from the picture's border.
Traits measureTraits(const Array& pixels);

} // namespace disenib
