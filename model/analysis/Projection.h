#pragma once

#include "model/analysis/Representation.h"

namespace disenib {

// A flat view of a code: two perpendicular unit vectors, and the gallery images that it may show.
struct Projection {
    enum class Kind : std::uint8_t { Principal, Separating, Dimensions, Probe };
    struct Choice {
        Kind kind = Kind::Principal;
        std::array<int, 2> dimensions{0, 1};
        bool operator==(const Choice&) const = default;
    };

    Choice choice;
    std::array<Vector, 2> basis; // the second is all zeros if the code has one dimension
    std::vector<int> images;
    std::array<Vector, 2> places; // of `images`
    // In place of a basis, for Kind::Probe: each class has a sector of the unit disc, and a code lies in that of the
    // probe's guess, as far out as the probe is sure. So the view separates the classes exactly as well as the probe.
    std::shared_ptr<const Model> probe;

    [[nodiscard]] std::array<float, 2> placeOf(const Vector& code) const;
    // `code`, moved within the plane to `place`.
    [[nodiscard]] Vector movedTo(Vector code, std::array<float, 2> place) const;
    // A code at `place` whose hidden dimensions are those of the nearest images.
    [[nodiscard]] Vector codeAt(const Array& codes, std::array<float, 2> place) const;
};

// The point of the unit circle for a class, which may be a fraction. The first is at the top.
std::array<float, 2> rimPlace(double label, std::size_t classCount);

// If `previous` made the same choice, the result is turned or mirrored within its plane to match it.
Projection project(const Representation& representation, const std::string& code, const Projection::Choice& choice,
                   const Projection& previous = {});

} // namespace disenib
