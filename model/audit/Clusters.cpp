#include "model/audit/Clusters.h"

#include "model/core/Random.h"
#include "model/system/Platform.h"

#include <array>

namespace disenib {
namespace {

constexpr int sketchSize = 64;
constexpr int leastClusters = 13; // fewer are taken for kinds of thing, as the ten digits are

using Sketch = std::array<float, sketchSize>;

// A whole number is moved within its rounding, or all rows of one age would look like a cluster.
float spread(const Field& field, float value, Random& random) {
    return field.scaled(field.isWhole ? value + static_cast<float>(random.below(1001) - 500) / 1000 : value);
}

FOR_EACH_PROCESSOR void addPixels(Sketch& sums, std::span<const std::uint8_t> pixels, std::span<const float> factors) {
    for (std::size_t first = 0; first < pixels.size(); first += sketchSize) {
        const std::size_t count = std::min<std::size_t>(sketchSize, pixels.size() - first);
#pragma omp simd
        for (std::size_t at = 0; at < count; ++at) {
            sums[at] += factors[first + at] * static_cast<float>(pixels[first + at]);
        }
    }
}

// Each input is added to one of 64 sums with a random sign, which roughly keeps the distances between rows. Categories
// and small counts are left out, because rows that share those are close without being related.
std::vector<Sketch> sketchesOf(const Dataset& data) {
    Random random(0, Stream::Split, 4);
    std::vector<float> factors(data.train.inputSize());
    for (std::size_t input = 0; input < factors.size(); ++input) {
        const Field field = data.info.hasImages() ? Field{.high = 255} : data.info.features[input];
        const bool isMeasurement = field.isNumber() && (!field.isWhole || field.high - field.low > 16);
        factors[input] = isMeasurement ? static_cast<float>(2 * random.below(2) - 1) : 0;
    }
    std::vector<Sketch> sketches;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int row = 0; row < split->count(); ++row) {
            Sketch& sums = sketches.emplace_back();
            if (data.info.hasImages()) {
                addPixels(sums, split->inputs.row<std::uint8_t>(row), factors);
                continue;
            }
            const auto values = split->inputs.row<float>(row);
            for (std::size_t input = 0; input < factors.size(); ++input) {
                sums[input % sketchSize] += factors[input] * spread(data.info.features[input], values[input], random);
            }
        }
    }
    return sketches;
}

FOR_EACH_PROCESSOR std::vector<float> squaredDistances(const Sketch& from, const std::vector<Sketch>& rows) {
    std::vector<float> distances(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        float sum = 0;
#pragma omp simd reduction(+ : sum)
        for (int at = 0; at < sketchSize; ++at) {
            sum += (rows[row][at] - from[at]) * (rows[row][at] - from[at]);
        }
        distances[row] = sum;
    }
    return distances;
}

// In unclustered rows, the number of neighbours grows ever more slowly with the radius. In clustered ones it stalls at
// the clusters' edge, and then grows again. This is the squared radius at which it stalls, or 0.
float stallingRadius(const std::vector<Sketch>& rows) {
    constexpr int binsInAnOctave = 4;
    constexpr int middleBin = 200;
    const auto count = static_cast<int>(rows.size());
    const int queries = std::clamp(8'000'000 / count, 48, 400);
    std::vector<double> neighbours(std::size_t{2} * middleBin); // of a row, on average, up to each bin's end
    Random random(0, Stream::Split, 5);
    for (int query = 0; query < queries; ++query) {
        for (const float distance : squaredDistances(rows[random.below(count)], rows)) {
            if (distance > 0) {
                neighbours[std::clamp(static_cast<int>(middleBin + binsInAnOctave * std::log2(distance)), 0,
                                      2 * middleBin - 1)] += 1.0 / queries;
            }
        }
    }
    std::partial_sum(neighbours.begin(), neighbours.end(), neighbours.begin());
    std::pair<double, int> best{1.0 / 3, 0}; // the growth at a bin over the fastest growth beyond it, and that bin
    double fastest = 0;
    for (int bin = 2 * middleBin - 2; bin > 0 && neighbours[bin - 1] >= 0.5; --bin) {
        const double growth = std::log(neighbours[bin + 1] / neighbours[bin - 1]);
        if (neighbours[bin] * leastClusters <= count && fastest > 0 && growth / fastest <= best.first) {
            best = {growth / fastest, bin};
        }
        fastest = std::max(fastest, growth);
    }
    return best.second == 0 ? 0 : std::exp2(static_cast<float>(best.second + 1 - middleBin) / binsInAnOctave);
}

Sketch centreAround(const Sketch& row, const std::vector<Sketch>& rows, float radius) {
    Sketch centre{};
    float count = 0;
    for (auto other = rows.begin(); const float distance : squaredDistances(row, rows)) {
        if (distance <= radius) {
            std::ranges::transform(centre, *other, centre.begin(), std::plus());
            ++count;
        }
        ++other;
    }
    std::ranges::for_each(centre, [count](float& sum) { sum /= count; });
    return centre;
}

} // namespace

std::vector<int> tightClusters(const Dataset& data) {
    const std::vector<Sketch> rows = sketchesOf(data);
    const auto count = static_cast<int>(rows.size());
    const float radius = stallingRadius(rows);
    if (radius == 0) {
        return {};
    }

    // Each row that is in no cluster yet starts one. An audit scores only so many, and test rows come first.
    std::vector<int> order = Random(0, Stream::Split, 6).permutation(count);
    std::ranges::stable_partition(order, [&](int row) { return row >= data.train.count(); });
    std::vector<int> clusters(count, -1);
    std::vector<int> claims(count); // how many centres each row is close to
    std::vector<float> nearest(count, radius);
    for (int left = std::min(8000, 2'000'000'000 / count); const int first : order) {
        if (clusters[first] >= 0 || left-- <= 0) {
            continue;
        }
        const std::vector<float> distances = squaredDistances(centreAround(rows[first], rows, radius), rows);
        for (int row = 0; row < count; ++row) {
            claims[row] += distances[row] <= 0.7F * radius ? 1 : 0;
            if (distances[row] <= nearest[row]) {
                nearest[row] = distances[row];
                clusters[row] = first;
            }
        }
    }
    // On a grid of values the count stalls too, but there the clusters overlap.
    if (8 * std::ranges::count_if(claims, [](int centres) { return centres > 1; }) >
        count - std::ranges::count(claims, 0)) {
        return {};
    }
    std::ranges::replace(clusters, -1, static_cast<int>(std::ranges::find(clusters, -1) - clusters.begin()));
    return clusters;
}

} // namespace disenib
