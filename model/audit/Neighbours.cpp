#include "model/audit/Neighbours.h"

#include "model/audit/Sketches.h"
#include "model/core/Random.h"
#include "model/system/Platform.h"

// Finds rows that belong together, where the data does not say: clusters, and runs of like rows.
namespace disenib {
namespace {

FOR_EACH_PROCESSOR std::vector<float> squaredDistances(const Sketch& from, const std::vector<Sketch>& rows) {
    std::vector<float> distances(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        distances[row] = distanceSquared(from, rows[row]);
    }
    return distances;
}

// Distances are counted in bins on a logarithmic scale.
constexpr int distanceBinCount = 400;
constexpr int binOfUnitDistance = distanceBinCount / 2;
constexpr int binsInAnOctave = 4;

int binOfDistance(float distance) {
    const auto bin = static_cast<int>(binOfUnitDistance + binsInAnOctave * std::log2(distance));
    return std::clamp(bin, 0, distanceBinCount - 1);
}

float distanceAtEndOf(int bin) {
    return std::exp2(static_cast<float>(bin + 1 - binOfUnitDistance) / binsInAnOctave);
}

// How many neighbours a row has up to the end of each bin, on average over some random rows.
std::vector<double> neighbourCounts(const std::vector<Sketch>& rows) {
    constexpr int usualComparisons = 8'000'000;
    constexpr int leastQueries = 48;
    constexpr int mostQueries = 400;
    const auto count = static_cast<int>(rows.size());
    const int queries = std::clamp(usualComparisons / count, leastQueries, mostQueries);
    std::vector<double> neighbours(distanceBinCount);
    Random random(0, Stream::Split, 5);
    for (int query = 0; query < queries; ++query) {
        for (const float distance : squaredDistances(rows[random.below(count)], rows)) {
            if (distance > 0) {
                neighbours[binOfDistance(distance)] += 1.0 / queries;
            }
        }
    }
    std::partial_sum(neighbours.begin(), neighbours.end(), neighbours.begin());
    return neighbours;
}

// In unclustered rows, the number of neighbours grows ever more slowly with the radius. In clustered ones it stalls at
// the clusters' edge, and then grows again. This is the radius at which it stalls, or 0.
float clusterRadius(const std::vector<Sketch>& rows) {
    constexpr int leastClusters = 13;          // fewer are taken for kinds of thing, as the ten digits are
    constexpr double leastNeighbours = 0.5;    // at smaller radii, the count is too noisy
    constexpr double growthOfAStall = 1.0 / 3; // at most, as a share of the fastest growth at any larger radius
    const std::vector<double> neighbours = neighbourCounts(rows);
    float radius = 0;
    double slowestShare = growthOfAStall;
    double fastestBeyond = 0;
    for (int bin = distanceBinCount - 2; bin > 0 && neighbours[bin - 1] >= leastNeighbours; --bin) {
        const double growth = std::log(neighbours[bin + 1] / neighbours[bin - 1]);
        const bool givesEnoughClusters = neighbours[bin] * leastClusters <= static_cast<double>(rows.size());
        if (givesEnoughClusters && fastestBeyond > 0 && growth / fastestBeyond <= slowestShare) {
            slowestShare = growth / fastestBeyond;
            radius = distanceAtEndOf(bin);
        }
        fastestBeyond = std::max(fastestBeyond, growth);
    }
    return radius;
}

// The first few values of every sketch, each along the rows. They alone show most rows to be far away, and are quick to
// read.
constexpr std::size_t leadingCount = 16;
using LeadingValues = std::array<std::vector<float>, leadingCount>;

LeadingValues leadingValuesOf(const std::vector<Sketch>& rows) {
    LeadingValues leading;
    for (const Sketch& row : rows) {
        for (std::size_t at = 0; at < leadingCount; ++at) {
            leading[at].push_back(row[at]);
        }
    }
    return leading;
}

struct NearRow {
    int row;
    float distance; // squared, as `radius` is
};

FOR_EACH_PROCESSOR std::vector<NearRow> rowsWithin(float radius, const Sketch& from, const std::vector<Sketch>& rows,
                                                   const LeadingValues& leading) {
    constexpr std::size_t blockSize = 1024; // its sums stay in the nearest cache
    std::vector<NearRow> found;
    for (std::size_t first = 0; first < rows.size(); first += blockSize) {
        const std::size_t count = std::min(blockSize, rows.size() - first);
        std::array<float, blockSize> leastDistances{};
        for (std::size_t at = 0; at < leadingCount; ++at) {
            const float* values = leading[at].data() + first;
            const float own = from[at];
#pragma omp simd
            for (std::size_t row = 0; row < count; ++row) {
                leastDistances[row] += (values[row] - own) * (values[row] - own);
            }
        }
        for (std::size_t row = 0; row < count; ++row) {
            if (leastDistances[row] > radius) {
                continue;
            }
            const float distance = distanceSquared(from, rows[first + row]);
            if (distance <= radius) {
                found.push_back({static_cast<int>(first + row), distance});
            }
        }
    }
    return found;
}

Sketch centreOf(const std::vector<NearRow>& members, const std::vector<Sketch>& rows) {
    Sketch centre{};
    for (const NearRow& member : members) {
        for (int at = 0; at < sketchSize; ++at) {
            centre[at] += rows[member.row][at];
        }
    }
    for (float& sum : centre) {
        sum /= static_cast<float>(members.size());
    }
    return centre;
}

constexpr int noCluster = -1;

// Each has an entry for each row.
struct Clustering {
    std::vector<int> firstRows;    // the row that started its cluster, or noCluster
    std::vector<int> closeCentres; // how many centres it is close to
};

// Each row of `order` that is in no cluster yet starts one, until the time allows no more.
Clustering clusteringOf(const std::vector<Sketch>& rows, const std::vector<int>& order, float radius) {
    constexpr int mostClusters = 8000;
    constexpr int mostComparisons = 2'000'000'000;
    constexpr float closeShare = 0.7F; // of the radius
    const auto count = static_cast<int>(rows.size());
    Clustering clustering{std::vector<int>(count, noCluster), std::vector<int>(count)};
    std::vector<float> nearestCentre(count, radius);
    const LeadingValues leading = leadingValuesOf(rows);
    int clustersLeft = std::min(mostClusters, mostComparisons / count);
    for (const int first : order) {
        if (clustersLeft == 0) {
            break;
        }
        if (clustering.firstRows[first] != noCluster) {
            continue;
        }
        --clustersLeft;
        std::vector<NearRow> members = rowsWithin(radius, rows[first], rows, leading);
        if (members.size() > 1) { // a lone row is its own centre
            members = rowsWithin(radius, centreOf(members, rows), rows, leading);
        }
        for (const auto& [row, distance] : members) {
            if (distance <= closeShare * radius) {
                ++clustering.closeCentres[row];
            }
            if (distance <= nearestCentre[row]) {
                nearestCentre[row] = distance;
                clustering.firstRows[row] = first;
            }
        }
    }
    return clustering;
}

// Whether over an eighth of the rows that are close to a centre are close to several.
bool clustersOverlap(const Clustering& clustering) {
    int closeToAny = 0;
    int closeToSeveral = 0;
    for (const int centres : clustering.closeCentres) {
        if (centres > 0) {
            ++closeToAny;
        }
        if (centres > 1) {
            ++closeToSeveral;
        }
    }
    return 8 * closeToSeveral > closeToAny;
}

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

std::vector<int> tightClusters(const Dataset& data) {
    const std::vector<Sketch> rows = sketchesOf(data);
    const float radius = clusterRadius(rows);
    if (radius == 0) {
        return {};
    }
    // The test rows come first, because they are what an audit scores.
    std::vector<int> order = Random(0, Stream::Split, 6).permutation(static_cast<int>(rows.size()));
    std::ranges::stable_partition(order, [&](int row) { return row >= data.train.count(); });
    Clustering clustering = clusteringOf(rows, order, radius);
    if (clustersOverlap(clustering)) { // as on a grid of values, where the count stalls too
        return {};
    }
    // The rows that are left over form one more cluster.
    std::vector<int> clusters = std::move(clustering.firstRows);
    const auto firstLeftOver = static_cast<int>(std::ranges::find(clusters, noCluster) - clusters.begin());
    std::ranges::replace(clusters, noCluster, firstLeftOver);
    return clusters;
}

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
