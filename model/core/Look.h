#pragma once

#include <cstdint>
#include <vector>

// The kinds of image set.
namespace disenib {

// What a set of images shows, as measured on its pixels. The recipe follows from it. docs/data.md has the rules.
struct Look {
    enum class Kind : std::uint8_t {
        Unknown,    // not measured, as for rows of a table
        Scenes,     // no plain ground
        Glyphs,     // strokes of ink on paper
        FlatShapes, // flat shapes that move about on a plain ground
        Characters, // objects on a plain ground, whose colours tell their class and whose outlines do not
        Objects,    // any other objects on a plain ground
    };

    Kind kind = Kind::Unknown;
    // The ground is light. The networks then read and draw the negative, and all that is shown is turned back.
    bool isNegated = false;
    bool isRedrawn = false; // large or thin glyphs were cropped, scaled and thickened as they were read
    bool isShrunk = false;  // large photographs were scaled down
    bool isPainted = false; // they get the recipe for photographs, where R paints onto each class's own picture

    // How the pictures of one class vary, for photographs: in about so many ways, and by this squared error of a pixel.
    double dimensions = 0;
    double variance = 0;

    // Only characters have these. The ground has a value from 0 to 1 for each channel, as the networks read it.
    std::vector<float> ground;
    // For each row of pixels, the first column that any picture uses and the column after the last.
    std::vector<int> usedColumns;

    bool operator==(const Look&) const = default;
};

} // namespace disenib
