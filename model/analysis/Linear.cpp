#include "model/analysis/Linear.h"

#include <opencv2/core.hpp>

#include <numeric>

// Vectors, principal directions, and the plane that best separates classes.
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

// As rows, the strongest first.
cv::Mat eigenvectorsOf(const cv::Mat& symmetric) {
    cv::Mat values;
    cv::Mat vectors;
    cv::eigen(symmetric, values, vectors);
    return vectors;
}

// An eigenvector's sign is arbitrary, so its largest component is made positive.
std::vector<Vector> unitRows(const cv::Mat& matrix) {
    std::vector<Vector> rows;
    for (int index = 0; index < matrix.rows; ++index) {
        double lowest = 0;
        double highest = 0;
        cv::minMaxLoc(matrix.row(index), &lowest, &highest);
        const double sign = highest < -lowest ? -1 : 1;
        Vector unit;
        cv::normalize(matrix.row(index) * sign, unit, 1, 0, cv::NORM_L2, CV_32F);
        rows.push_back(unit);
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

// The matrix that gives rows, with `noise` added, a spread of 1 in every direction within their classes.
cv::Mat whiteningWithinClasses(const Array& rows, std::span<const int> labels, int classCount, double noise) {
    cv::Mat variances;
    cv::Mat directions;
    cv::eigen(covariance(withinClasses(rows, labels, classCount)), variances, directions);
    cv::Mat inverseSpreads;
    cv::pow(cv::max(variances, 0) + noise * noise + 1e-9, -0.5, inverseSpreads);
    return cv::Mat::diag(inverseSpreads) * directions;
}

// A row for each pair of rows.
cv::Mat pairwiseDifferences(const cv::Mat& rows) {
    cv::Mat differences;
    for (int a = 0; a < rows.rows; ++a) {
        for (int b = 0; b < a; ++b) {
            differences.push_back(cv::Mat(rows.row(a) - rows.row(b)));
        }
    }
    return differences;
}

struct Plane {
    cv::Mat basis; // [2, size], orthonormal
    double overlap = 0;
};

// Descends on the sum, over pairs of classes, of 1 / (1 + d² / 4), where d is their distance within the plane.
// `gaps` is [pairs, size], in units of the spread within a class.
Plane leastOverlapNear(const cv::Mat& start, const cv::Mat& gaps) {
    constexpr int rounds = 90;
    constexpr double firstStep = 0.12;
    constexpr double stepDecay = 0.95;
    Plane plane{start.clone()};
    for (int round = 0; round < rounds; ++round) {
        const cv::SVD svd(plane.basis);
        plane.basis = svd.u * svd.vt;                // orthonormal again
        const cv::Mat seen = plane.basis * gaps.t(); // [2, pairs]
        const cv::Mat overlaps = 1 / (1 + (seen.row(0).mul(seen.row(0)) + seen.row(1).mul(seen.row(1))) / 4);
        plane.overlap = cv::sum(overlaps)[0];
        cv::Mat descent = seen.mul(cv::repeat(overlaps.mul(overlaps), 2, 1)) * gaps;
        descent -= descent * plane.basis.t() * plane.basis; // a turn within the plane would change nothing
        const double step = firstStep * std::pow(stepDecay, round);
        plane.basis += descent * (step / (cv::norm(descent) + 1e-9));
    }
    return plane;
}

// The descent has local minima, so it starts from Fisher's plane and from some random ones.
Plane leastOverlap(const cv::Mat& centres, const cv::Mat& gaps) {
    constexpr int randomStarts = 8;
    const cv::Mat fishersPlane = eigenvectorsOf(covariance(centres)).rowRange(0, 2);
    Plane best = leastOverlapNear(fishersPlane, gaps);
    cv::RNG random(1);
    for (int attempt = 0; attempt < randomStarts; ++attempt) {
        cv::Mat start(2, centres.cols, CV_64F);
        random.fill(start, cv::RNG::NORMAL, 0, 1);
        const Plane found = leastOverlapNear(start, gaps);
        if (found.overlap < best.overlap) {
            best = found;
        }
    }
    return best;
}

// Evenly spaced rows, less their mean.
cv::Mat1f centredSample(const cv::Mat& rows) {
    constexpr int mostRows = 2000;
    const int stride = 1 + rows.rows / mostRows;
    cv::Mat1f sample;
    for (int row = 0; row < rows.rows; row += stride) {
        sample.push_back(cv::Mat1f(rows.row(row)));
    }
    cv::Mat1f mean;
    cv::reduce(sample, mean, 0, cv::REDUCE_AVG);
    sample -= cv::repeat(mean, sample.rows, 1);
    return sample;
}

// By subspace iteration, which is far quicker than finding all the eigenvectors of hundreds of dimensions.
std::vector<Vector> firstPrincipalDirections(const cv::Mat1f& centred) {
    constexpr int mostDirections = 6; // spare ones make the first two converge sooner
    constexpr int rounds = 12;
    cv::Mat1f basis(std::min(centred.cols, mostDirections), centred.cols);
    cv::RNG(1).fill(basis, cv::RNG::NORMAL, 0, 1);
    for (int round = 0; round < rounds; ++round) {
        basis = cv::SVD(cv::Mat(basis * centred.t()) * centred).vt;
    }
    return unitRows(basis);
}

Array asColumn(const Vector& values) {
    return {ElementType::F32, {std::ssize(values), 1}, values};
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
    float sum = 0;
    for (std::size_t index = 0; index < a.size(); ++index) {
        const float gap = a[index] - b[index];
        sum += gap * gap;
    }
    return sum;
}

Vector plus(Vector a, float scale, std::span<const float> b) {
    const std::size_t size = std::min(a.size(), b.size());
    for (std::size_t index = 0; index < size; ++index) {
        a[index] += scale * b[index];
    }
    return a;
}

Vector scaledBy(float scale, const Vector& a) {
    return plus(Vector(a.size()), scale, a);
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
        const int label = labels[index];
        ++counts[label];
        centres[label] = between(centres[label], rowOf(rows, index), 1 / counts[label]); // a running mean
    }
    return centres;
}

std::vector<Vector> principalDirections(const Array& rows) {
    return unitRows(eigenvectorsOf(covariance(toMatrix(rows))));
}

std::vector<Vector> separatingPlane(const Array& rows, std::span<const int> labels, int classCount, double noise,
                                    const std::vector<Vector>& previous) {
    constexpr double toleratedOverlap = 1.15; // of the plane near the previous one, over that of the best
    if (rows.shape()[1] <= 2) {
        return principalDirections(rows);
    }
    const cv::Mat whitening = whiteningWithinClasses(rows, labels, classCount, noise);
    const cv::Mat centres = toMatrix(stacked(classCentres(rows, labels, classCount))) * whitening.t();
    const cv::Mat gaps = pairwiseDifferences(centres);
    Plane plane = leastOverlap(centres, gaps);
    if (!previous.empty()) {
        const Plane nearPrevious = leastOverlapNear(toMatrix(stacked(previous)) * whitening.inv(), gaps);
        if (nearPrevious.overlap < toleratedOverlap * plane.overlap) {
            plane = nearPrevious;
        }
    }
    return unitRows(plane.basis * whitening);
}

double correlationWithinClasses(const Vector& a, const Vector& b, std::span<const int> labels, int classCount) {
    const cv::Mat x = withinClasses(asColumn(a), labels, classCount);
    const cv::Mat y = withinClasses(asColumn(b), labels, classCount);
    const double scale = cv::norm(x) * cv::norm(y);
    return scale > 1e-6 ? x.dot(y) / scale : 0;
}

std::array<Vector, 2> principalPlaces(const Array& rows) {
    const auto count = static_cast<int>(rows.shape().front());
    const auto width = static_cast<int>(valueCount(rows.shape()) / count);
    const int type = rows.type() == ElementType::U8 ? CV_8U : CV_32F;
    const cv::Mat all(count, width, type, const_cast<char*>(rows.bytes().data())); // it is only read
    const std::vector<Vector> directions = firstPrincipalDirections(centredSample(all));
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
