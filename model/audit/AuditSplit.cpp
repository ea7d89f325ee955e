#include "model/audit/AuditSplit.h"

#include "model/audit/Clusters.h"
#include "model/core/Random.h"

#include <unordered_map>

// Groups related rows, and splits the groups so that no probe is scored on a row that it knows.
namespace disenib {
namespace {

// For each row, the first row of its group.
using RowGroups = std::vector<int>;

// Rows with equal keys form a group.
template <typename Key> RowGroups groupsByKey(std::span<const Key> keys) {
    std::unordered_map<Key, int> firstRows;
    RowGroups groups(keys.size());
    for (int row = 0; row < std::ssize(keys); ++row) {
        const auto [first, isNew] = firstRows.try_emplace(keys[row], row);
        groups[row] = first->second;
    }
    return groups;
}

RowGroups groupsOfEqualInputs(const Dataset& data) {
    std::vector<std::string_view> inputs;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int row = 0; row < split->count(); ++row) {
            const std::span<const char> bytes = split->inputs.row<char>(row);
            inputs.emplace_back(bytes.data(), bytes.size());
        }
    }
    return groupsByKey<std::string_view>(inputs);
}

std::vector<int> groupSizes(const RowGroups& groups) {
    std::vector<int> sizes(groups.size());
    for (const int group : groups) {
        ++sizes[group];
    }
    std::erase(sizes, 0);
    return sizes;
}

// Whether inputs are equal because they have few values to take, as a quantiser's have. Copies of a row are rarer than
// that, or else all equally common.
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

// Whether over a tenth of the equal rows differ in the column. True copies would agree in it too.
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

// Moves whole groups out of `rows`, and returns their rows. It stops at a share of the groups, or at `mostRows`.
std::vector<int> drawGroups(std::vector<int>& rows, const RowGroups& groups, double share, int mostRows,
                            Random random) {
    constexpr double leastPartOfAGroup = 0.25; // the wanted number of groups is rounded up from here
    std::vector<int> sizes(groups.size());
    for (const int row : rows) {
        ++sizes[groups[row]];
    }
    const auto groupCount = std::ssize(sizes) - std::ranges::count(sizes, 0);
    double groupsLeft = share * static_cast<double>(groupCount);
    int rowsLeft = mostRows;
    std::vector<bool> isDrawn(groups.size());
    for (const int group : random.permutation(static_cast<int>(groups.size()))) {
        if (groupsLeft <= leastPartOfAGroup || rowsLeft <= 0) {
            break;
        }
        const bool holdsMostRows = 2 * sizes[group] > std::ssize(rows);
        if (sizes[group] > 0 && !holdsMostRows) {
            isDrawn[group] = true;
            --groupsLeft;
            rowsLeft -= sizes[group];
        }
    }

    std::vector<int> drawn;
    std::vector<int> kept;
    for (const int row : rows) {
        if (isDrawn[groups[row]]) {
            drawn.push_back(row);
        } else {
            kept.push_back(row);
        }
    }
    rows = std::move(kept);
    return drawn;
}

// These two take their rows out of the training rows.
void drawTestRows(AuditSplit& split, int seed) {
    constexpr double share = 0.25;
    constexpr int mostRows = 10'000;
    split.testRows = drawGroups(split.trainRows, split.groups, share, mostRows, Random(seed, Stream::Split, 2));
}

void drawValidationRows(AuditSplit& split, int seed) {
    constexpr double share = 0.125;
    constexpr int mostRows = 5000;
    split.validationRows = drawGroups(split.trainRows, split.groups, share, mostRows, Random(seed, Stream::Split, 3));
}

// It keeps the data's own test split, unless at most a tenth of that is unrelated to the training rows.
AuditSplitPtr splitByGroups(RowGroups groups, int trainCount, int seed, std::vector<Text> notes = {}) {
    AuditSplit split{.groups = std::move(groups), .notes = std::move(notes)};
    std::vector<int> related; // test rows whose group is trained on
    for (int row = 0; row < std::ssize(split.groups); ++row) {
        if (row < trainCount) {
            split.trainRows.push_back(row);
        } else if (split.groups[row] < trainCount) {
            related.push_back(row);
        } else {
            split.testRows.push_back(row);
        }
    }
    const bool needsNewTestRows = 9 * split.testRows.size() <= related.size();
    if (needsNewTestRows) {
        split.trainRows.insert(split.trainRows.end(), related.begin(), related.end());
        split.trainRows.insert(split.trainRows.end(), split.testRows.begin(), split.testRows.end());
        drawTestRows(split, seed);
    }
    drawValidationRows(split, seed);

    if (!related.empty() && needsNewTestRows) {
        split.notes.push_back(translatable("Audit", "Nearly every test row has a copy or a close relative among the "
                                                    "training rows, so the rows were split afresh."));
    } else if (!related.empty()) {
        split.notes.push_back(
            translatable("Audit",
                         "%1 test rows have a copy or a close relative among the training rows, and were not scored.")
                .arg(static_cast<double>(related.size())));
    }
    return std::make_shared<const AuditSplit>(std::move(split));
}

