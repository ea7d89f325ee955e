#include "model/analysis/Projection.h"

#include <opencv2/core.hpp>

#include <numbers>
#include <numeric>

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
    const Split halves = stratifiedSplit(gallery, 0.5);
    return 2 * halves.kept.size() < halves.drawn.size() + 2 ? std::nullopt : std::optional(halves);
}

void place(Projection& projection, const Array& codes) {
    for (const int axis : {0, 1}) {
        const Vector all = along(codes, projection.basis.at(axis));
        projection.places.at(axis).resize(projection.images.size());
        std::ranges::transform(projection.images, projection.places.at(axis).begin(),
                               [&](int image) { return all[image]; });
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
    const auto turned = [&](int row) {
        return plus(plus(Vector(next.basis[0].size()), turn(row, 0), next.basis[0]), turn(row, 1), next.basis[1]);
    };
    return {turned(0), turned(1)};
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
    // Each image pulls with the inverse fourth power of its distance, so the code glides between clusters.
    Vector blend(codes.shape()[1]);
    double total = 0;
    for (std::size_t index = 0; index < images.size(); ++index) {
        const double distance = std::hypot(places[0][index] - place[0], places[1][index] - place[1]);
        const double weight = std::pow(distance + 0.1, -4);
        total += weight;
        blend = between(blend, rowOf(codes, images[index]), static_cast<float>(weight / total));
    }
    return movedTo(blend, place);
}

static Projection projected(const Representation& representation, const std::string& code,
                            const Projection::Choice& choice, const Projection& previous) {
    const Array& codes = representation.codes.at(code).values;
    const auto size = static_cast<int>(codes.shape()[1]);
    Projection projection{choice, {}, std::vector<int>(representation.gallery.count())};
    std::iota(projection.images.begin(), projection.images.end(), 0);

    if (choice.kind == Projection::Kind::Dimensions) {
        projection.basis = {unitVector(size, choice.dimensions[0] % size),
                            unitVector(size, choice.dimensions[1] % size)};
    } else if (const std::optional<Split> halves = projection.choice.kind == Projection::Kind::Separating
                                                       ? halvesOf(representation.gallery)
                                                       : std::nullopt) {
        // Fitted on one half and shown on the other, or it would find structure in noise.
        std::vector<Vector> fitted(halves->drawn.size());
        std::ranges::transform(halves->drawn, fitted.begin(), [&](int image) { return rowOf(codes, image); });
        const Array labels = representation.gallery.subset(halves->drawn).targets;
        const bool continues = previous.choice == projection.choice && std::ssize(previous.basis[0]) == size;
        projection.basis = planeOf(separatingPlane(
            stacked(fitted), labels.values<int>(), representation.classCount, representation.codes.at(code).noise,
            continues ? std::vector(previous.basis.begin(), previous.basis.end()) : std::vector<Vector>()));
        projection.images = halves->kept;
    } else {
        projection.choice.kind = Projection::Kind::Principal;
        projection.basis = planeOf(principalDirections(codes));
    }
    place(projection, codes);
    if (choice.kind != Projection::Kind::Dimensions && size > 1 && previous.choice == projection.choice &&
        previous.images == projection.images) {
        projection.basis = alignedBasis(projection, previous);
        place(projection, codes);
    }
    return projection;
}

Projection project(const Representation& representation, const std::string& code, const Projection::Choice& choice,
                   const Projection& previous) {
    SharedPlane* shared = representation.planeOfT.get();
    if (code != "t" || choice.kind != Projection::Kind::Separating || shared == nullptr) {
        return projected(representation, code, choice, previous);
    }
    const std::scoped_lock lock(shared->mutex);
    if (std::exchange(shared->state, representation.state).lock() != representation.state) {
        shared->projection = projected(representation, code, choice, shared->projection);
    }
    return shared->projection;
}

} // namespace disenib
