#include "model/exact/World.h"

// Makes a world, and adds up the information in its codes.
namespace disenib {
namespace {

constexpr double nearlyZero = 1e-100;

// p(y|x). Style j has the next kind's label with the probability overlap * j / 5.
Probabilities labelsOfShapes(double overlap) {
    Probabilities labels = Probabilities::Zero(Eigen::Index{worldKinds} * worldStyles, worldKinds);
    for (int x = 0; x < labels.rows(); ++x) {
        const int kind = x / worldStyles;
        const double share = overlap * (x % worldStyles) / (worldStyles - 1);
        labels(x, kind) = 1 - share;
        labels(x, (kind + 1) % worldKinds) = share;
    }
    return labels;
}

} // namespace

World::World(const WorldChoices& choices) {
    Eigen::MatrixXd counts = labelsOfShapes(choices.overlap);
    if (const JointTable& table = choices.table; !table.counts.empty()) {
        counts = Eigen::MatrixXd::Map(table.counts.data(), std::ssize(table.columnNames), std::ssize(table.rowNames))
                     .transpose();
        counts /= counts.maxCoeff(); // or their sum could overflow
    }
    counts = counts.cwiseMax(nearlyZero); // or a row of tiny counts could vanish
    const Eigen::VectorXd totals = counts.rowwise().sum();
    x = totals / totals.sum();
    labels = totals.cwiseInverse().asDiagonal() * counts;

    for (const auto& [picture, chosen] : choices.editedLabels) {
        labels.row(picture).setZero();
        for (const int label : chosen) {
            labels(picture, label) = 1.0 / static_cast<double>(chosen.size());
        }
    }
    labels = (1 - choices.labelNoise) * labels.array() + choices.labelNoise / static_cast<double>(labels.cols());
}

Probabilities jointOf(const World& world, const Probabilities& a, const Probabilities& b) {
    return a.transpose() * (world.x.asDiagonal() * b);
}

Eigen::MatrixXd pointwiseInformation(const Probabilities& joint) {
    const Probabilities ifIndependent = joint.rowwise().sum() * joint.colwise().sum();
    return safeLog(joint) - safeLog(ifIndependent);
}

double mutualInformation(const Probabilities& joint) {
    return std::max(joint.cwiseProduct(pointwiseInformation(joint)).sum(), 0.0); // rounding may go below 0
}

ExactFigures figuresOf(const World& world, const TableCodes& codes) {
    const auto entropy = [](const Eigen::MatrixXd& p) { return std::abs(p.cwiseProduct(safeLog(p)).sum()); };
    const auto withX = [&](const Probabilities& code) { return mutualInformation(world.x.asDiagonal() * code); };
    ExactFigures figures{.hX = entropy(world.x),
                         .hY = entropy(world.labels.transpose() * world.x),
                         .iXY = withX(world.labels),
                         .iXT = withX(codes.t),
                         .iTY = mutualInformation(jointOf(world, codes.t, world.labels)),
                         .iST = mutualInformation(jointOf(world, codes.s, codes.t)),
                         .iSY = mutualInformation(jointOf(world, codes.s, world.labels))};
    // The chain rule: I(X;S,Y) = I(X;Y) + I(X;S|Y), and s learns of y only through x.
    figures.iXSY = figures.iXY + withX(codes.s) - figures.iSY;
    return figures;
}

Probabilities fromLogits(Eigen::MatrixXd logits) {
    // A state never gets rarer than e^-40. So it can come back, and no product is too small for a double.
    constexpr double leastLogit = -40;
    logits.colwise() -= logits.rowwise().maxCoeff().eval();
    const Eigen::ArrayXXd weights = logits.array().max(leastLogit).exp();
    return weights.colwise() / weights.rowwise().sum().eval();
}

Eigen::MatrixXd safeLog(const Eigen::MatrixXd& values) {
    return values.array().max(nearlyZero).log();
}

Eigen::MatrixXd normalValues(Eigen::Index rows, Eigen::Index columns, Random& random) {
    Eigen::MatrixXd values(rows, columns);
    for (double& value : values.reshaped()) {
        value = random.normal();
    }
    return values;
}

Probabilities withTwinsMerged(Probabilities code, const Probabilities& profiles, double tolerance) {
    std::vector<Eigen::Index> kept;
    for (Eigen::Index state = 0; state < code.cols(); ++state) {
        const auto twin = std::ranges::find_if(kept, [&](Eigen::Index earlier) {
            return (profiles.col(state) - profiles.col(earlier)).lpNorm<1>() < tolerance;
        });
        if (twin == kept.end()) {
            kept.push_back(state);
        } else {
            code.col(*twin) += code.col(state);
            code.col(state).setZero();
        }
    }
    return code;
}

Probabilities withTwinsMerged(const World& world, const Probabilities& code) {
    constexpr double tolerance = 0.02;       // two such states differ by about 0.0001 nats
    constexpr Eigen::Index mostStates = 200; // only shrunkFromPictures() gives more, and it has merged them
    if (code.cols() > mostStates) {
        return code;
    }
    const Eigen::ArrayXXd joint = world.x.asDiagonal() * code;
    const Probabilities profiles = joint.rowwise() / joint.colwise().sum().max(nearlyZero).eval(); // p(x|state)
    return withTwinsMerged(code, profiles, tolerance);
}

std::vector<Eigen::Index> usedStates(const Probabilities& code, double least) {
    std::vector<Eigen::Index> states;
    for (Eigen::Index state = 0; state < code.cols(); ++state) {
        if (code.col(state).maxCoeff() > least) {
            states.push_back(state);
        }
    }
    return states;
}

} // namespace disenib