// `note`, filled with the numbers of distinct rows and of all rows, if many rows are equal.
std::vector<Text> noteIfManyAreEqual(const RowGroups& equalRows, const Text& note) {
    constexpr double usualDistinctShare = 0.9;
    const auto rowCount = static_cast<double>(equalRows.size());
    const auto distinctCount = static_cast<double>(groupSizes(equalRows).size());
    if (distinctCount < usualDistinctShare * rowCount) {
        return {note.arg(distinctCount).arg(rowCount)};
    }
    return {};
}

AuditSplitPtr splitByCopies(const RowGroups& equalRows, int trainCount, int seed) {
    const Text note =
        translatable("Audit", "Only %1 of the %2 rows differ. Copies were kept on one side of the split.");
    return splitByGroups(equalRows, trainCount, seed, noteIfManyAreEqual(equalRows, note));
}

AuditSplitPtr splitBySingleRows(const RowGroups& equalRows, int trainCount, int seed) {
    const Text note =
        translatable("Audit", "The %2 rows take only %1 different values, and equal rows were counted as separate "
                              "samples. If they are one person's, name the column that says so (--group COLUMN).");
    RowGroups singleRows(equalRows.size());
    std::iota(singleRows.begin(), singleRows.end(), 0);
    return splitByGroups(singleRows, trainCount, seed, noteIfManyAreEqual(equalRows, note));
}

// Null where there are no clusters.
AuditSplitPtr splitByClusters(const RowGroups& clusters, int trainCount, int seed) {
    if (clusters.empty()) {
        return nullptr;
    }
    const Text note =
        translatable("Audit", "The rows fall into tight clusters, as several rows of one person do. Each "
                              "was kept on one side of the split, so what only recognising a cluster would "
                              "tell is not counted. --group COLUMN says which rows belong together.");
    return splitByGroups(clusters, trainCount, seed, {note});
}

// For data that names no groups. Each column gets the one of three splits that suits it.
std::vector<AuditSplitPtr> splitsByGuessedGroups(const Dataset& data, const std::vector<Field>& fields,
                                                 const std::vector<Array>& columns, int seed) {
    constexpr int mostClustersOfAClass = 3;
    const RowGroups equalRows = groupsOfEqualInputs(data);
    const bool isDiscrete = takesFewValues(equalRows);
    RowGroups clusters;
    if (!isDiscrete) {
        clusters = groupsByKey<int>(tightClusters(data));
    }
    const auto clusterCount = std::ssize(groupSizes(clusters));
    const AuditSplitPtr byCopies = splitByCopies(equalRows, data.train.count(), seed);
    const AuditSplitPtr bySingleRows = splitBySingleRows(equalRows, data.train.count(), seed);
    const AuditSplitPtr byClusters = splitByClusters(clusters, data.train.count(), seed);

    std::vector<AuditSplitPtr> splits;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        // With fewer clusters, they are the column's own classes, and recognising them is the leak.
        if (clusterCount > mostClustersOfAClass * std::ssize(fields[column].categories)) {
            splits.push_back(byClusters);
        } else if (isDiscrete || differsAmongEqualRows(equalRows, columns[column].values<float>())) {
            splits.push_back(bySingleRows);
        } else {
            splits.push_back(byCopies);
        }
    }
    return splits;
}

} // namespace

std::vector<AuditSplitPtr> auditSplits(const Dataset& data, const std::vector<Field>& fields,
                                       const std::vector<Array>& columns, int seed) {
    const Array namedGroups = joined(data.train.groups, data.test.groups);
    if (namedGroups.bytes().empty()) {
        return splitsByGuessedGroups(data, fields, columns, seed);
    }
    const AuditSplitPtr split = splitByGroups(groupsByKey(namedGroups.values<int>()), data.train.count(), seed);
    return std::vector<AuditSplitPtr>(fields.size(), split);
}

AuditSplitPtr withinTestRows(const AuditSplit& split, int seed) {
    AuditSplit inner{.trainRows = split.testRows, .groups = split.groups};
    drawTestRows(inner, seed);
    drawValidationRows(inner, seed);
    return std::make_shared<const AuditSplit>(std::move(inner));
}

} // namespace disenib
