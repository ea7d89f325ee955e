#include "model/audit/Copies.h"

#include "model/audit/Sketches.h"
#include "model/core/Random.h"

// Groups equal inputs, and tells copies from rows that are equal by chance.
namespace disenib {
namespace {

std::vector<int> groupSizes(const RowGroups& groups) {
    std::vector<int> sizes(groups.size());
    for (const int group : groups) {
        ++sizes[group];
    }
    std::erase(sizes, 0);
    return sizes;
}

// Sorting puts the copies of a picture near it, so each is compared with only a few others.
RowGroups groupsOfEqualPictures(const std::vector<Sketch>& sketches) {
    // Of the squared distance between two pictures. A JPEG of a digit is at 0.002, and the two most alike 1s at 0.01.
    constexpr double shareForACopy = 0.004;
    constexpr int comparedPictures = 256;
    constexpr int sampledPairs = 1000;
    const auto count = static_cast<int>(sketches.size());
    Random random(0, Stream::Split, 7);
    double limit = 0;
    for (int pair = 0; pair < sampledPairs; ++pair) {
        const Sketch& one = sketches[random.below(count)];
        limit += shareForACopy * distanceSquared(one, sketches[random.below(count)]) / sampledPairs;
    }

    std::vector<std::pair<float, int>> order; // the sum of a sketch, and its row
    order.reserve(count);
    for (int row = 0; row < count; ++row) {
        order.emplace_back(std::accumulate(sketches[row].begin(), sketches[row].end(), 0.0F), row);
    }
    std::ranges::sort(order);
    std::vector<int> originals; // a copy is never compared with, so that no chain of like pictures forms
    std::vector<int> originalOfRow(count);
    for (const auto& [sum, row] : order) {
        const auto end = originals.rbegin() + std::min<std::ptrdiff_t>(comparedPictures, std::ssize(originals));
        const auto original = std::find_if(originals.rbegin(), end, [&, own = row](int other) {
            return distanceSquared(sketches[own], sketches[other]) <= limit;
        });
        originalOfRow[row] = original == end ? row : *original;
        if (originalOfRow[row] == row) {
            originals.push_back(row);
        }
    }
    return groupsByKey<int>(originalOfRow);
}

} // namespace

int groupCount(const RowGroups& groups) {
    return static_cast<int>(groupSizes(groups).size());
}

RowGroups groupsOfEqualInputs(const Dataset& data) {
    if (data.info.hasImages()) {
        return groupsOfEqualPictures(sketchesOf(data));
    }
    std::vector<std::string_view> inputs;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int row = 0; row < split->count(); ++row) {
            const std::span<const char> bytes = split->inputs.row<char>(row);
            inputs.emplace_back(bytes.data(), bytes.size());
        }
    }
    return groupsByKey<std::string_view>(inputs);
}

bool takesFewValues(const RowGroups& equalRows) {
    constexpr std::size_t veryFewValues = 32;
    constexpr std::size_t leastRowsOfVeryFewValues = 5; // for each value, on average
    constexpr std::size_t leastRowsOfMoreValues = 12;
    const std::vector<int> sizes = groupSizes(equalRows);
    const std::size_t rowsOfAValue = equalRows.size() / sizes.size();
    if (sizes.size() <= veryFewValues) {
        return rowsOfAValue >= leastRowsOfVeryFewValues;
    }
    const auto [fewest, most] = std::ranges::minmax(sizes);
    const bool areEquallyCommon = most <= fewest + 1;
    return rowsOfAValue >= leastRowsOfMoreValues && !areEquallyCommon;
}

bool differsAmongEqualRows(const RowGroups& equalRows, std::span<const float> column) {
    int compared = 0;
    int different = 0;
    for (int row = 0; row < std::ssize(column); ++row) {
        const int first = equalRows[row];
        const float gap = column[row] - column[first];
        if (row == first || std::isnan(gap)) {
            continue;
        }
        ++compared;
        if (gap != 0) {
            ++different;
        }
    }
    return 10 * different > compared;
}

} // namespace disenib
