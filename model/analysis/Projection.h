#pragma once

#include "model/analysis/Representation.h"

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

// The best-separating plane of t, as it was last worked out.
struct SharedPlane {
    std::mutex mutex; // guards the rest
    std::weak_ptr<const State> state;
    Projection projection;
};

// If `previous` made the same choice, the result is turned or mirrored within its plane to match it.
Projection project(const Representation& representation, const std::string& code, const Projection::Choice& choice,
                   const Projection& previous = {});

} // namespace disenib
