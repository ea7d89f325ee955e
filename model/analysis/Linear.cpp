#include "model/analysis/Linear.h"

#include <opencv2/core.hpp>

#include <numeric>

namespace disenib {
namespace {

cv::Mat toMatrix(const Array& rows) {
    const Vector values(rows.values<float>().begin(), rows.values<float>().end());
    cv::Mat matrix;
    cv::Mat(values).reshape(1, static_cast<int>(rows.shape()[0])).convertTo(matrix, CV_64F);
    return matrix;
}

cv::Mat covariance(const cv::Mat& rows) {
    cv::Mat result;
    cv::Mat mean;
    cv::calcCovarMatrix(rows, result, mean, cv::COVAR_NORMAL | cv::COVAR_ROWS | cv::COVAR_SCALE);
    return result;
}

// An eigenvector's sign is arbitrary, so its largest component is made positive.
std::vector<Vector> unitRows(const cv::Mat& matrix) {
    std::vector<Vector> rows;
    for (int index = 0; index < matrix.rows; ++index) {
        double lowest = 0;
        double highest = 0;
        cv::minMaxLoc(matrix.row(index), &lowest, &highest);
        cv::normalize(matrix.row(index) * (highest < -lowest ? -1 : 1), rows.emplace_back(), 1, 0, cv::NORM_L2, CV_32F);
    }
    return rows;
}

// Each row less its class's centre.
cv::Mat withinClasses(const Array& rows, std::span<const int> labels, int classCount) {
    const cv::Mat centres = toMatrix(stacked(classCentres(rows, labels, classCount)));
    cv::Mat residuals = toMatrix(rows);
    for (int index = 0; index < residuals.rows; ++index) {
        residuals.row(index) -= centres.row(labels[index]);
    }
    return residuals;
}

struct Plane {
    cv::Mat basis; // [2, size], orthonormal
    double overlap = 0;
};

// Descends on the sum, over pairs of classes, of 1 / (1 + d² / 4), where d is their distance within the plane.
// `gaps` is [pairs, size], in units of the spread within a class.
Plane leastOverlapNear(const cv::Mat& start, const cv::Mat& gaps) {
    Plane plane{start.clone()};
    for (int round = 0; round < 90; ++round) {
        const cv::SVD svd(plane.basis);
        plane.basis = svd.u * svd.vt;
        const cv::Mat seen = plane.basis * gaps.t();
        const cv::Mat overlaps = 1 / (1 + (seen.row(0).mul(seen.row(0)) + seen.row(1).mul(seen.row(1))) / 4);
        plane.overlap = cv::sum(overlaps)[0];
        cv::Mat pull = seen.mul(cv::repeat(overlaps.mul(overlaps), 2, 1)) * gaps;
        pull -= pull * plane.basis.t() * plane.basis;
        plane.basis += pull * (0.12 * std::pow(0.95, round) / (cv::norm(pull) + 1e-9));
    }
    return plane;
}

} // namespace

Vector rowOf(const Array& rows, int index) {
    const auto row = rows.row<float>(index);
    return {row.begin(), row.end()};
}

Array stacked(const std::vector<Vector>& rows) {
    Vector values;
    for (const Vector& row : rows) {
        values.insert(values.end(), row.begin(), row.end());
    }
    return {ElementType::F32, {std::ssize(rows), std::ssize(rows.front())}, std::move(values)};
}

float dot(std::span<const float> a, std::span<const float> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

float squaredDistance(std::span<const float> a, std::span<const float> b) {
    return dot(a, a) - 2 * dot(a, b) + dot(b, b);
}

Vector plus(Vector a, float scale, std::span<const float> b) {
    std::ranges::transform(a, b, a.begin(), [&](float x, float y) { return x + scale * y; });
    return a;
}

Vector between(const Vector& a, const Vector& b, float share) {
    return plus(a, share, plus(b, -1, a));
}

Vector unitVector(int size, int index) {
    Vector unit(size);
    unit.at(index) = 1;
    return unit;
}

int placeOfLargest(std::span<const float> values) {
    return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

Vector along(const Array& rows, const Vector& direction) {
    Vector places(rows.shape().front());
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index] = dot(rows.values<float>().subspan(index * direction.size(), direction.size()), direction);
    }
    return places;
}

std::vector<Vector> classCentres(const Array& rows, std::span<const int> labels, int classCount) {
    std::vector<Vector> centres(classCount, Vector(rows.shape()[1]));
    Vector counts(classCount);
    for (int index = 0; index < std::ssize(labels); ++index) {
        Vector& centre = centres[labels[index]];
        centre = between(centre, rowOf(rows, index), 1 / ++counts[labels[index]]);
    }
    return centres;
}

std::vector<Vector> principalDirections(const Array& rows) {
    cv::Mat values;
    cv::Mat vectors;
    cv::eigen(covariance(toMatrix(rows)), values, vectors);
    return unitRows(vectors);
}

std::vector<Vector> separatingPlane(const Array& rows, std::span<const int> labels, int classCount, double noise,
                                    const std::vector<Vector>& previous) {
    if (rows.shape()[1] <= 2) {
        return principalDirections(rows);
    }
    cv::Mat values;
    cv::Mat vectors;
    cv::eigen(covariance(withinClasses(rows, labels, classCount)), values, vectors);
    cv::pow(cv::max(values, 0) + noise * noise + 1e-9, -0.5, values);
    const cv::Mat whitening = cv::Mat::diag(values) * vectors;
    const cv::Mat centres = toMatrix(stacked(classCentres(rows, labels, classCount))) * whitening.t();
    cv::Mat gaps;
    for (int a = 0; a < classCount; ++a) {
        for (int b = 0; b < a; ++b) {
            gaps.push_back(cv::Mat(centres.row(a) - centres.row(b)));
        }
    }

    cv::eigen(covariance(centres), values, vectors);
    Plane best = leastOverlapNear(vectors.rowRange(0, 2), gaps);
    cv::RNG random(1);
    for (int attempt = 0; attempt < 8; ++attempt) {
        cv::Mat start(2, centres.cols, CV_64F);
        random.fill(start, cv::RNG::NORMAL, 0, 1);
        best = std::ranges::min(best, leastOverlapNear(start, gaps), {}, &Plane::overlap);
    }
    if (!previous.empty()) {
        const Plane kept = leastOverlapNear(toMatrix(stacked(previous)) * whitening.inv(), gaps);
        best = kept.overlap < 1.15 * best.overlap ? kept : best;
    }
    return unitRows(best.basis * whitening);
}

double correlationWithinClasses(const Vector& a, const Vector& b, std::span<const int> labels, int classCount) {
    const auto centred = [&](const Vector& values) {
        return withinClasses({ElementType::F32, {std::ssize(values), 1}, values}, labels, classCount);
    };
    const cv::Mat x = centred(a);
    const cv::Mat y = centred(b);
    const double scale = cv::norm(x) * cv::norm(y);
    return scale > 1e-6 ? x.dot(y) / scale : 0;
}

std::array<Vector, 2> principalPlaces(const Array& rows) {
    const auto count = static_cast<int>(rows.shape().front());
    const cv::Mat all(count, static_cast<int>(valueCount(rows.shape()) / count),
                      rows.type() == ElementType::U8 ? CV_8U : CV_32F, const_cast<char*>(rows.bytes().data()));
    cv::Mat1f sample;
    for (int row = 0; row < count; row += 1 + count / 2000) {
        sample.push_back(cv::Mat1f(all.row(row)));
    }
    cv::Mat1f mean;
    cv::reduce(sample, mean, 0, cv::REDUCE_AVG);
    sample -= cv::repeat(mean, sample.rows, 1);

    // Subspace iteration, which is far quicker than all the eigenvectors of hundreds of dimensions.
    cv::Mat1f basis(std::min(all.cols, 6), all.cols);
    cv::RNG(1).fill(basis, cv::RNG::NORMAL, 0, 1);
    for (int round = 0; round < 12; ++round) {
        basis = cv::SVD(cv::Mat(basis * sample.t()) * sample).vt;
    }
    const std::vector<Vector> directions = unitRows(basis);
    std::array places{Vector(count), Vector(count)};
    for (int row = 0; row < count; ++row) {
        const cv::Mat1f values(all.row(row));
        for (std::size_t axis = 0; axis < std::min(places.size(), directions.size()); ++axis) {
            places.at(axis)[row] = dot({values[0], values.total()}, directions[axis]);
        }
    }
    return places;
}

} // namespace disenib
