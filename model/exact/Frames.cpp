#include "model/exact/Frames.h"

#include "model/exact/World.h"

// Turns tables of probabilities into stripes, and gives each state of t a meaning to be coloured by.
namespace disenib {
namespace {

constexpr double thinnestStripe = 0.004;

// `looks` has a stripe for each column of `table`, in the order in which they are drawn.
Stripes stripesOf(const Probabilities& table, const std::vector<std::pair<Eigen::Index, Stripe>>& looks) {
    Stripes stripes(table.rows());
    for (auto [column, stripe] : looks) {
        for (Eigen::Index x = 0; x < table.rows(); ++x) {
            stripe.share = static_cast<float>(table(x, column));
            if (stripe.share > thinnestStripe) {
                stripes[x].push_back(stripe);
            }
        }
    }
    return stripes;
}

Stripes plainStripesOf(const Probabilities& table) {
    std::vector<std::pair<Eigen::Index, Stripe>> looks;
    looks.reserve(table.cols());
    for (int column = 0; column < table.cols(); ++column) {
        looks.emplace_back(column, Stripe{column, 0});
    }
    return stripesOf(table, looks);
}

// A state keeps its look while it keeps its meaning, whichever column it is in.
std::vector<std::pair<Eigen::Index, Stripe>> looksOfT(const World& world, const Probabilities& t, double iXY) {
    const Probabilities joint = jointOf(world, t, world.labels);
    const Eigen::MatrixXd told = joint.cwiseProduct(pointwiseInformation(joint));
    const Eigen::VectorXd shares = joint.rowwise().sum();
    const Eigen::VectorXd places = Eigen::VectorXd::LinSpaced(t.rows(), 0, 1);
    std::map<int, std::multimap<double, Eigen::Index>> byLabel; // each label's states, by their mean picture
    for (const Eigen::Index state : usedStates(t, thinnestStripe)) {
        int label = 0;
        told.row(state).maxCoeff(&label);
        byLabel[label].emplace(t.col(state).dot(places) / t.col(state).sum(), state);
    }
    std::vector<std::pair<Eigen::Index, Stripe>> looks;
    for (const auto& [label, states] : byLabel) {
        const auto count = static_cast<float>(states.size());
        float rank = 0;
        for (const auto& [place, state] : states) {
            const double strength = std::clamp(told.row(state).sum() / (shares(state) * iXY + 1e-9), 0.0, 1.0);
            const float shade = (2 * rank++ + 1) / count - 1;
            looks.emplace_back(state, Stripe{label, 0, static_cast<float>(std::sqrt(strength)), shade});
        }
    }
    return looks;
}

} // namespace

ExactFrame frameOf(const World& world, const TableCodes& codes) {
    const ExactFigures figures = figuresOf(world, codes);
    const Probabilities t = withTwinsMerged(world, codes.t);
    const auto looks = looksOfT(world, t, figures.iXY);
    return {.labels = plainStripesOf(world.labels),
            .t = stripesOf(t, looks),
            .s = plainStripesOf(withTwinsMerged(world, codes.s)),
            .statesOfT = static_cast<int>(looks.size()),
            .figures = figures};
}

} // namespace disenib
