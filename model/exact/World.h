#pragma once

#include "model/core/Random.h"
#include "model/exact/Problem.h"

#include <Eigen/Core>

// A world and its codes as tables of probabilities, and their information as sums.
namespace disenib {

using Probabilities = Eigen::MatrixXd;

struct World {
    static constexpr Eigen::Index mostSmallRows = 64; // a larger world gets fewer starts and steps

    explicit World(const WorldChoices& choices);

    [[nodiscard]] bool isSmall() const { return x.size() <= mostSmallRows; }

    Eigen::VectorXd x;    // p(x), [X]
    Probabilities labels; // p(y|x), [X, Y]
};

// Each row adds up to 1.
struct TableCodes {
    Probabilities t; // q(t|x), [X, T]
    Probabilities s; // q(s|x), [X, S]
};

// p(a, b), [A, B], from p(a|x) and p(b|x). a and b depend on each other only through x.
Probabilities jointOf(const World& world, const Probabilities& a, const Probabilities& b);

// log p(a, b) / (p(a) p(b)), in each cell of p(a, b).
Eigen::MatrixXd pointwiseInformation(const Probabilities& joint);

// I(A;B), which is the mean of that.
double mutualInformation(const Probabilities& joint);

ExactFigures figuresOf(const World& world, const TableCodes& codes);

// The softmax of each row.
Probabilities fromLogits(Eigen::MatrixXd logits);
// It stays finite at 0, so that 0 log 0 is 0.
Eigen::MatrixXd safeLog(const Eigen::MatrixXd& values);
Eigen::MatrixXd normalValues(Eigen::Index rows, Eigen::Index columns, Random& random);

// Pours each state of `code` into the first earlier one that has nearly the same column in `profiles`, and leaves it
// empty. The columns of `profiles` each add up to 1.
Probabilities withTwinsMerged(Probabilities code, const Probabilities& profiles, double tolerance);
// The same, for states that say the same of x. That changes no information.
Probabilities withTwinsMerged(const World& world, const Probabilities& code);

// The states that some x has with a probability above `least`.
std::vector<Eigen::Index> usedStates(const Probabilities& code, double least = 1e-4);

} // namespace disenib
