#pragma once

#include "model/core/Array.h"

#include <array>

// The slant, thickness, size and place of what a picture shows.
namespace disenib {

// What can be measured of the ink in a picture. docs/window.md defines each.
enum class Trait : std::uint8_t { Slant, StrokeWidth, Height, Width, Across, Down, Size };
inline constexpr std::size_t traitCount = 7;

// Those that may name a direction of s.
inline constexpr std::array namingTraits{Trait::Slant, Trait::StrokeWidth, Trait::Height,
                                         Trait::Width, Trait::Across,      Trait::Down};

struct Traits {
    std::array<std::vector<float>, traitCount> values; // one for each image: slant in degrees, the others in pixels

    const std::vector<float>& operator[](Trait trait) const { return values.at(static_cast<std::size_t>(trait)); }
};

// `pixels` is U8 [N, height, width, channels]. Ink is whatever differs from the picture's border.
Traits measureTraits(const Array& pixels);

// How far each image is turned clockwise from the middle of its class, in radians, up to the class's own symmetry.
std::vector<float> measureTurns(const Array& pixels, std::span<const int> labels);

} // namespace disenib
