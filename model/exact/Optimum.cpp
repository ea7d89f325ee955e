#include "model/exact/Optimum.h"

#include "model/exact/Bottleneck.h"
#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"

#include <array>

// DisenIB on tables, and the starts that both objectives are tried from.
namespace disenib {
namespace {

struct Start {
    TableCodes codes;
    double haste = 1; // in its first steps
};

// One step of mirror descent for t, and then one for s. Each picture multiplies a state's probability by e to the
// power of what that state gains it. Those gains are the objective's gradients, and the loss never rises.
// With a `haste` below 1, s commits itself more slowly. So it has time to share its states out evenly.
TableCodes disenIbStep(const World& world, const ExactObjective& weights, TableCodes codes, double haste) {
    const double rate = 1 / std::max({weights.prediction, weights.reconstruction, weights.independence, 1e-9});
    const Probabilities& y = world.labels;
    Probabilities& t = codes.t;
    Probabilities& s = codes.s;

    const Eigen::MatrixXd namesLabel = y * pointwiseInformation(jointOf(world, y, t));  // [X, T], for I(T;Y)
    const Eigen::MatrixXd sharesWithS = s * pointwiseInformation(jointOf(world, s, t)); // [X, T], for I(S;T)
    t = fromLogits(safeLog(t) + rate * (weights.prediction * namesLabel - weights.independence * sharesWithS));

    const Eigen::MatrixXd logS = safeLog(s);
    const Eigen::MatrixXd namesPicture = haste * logS - y * safeLog(jointOf(world, y, s)); // [X, S], for I(X;S,Y)
    const Eigen::MatrixXd sharesWithT = t * pointwiseInformation(jointOf(world, t, s));    // [X, S], for I(S;T)
    s = fromLogits(logS + rate * (weights.reconstruction * namesPicture - weights.independence * sharesWithT));
    return codes;
}

// The most that any probability differs.
double distanceBetween(const TableCodes& a, const TableCodes& b) {
    return std::max((a.t - b.t).lpNorm<Eigen::Infinity>(), (a.s - b.s).lpNorm<Eigen::Infinity>());
}

// The codes from `start` on, each time that they have moved visibly, and at the end.
std::vector<TableCodes> descend(const World& world, const ExactObjective& objective, const Start& start,
                                const std::function<void()>& poll) {
    constexpr double visible = 0.03;
    constexpr double still = 1e-6;
    constexpr Eigen::Index cellsOfALargeSearch = 5'000'000; // about a tenth of a second
    const Eigen::Index mostSteps =
        world.isSmall() ? 400 : std::clamp<Eigen::Index>(cellsOfALargeSearch / start.codes.t.size(), 2, 200);
    const Eigen::Index slowSteps = std::min<Eigen::Index>(40, mostSteps / 2);
    std::vector<TableCodes> path;
    TableCodes codes = start.codes;
    for (int step = 0; step < mostSteps; ++step) {
        poll();
        if (world.isSmall() && (path.empty() || distanceBetween(codes, path.back()) > visible)) {
            path.push_back(codes);
        }
        const TableCodes before = codes;
        const double haste = step < slowSteps ? start.haste : 1;
        if (objective.isBottleneck) {
            codes.t = bottleneckStep(world, objective.beta, codes.t);
        } else {
            codes = disenIbStep(world, objective, codes, haste);
        }
        if (haste == 1 && distanceBetween(codes, before) < still) {
            break;
        }
    }
    path.push_back({withTwinsMerged(world, codes.t), withTwinsMerged(world, codes.s)});
    return path;
}

// Descent cannot make two pictures exchange their states of s, since it would have to pass through worse codes.
// Returns whether any exchange lowered the loss.
bool exchangeStates(const World& world, const ExactObjective& objective, TableCodes& codes) {
    constexpr double leastGain = 1e-4;
    const Probabilities t = codes.t(Eigen::all, usedStates(codes.t));
    Probabilities& s = codes.s;
    // The part of the loss that an exchange can change, where the pictures are equally likely.
    const auto overlap = [&] {
        return objective.reconstruction * mutualInformation(jointOf(world, s, world.labels)) +
               objective.independence * mutualInformation(jointOf(world, s, t));
    };
    const double before = overlap();
    double least = before;
    for (Eigen::Index a = 0; a < s.rows() && least > leastGain; ++a) {
        for (Eigen::Index b = 0; b < a; ++b) {
            s.row(a).swap(s.row(b));
            if (const double tried = overlap(); tried < least - leastGain) {
                least = tried;
            } else {
                s.row(a).swap(s.row(b));
            }
        }
    }
    return least < before;
}

// Descent, and for DisenIB in a small world a few rounds of exchanges, each with a descent after it.
std::vector<TableCodes> search(const World& world, const ExactObjective& objective, const Start& start,
                               const std::function<void()>& poll) {
    std::vector<TableCodes> path = descend(world, objective, start, poll);
    const int rounds = world.isSmall() && !objective.isBottleneck ? 4 : 0;
    for (int round = 0; round < rounds; ++round) {
        TableCodes exchanged = path.back();
        if (!exchangeStates(world, objective, exchanged)) {
            break;
        }
        const std::vector<TableCodes> more = descend(world, objective, {exchanged}, poll);
        if (lossOf(objective, figuresOf(world, more.back())) >= lossOf(objective, figuresOf(world, path.back()))) {
            break;
        }
        path.insert(path.end(), more.begin(), more.end());
    }
    return path;
}

std::vector<Start> freshStarts(const World& world, const ExactObjective& objective, Random& random) {
    const Eigen::Index pictures = world.x.size();
    const Eigen::Index statesOfT = std::min(pictures, std::max(World::mostSmallRows, 2 * world.labels.cols()));
    const Eigen::Index statesOfS = objective.isBottleneck ? 1 : objective.statesOfS;
    std::vector<Start> starts;

    // t begins with some of everything in it, as a network's does. So it sheds only what the objective pushes out.
    // A slow s finds the best codes where s is narrow, and a hasty one where s can also hold the label.
    constexpr std::array hastes{0.25, 0.4, 1.0};
    for (std::size_t index = 0; index < (world.isSmall() ? 24 : 3); ++index) {
        const Probabilities t = fromLogits(normalValues(pictures, statesOfT, random));
        const Probabilities s = fromLogits(normalValues(pictures, statesOfS, random));
        starts.push_back({{t, s}, objective.isBottleneck ? 1 : hastes.at(index % hastes.size())});
    }

    // The two extremes: t is empty while s tells as many pictures apart as it can, and t begins as the picture itself.
    TableCodes empty{Probabilities::Zero(pictures, statesOfT), Probabilities::Zero(pictures, statesOfS)};
    const std::vector<int> order = random.permutation(static_cast<int>(pictures));
    for (Eigen::Index x = 0; x < pictures; ++x) {
        empty.t(x, 0) = 1;
        empty.s(x, order[x] % statesOfS) = 1;
    }
    starts.push_back({empty});
    if (objective.isBottleneck || objective.independence == 0) {
        const Probabilities t = shrunkFromPictures(world, objective.isBottleneck ? objective.beta : 0);
        starts.push_back({{t, starts.front().codes.s}, starts.front().haste});
    }
    return starts;
}

// The last optimum, shaken a little. Each state of t gets copies, so that a cluster can split.
TableCodes carriedStart(const TableCodes& last, Random& random) {
    constexpr double shake = 0.1;
    const std::vector<Eigen::Index> used = usedStates(last.t);
    const std::size_t copyCount = std::max<std::size_t>(World::mostSmallRows / used.size(), 1);
    std::vector<Eigen::Index> copies;
    copies.reserve(copyCount * used.size());
    for (std::size_t state = 0; state < copyCount * used.size(); ++state) {
        copies.push_back(used[state % used.size()]);
    }
    const auto shaken = [&](const Probabilities& code) {
        const double least = 0.02 / static_cast<double>(code.cols()); // so that a picture can change its state
        return fromLogits(safeLog(code.cwiseMax(least)) + shake * normalValues(code.rows(), code.cols(), random));
    };
    return {shaken(last.t(Eigen::all, copies)), shaken(last.s)};
}

} // namespace

double lossOf(const ExactObjective& objective, const ExactFigures& figures) {
    if (objective.isBottleneck) {
        return -figures.iTY + objective.beta * figures.iXT;
    }
    return -objective.prediction * figures.iTY - objective.reconstruction * figures.iXSY +
           objective.independence * figures.iST;
}

Optimum carriedOn(const World& world, const ExactObjective& objective, const TableCodes& last,
                  const Progress& progress) {
    Random random(0, Stream::Noise);
    std::vector<TableCodes> path = search(world, objective, {carriedStart(last, random)}, [&] { progress(0); });
    const ExactFigures figures = figuresOf(world, path.back());
    return {std::move(path), figures, {1, 1, figures.iXT, figures.iXT}};
}

Optimum findOptimum(const World& world, const ExactObjective& objective, int seed, Optimum best,
                    const Progress& progress) {
    constexpr double tie = 1e-4; // in nats
    Random random(seed, Stream::Weights);
    const std::vector<Start> starts = freshStarts(world, objective, random);
    std::vector<std::vector<TableCodes>> paths(starts.size());
    const auto startCount = static_cast<int>(starts.size());
    ThreadPool(std::min(usableCores(), startCount)).forEach(startCount, [&](int index) {
        paths[index] = search(world, objective, starts[index], [&] { progress(1.0 * index / startCount); });
    });
    for (std::vector<TableCodes>& path : paths) {
        const int count = ++best.starts.count;
        const ExactFigures figures = figuresOf(world, path.back());
        const double gain = lossOf(objective, best.figures) - lossOf(objective, figures);
        if (count == 1 || gain > tie) {
            best = {std::move(path), figures, {count, 1, figures.iXT, figures.iXT}};
        } else if (gain > -tie) {
            ++best.starts.bestCount;
            best.starts.leastIXT = std::min(best.starts.leastIXT, figures.iXT);
            best.starts.mostIXT = std::max(best.starts.mostIXT, figures.iXT);
        }
    }
    return best;
}

} // namespace disenib
