#include "model/exact/Bottleneck.h"

#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"

#include <Eigen/Eigenvalues>

// The Blahut-Arimoto iteration, and the curve that it traces as beta rises.
namespace disenib {
namespace {

// q(t|x) ∝ q(t) exp(-KL(p(y|x) || p(y|t)) / beta). A picture goes to the states that predict its labels.
// It works in floats, which are twice as fast. The figures are still sums over the table that results.
class Assignment {
public:
    // `joint` is p(t, y).
    Assignment(const Probabilities& joint, double beta)
        : m_logShares(safeLog(joint.rowwise().sum()).cast<float>()),
          m_logLabels((safeLog(joint).cast<float>().colwise() - m_logShares) / std::max(beta, 1e-6)) {}

    // log q(t|x), [T, N], up to a constant for each x. `labels` are p(y|x), [N, Y].
    [[nodiscard]] Eigen::ArrayXXf logits(const Eigen::MatrixXf& labels) const {
        constexpr float least = -30; // rarer states would make numbers that are too small for a float
        Eigen::MatrixXf values = m_logLabels * labels.transpose();
        for (auto column : values.colwise()) {
            column += m_logShares;
            column = (column.array() - column.maxCoeff()).max(least);
        }
        return values;
    }

    // q(t|x), [X, T].
    [[nodiscard]] Probabilities table(const World& world) const {
        return fromLogits(logits(world.labels.cast<float>()).transpose().cast<double>());
    }

private:
    Eigen::VectorXf m_logShares; // log q(t)
    Eigen::MatrixXf m_logLabels; // log p(y|t) / beta
};

// A code as the curve needs it. q(t|x) itself may have millions of cells, and follows from the joint before it.
struct Clusters {
    Probabilities joint; // p(t, y)
    double iXT = 0;
};

// bottleneckStep(), for a few pictures at a time, so that their q(t|x) stays in the cache.
Clusters nextClusters(const World& world, double beta, const Probabilities& joint, ThreadPool& pool) {
    constexpr Eigen::Index blockSize = 64;
    const Assignment assignment(joint, beta);
    std::vector<Probabilities> joints((world.x.size() + blockSize - 1) / blockSize);
    std::vector<double> entropies(joints.size()); // each block's part of H(T|X)
    pool.forEach(static_cast<int>(joints.size()), [&](int block) {
        const Eigen::Index first = block * blockSize;
        const Eigen::MatrixXf labels =
            world.labels.middleRows(first, std::min(blockSize, world.x.size() - first)).cast<float>();
        const Eigen::ArrayXXf logits = assignment.logits(labels);
        Eigen::ArrayXXf q = logits.exp();
        for (Eigen::Index x = 0; x < q.cols(); ++x) {
            const float sum = q.col(x).sum();
            entropies[block] += world.x(first + x) * (std::log(sum) - (q.col(x) * logits.col(x)).sum() / sum);
            q.col(x) *= static_cast<float>(world.x(first + x)) / sum; // now p(t, x)
        }
        joints[block] = (q.matrix() * labels).cast<double>();
    });
    Clusters next{Probabilities::Zero(joint.rows(), joint.cols())};
    for (std::size_t block = 0; block < joints.size(); ++block) {
        next.joint += joints[block];
        next.iXT -= entropies[block];
    }
    next.joint /= next.joint.sum();
    const Eigen::MatrixXd shares = next.joint.rowwise().sum();
    next.iXT = std::max(next.iXT - shares.cwiseProduct(safeLog(shares)).sum(), 0.0); // H(T) - H(T|X)
    return next;
}

// Fewer states make a step quicker. This merges those that predict alike, and drops those that hardly any x has.
Probabilities withFewerStates(const Probabilities& joint, double beta) {
    const double tolerance = 0.3 * std::clamp(beta, 1e-6, 0.1); // a low price tells finer differences apart
    const Eigen::VectorXd shares = joint.rowwise().sum();
    const Probabilities labelsOfStates = joint.transpose() * shares.cwiseMax(1e-100).cwiseInverse().asDiagonal();
    const Probabilities merged = withTwinsMerged(joint.transpose(), labelsOfStates, tolerance);
    return merged(Eigen::all, usedStates(merged, 1e-7)).transpose();
}

Clusters converged(const World& world, double beta, Clusters clusters, ThreadPool& pool) {
    // A large table gets few steps for each beta, which is enough because it starts from the last one.
    constexpr Eigen::Index productsForABeta = 30'000'000;
    const Eigen::Index products = world.x.size() * clusters.joint.size();
    const Eigen::Index mostSteps = std::clamp<Eigen::Index>(productsForABeta / products, 4, 500);
    for (Eigen::Index step = 0; step < mostSteps; ++step) {
        const double before = clusters.iXT;
        clusters = nextClusters(world, beta, clusters.joint, pool);
        if (step > 0 && std::abs(clusters.iXT - before) < 1e-6) {
            break;
        }
    }
    return clusters;
}

// The square of the greatest correlation between a function of x and one of y. t empties at about this beta.
double criticalBeta(const World& world) {
    const Probabilities pairs = jointOf(world, world.labels, world.labels); // of two labels of one x
    const Eigen::VectorXd scales = pairs.rowwise().sum().cwiseMax(1e-100).cwiseSqrt().cwiseInverse();
    const Eigen::MatrixXd scaled = scales.asDiagonal() * pairs * scales.asDiagonal();
    const Eigen::VectorXd rising = Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(scaled).eigenvalues();
    return rising(rising.size() - 2); // the last is 1, for the constant functions
}

} // namespace

Probabilities bottleneckStep(const World& world, double beta, const Probabilities& t) {
    return Assignment(jointOf(world, t, world.labels), beta).table(world);
}

Probabilities shrunkFromPictures(const World& world, double beta) {
    constexpr int rounds = 8;
    ThreadPool pool(world.isSmall() ? 1 : usableCores());
    Clusters clusters{world.x.asDiagonal() * world.labels};
    for (int round = 0; round < rounds; ++round) {
        clusters = converged(world, beta, {withFewerStates(clusters.joint, beta)}, pool);
    }
    return Assignment(clusters.joint, beta).table(world);
}

std::vector<CurvePoint> bottleneckCurve(const World& world, const Progress& progress) {
    constexpr int pointCount = 50;
    const Eigen::Index pictures = world.x.size();
    const double lastUsefulBeta = std::clamp(1.2 * criticalBeta(world), 1e-3, 1.0);
    ThreadPool pool(world.isSmall() ? 1 : usableCores());
    Random random(0, Stream::Weights);

    // At a price of 0, t is the picture itself. Each higher price starts from the clusters before it.
    Clusters clusters{world.x.asDiagonal() * world.labels};
    std::vector<CurvePoint> found{{1, 0, 0}}; // an empty t
    std::vector<CurvePoint> curve;
    for (int index = 0; index < pointCount; ++index) {
        progress(static_cast<double>(index) / pointCount);
        const double beta = index + 1 < pointCount ? lastUsefulBeta * index / (pointCount - 1) : 1;
        clusters = converged(world, beta, {withFewerStates(clusters.joint, beta)}, pool);
        found.push_back({beta, clusters.iXT, mutualInformation(clusters.joint)});
        for (int restart = 0; restart < (world.isSmall() && beta > 0 ? 3 : 0); ++restart) {
            const Probabilities t = fromLogits(3 * normalValues(pictures, pictures, random));
            const Clusters other = converged(world, beta, {jointOf(world, t, world.labels)}, pool);
            found.push_back({beta, other.iXT, mutualInformation(other.joint)});
        }
        curve.push_back({beta, 0, 0});
    }

    // A code that was found at one price may be the best at another. So the curve is concave.
    for (CurvePoint& point : curve) {
        const double beta = point.beta + 1e-6; // of equally good codes, the smallest
        point = {point.beta, 0, 0};
        for (const CurvePoint& code : found) {
            if (code.iTY - beta * code.iXT > point.iTY - beta * point.iXT + 1e-7) {
                point = {point.beta, code.iXT, code.iTY};
            }
        }
    }
    return curve;
}

} // namespace disenib
