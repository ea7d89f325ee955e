#pragma once

#include "model/analysis/Representation.h"

#include <deque>
#include <mutex>

// Maps of a code in two dimensions.
namespace disenib {

// A flat view of a code: two perpendicular unit vectors, and the gallery images that it may show.
struct Projection {
    enum class Kind : std::uint8_t { Principal, Separating, Dimensions };
    struct Choice {
        Kind kind = Kind::Principal;
        std::array<int, 2> dimensions{0, 1};
        bool operator==(const Choice&) const = default;
    };

    Choice choice;
    std::array<Vector, 2> basis; // the second is all zeros if the code has one dimension
    std::vector<int> images;
    std::array<Vector, 2> places; // of `images`

    [[nodiscard]] std::array<float, 2> placeOf(const Vector& code) const;
    // `code`, moved within the plane to `place`.
    [[nodiscard]] Vector movedTo(Vector code, std::array<float, 2> place) const;
    // A code at `place` whose hidden dimensions are those of the nearest images.
    [[nodiscard]] Vector codeAt(const Array& codes, std::array<float, 2> place) const;
};

// The best-separating planes that have been worked out. So all maps of a code lie the same way, and a run that is
// opened again looks as it did.
struct KnownPlanes {
    std::mutex mutex;                                       // guards the rest
    std::deque<std::pair<std::size_t, Projection>> byCodes; // by a hash of the codes, the latest last
    Projection lastOfT;
};

// If `previous` made the same choice, the result is turned or mirrored within its plane to match it.
Projection project(const Representation& representation, const std::string& code, const Projection::Choice& choice,
                   const Projection& previous = {});

} // namespace disenib
