#include "model/audit/Drift.h"

#include "model/core/Random.h"

// Compares the distance between neighbouring rows with that between any two.
namespace disenib {
namespace {

// The correlation between rows that are `lag` apart and in different groups. `gap` is the squared distance between two
// rows, or NaN. The result is 0 where it may be chance.
double correlationAt(int lag, const RowGroups& groups, const std::function<double(int, int)>& gap) {
    const auto count = static_cast<int>(groups.size());
    Random random(0, Stream::Split, 8);
    double nearSum = 0;
    double farSum = 0;
    double pairs = 0;
    for (int row = lag; row < count; ++row) {
        const double near = gap(row, row - lag);
        const double far = gap(row, random.below(count));
        if (groups[row] != groups[row - lag] && !std::isnan(near + far)) {
            nearSum += near;
            farSum += far;
            ++pairs;
        }
    }
    constexpr double leastDeviations = 5;
    const double correlation = farSum > 0 ? 1 - nearSum / farSum : 0;
    return correlation * std::sqrt(pairs) > leastDeviations ? correlation : 0;
}

void subtractClassMeans(std::vector<Sketch>& rows, std::span<const float> column, std::size_t classCount) {
    const auto classOf = [&](std::size_t row) { // rows with no value are a class of their own
        return std::isnan(column[row]) ? classCount : static_cast<std::size_t>(column[row]);
    };
    std::vector<Sketch> sums(classCount + 1);
    std::vector<float> counts(classCount + 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        ++counts[classOf(row)];
        for (int at = 0; at < sketchSize; ++at) {
            sums[classOf(row)][at] += rows[row][at];
        }
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int at = 0; at < sketchSize; ++at) {
            rows[row][at] -= sums[classOf(row)][at] / counts[classOf(row)];
        }
    }
}

} // namespace

int lengthOfDrift(std::vector<Sketch> rows, const Field& field, std::span<const float> column,
                  const RowGroups& groups) {
    constexpr double leastCorrelation = 0.1;
    constexpr int leastBlocks = 12;
    constexpr int leastBlocksOfAClass = 4; // so that data that is sorted by class has each class on both sides
    constexpr int memoriesInABlock = 4;    // most of a block is then too far from the next one to be like it
    const auto gapInColumn = [&](int a, int b) {
        const double gap = column[a] - column[b];
        return field.isNumber() ? gap * gap : std::min(std::abs(gap), 1.0);
    };
    if (correlationAt(1, groups, gapInColumn) < leastCorrelation) {
        return 0;
    }
    if (!field.isNumber()) {
        subtractClassMeans(rows, column, field.categories.size());
    }
    const auto gapInCode = [&](int a, int b) { return distanceSquared(rows[a], rows[b]); };
    const double ofNeighbours = correlationAt(1, groups, gapInCode);
    if (ofNeighbours < leastCorrelation) {
        return 0;
    }
    const int blockCount = std::max(leastBlocks, leastBlocksOfAClass * static_cast<int>(field.categories.size()));
    const int longest = static_cast<int>(rows.size()) / blockCount;
    int memory = 2; // the lag at which a third of the correlation is left
    while (memory < longest && correlationAt(memory, groups, gapInCode) > ofNeighbours / 3) {
        memory *= 2;
    }
    return std::min(memoriesInABlock * memory, longest);
}

} // namespace disenib
