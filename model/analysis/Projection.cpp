#include "model/analysis/Projection.h"

#include "model/core/Sampling.h"

#include <opencv2/core.hpp>

#include <numeric>

// Chooses the plane of a map, and keeps it steady from one moment to the next.
namespace disenib {
namespace {

// Gram-Schmidt on the first two.
std::array<Vector, 2> planeOf(std::vector<Vector> directions) {
    directions.resize(2, Vector(directions.front().size()));
    Vector second = plus(directions[1], -dot(directions[0], directions[1]), directions[0]);
    cv::normalize(second, second);
    return {directions[0], second};
}

// Nothing if too many classes have one image, which cannot be halved.
std::optional<Split> halvesOf(const Samples& gallery) {
    Split halves = stratifiedSplit(gallery, 0.5);
    if (2 * halves.kept.size() < halves.drawn.size() + 2) {
        return std::nullopt;
    }
    return halves;
}

void placeImages(Projection& projection, const Array& codes) {
    for (const int axis : {0, 1}) {
        const Vector ofAllImages = along(codes, projection.basis.at(axis));
        Vector& places = projection.places.at(axis);
        places.clear();
        for (const int image : projection.images) {
            places.push_back(ofAllImages[image]);
        }
    }
}

// Orthogonal Procrustes: the turn or mirror image that moves the points least.
std::array<Vector, 2> alignedBasis(const Projection& next, const Projection& previous) {
    cv::Matx22f overlap;
    for (const int row : {0, 1}) {
        const cv::Mat old = cv::Mat(previous.places.at(row)) - cv::mean(previous.places.at(row));
        for (const int column : {0, 1}) {
            overlap(row, column) = static_cast<float>(old.dot(cv::Mat(next.places.at(column))));
        }
    }
    if (!cv::checkRange(overlap)) {
        return next.basis;
    }
    const cv::SVD svd(overlap);
    const cv::Matx22f turn = cv::Mat(svd.u * svd.vt);
    std::array<Vector, 2> basis;
    for (const int row : {0, 1}) {
        basis.at(row) = plus(scaledBy(turn(row, 0), next.basis[0]), turn(row, 1), next.basis[1]);
    }
    return basis;
}

// The plane that best separates the classes of these images.
std::array<Vector, 2> separatingBasis(const Representation& representation, const Code& code,
                                      const std::vector<int>& images, const Projection::Choice& choice,
                                      const Projection& previous) {
    std::vector<Vector> previousBasis;
    if (previous.choice == choice && std::ssize(previous.basis[0]) == code.values.shape()[1]) {
        previousBasis = {previous.basis[0], previous.basis[1]};
    }
    const Array labels = representation.gallery.targets.pick(images);
    return planeOf(separatingPlane(code.values.pick(images), labels.values<int>(), representation.classCount,
                                   code.noise, previousBasis));
}

// A projection without its places. It is the principal one where the gallery is too small for a separating one.
Projection chosenPlane(const Representation& representation, const Code& code, const Projection::Choice& choice,
                       const Projection& previous) {
    Projection projection{.choice = choice, .images = std::vector<int>(representation.gallery.count())};
    std::iota(projection.images.begin(), projection.images.end(), 0);
    if (choice.kind == Projection::Kind::Dimensions) {
        const auto size = static_cast<int>(code.values.shape()[1]);
        projection.basis = {unitVector(size, choice.dimensions[0] % size),
                            unitVector(size, choice.dimensions[1] % size)};
        return projection;
    }
    if (choice.kind == Projection::Kind::Separating) {
        // It is fitted on one half and shows the other, or it would find structure in noise.
        if (const std::optional<Split> halves = halvesOf(representation.gallery)) {
            projection.basis = separatingBasis(representation, code, halves->drawn, choice, previous);
            projection.images = halves->kept;
            return projection;
        }
    }
    projection.choice.kind = Projection::Kind::Principal;
    projection.basis = planeOf(principalDirections(code.values));
    return projection;
}

Projection newProjection(const Representation& representation, const Code& code, const Projection::Choice& choice,
                         const Projection& previous) {
    Projection projection = chosenPlane(representation, code, choice, previous);
    placeImages(projection, code.values);
    const bool canTurn = choice.kind != Projection::Kind::Dimensions && code.values.shape()[1] > 1;
    const bool followsPrevious = previous.choice == projection.choice && previous.images == projection.images;
    if (canTurn && followsPrevious) {
        projection.basis = alignedBasis(projection, previous);
        placeImages(projection, code.values);
    }
    return projection;
}

} // namespace

std::array<float, 2> Projection::placeOf(const Vector& code) const {
    return {dot(code, basis[0]), dot(code, basis[1])};
}

Vector Projection::movedTo(Vector code, std::array<float, 2> place) const {
    for (const int axis : {0, 1}) {
        code = plus(code, place.at(axis) - dot(code, basis.at(axis)), basis.at(axis));
    }
    return code;
}

Vector Projection::codeAt(const Array& codes, std::array<float, 2> place) const {
    // A running mean of the codes, each weighted by the inverse fourth power of its distance. So the result changes
    // smoothly between clusters.
    constexpr double softening = 0.1; // keeps the weight finite at an image's own place
    Vector blend(codes.shape()[1]);
    double total = 0;
    for (std::size_t index = 0; index < images.size(); ++index) {
        const double distance = std::hypot(places[0][index] - place[0], places[1][index] - place[1]);
        const double weight = std::pow(distance + softening, -4);
        total += weight;
        blend = between(blend, rowOf(codes, images[index]), static_cast<float>(weight / total));
    }
    return movedTo(blend, place);
}

Projection project(const Representation& representation, const std::string& code, const Projection::Choice& choice,
                   const Projection& previous) {
    constexpr std::size_t mostKept = 256;
    const Code& codes = representation.codes.at(code);
    KnownPlanes* known = representation.planes.get();
    if (choice.kind != Projection::Kind::Separating || known == nullptr) {
        return newProjection(representation, codes, choice, previous);
    }
    const auto hashOf = [](const Array& array) {
        return std::hash<std::string_view>()({array.bytes().data(), array.bytes().size()});
    };
    const std::size_t key = hashOf(codes.values) ^ hashOf(representation.gallery.targets);
    const std::scoped_lock lock(known->mutex);
    auto found = std::ranges::find(known->byCodes, key, [](const auto& entry) { return entry.first; });
    if (found == known->byCodes.end()) {
        if (known->byCodes.size() == mostKept) {
            known->byCodes.pop_front();
        }
        known->byCodes.emplace_back(
            key, newProjection(representation, codes, choice, code == "t" ? known->lastOfT : previous));
        found = known->byCodes.end() - 1;
    }
    if (code == "t") {
        known->lastOfT = found->second;
    }
    return found->second;
}

} // namespace disenib
