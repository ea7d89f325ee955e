#include "model/audit/AuditSplit.h"

#include "model/audit/Copies.h"
#include "model/audit/Neighbours.h"
#include "model/core/Random.h"

// Groups related rows, and splits the groups so that no probe is scored on a row that it knows.
namespace disenib {
namespace {

// Moves whole groups out of `rows`, and returns their rows. It stops at a share of the groups, or at `mostRows`.
std::vector<int> drawGroups(std::vector<int>& rows, const RowGroups& groups, double share, int mostRows,
                            Random random) {
    constexpr double leastPartOfAGroup = 0.25; // the wanted number of groups is rounded up from here
    std::vector<int> sizes(groups.size());
    for (const int row : rows) {
        ++sizes[groups[row]];
    }
    const auto usedGroups = std::ssize(sizes) - std::ranges::count(sizes, 0);
    double groupsLeft = share * static_cast<double>(usedGroups);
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
    const auto distinctCount = static_cast<double>(groupCount(equalRows));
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

// Joins the groups of `split` into blocks of so many rows.
AuditSplitPtr splitByBlocks(const AuditSplit& split, int length, int seed) {
    RowGroups blocks = split.groups;
    for (int& group : blocks) {
        group /= length;
    }
    std::vector<Text> notes = split.notes;
    notes.push_back(translatable("Audit", "Neighbouring rows are alike, as in a recording over time. Blocks of %1 rows "
                                          "were kept on one side of the split, but a slower drift can still look like "
                                          "a leak. --group COLUMN says which rows belong together.")
                        .arg(length));
    return splitByGroups(groupsByKey<int>(blocks), static_cast<int>(blocks.size()), seed, notes);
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
    const int clusterCount = groupCount(clusters);
    const AuditSplitPtr byCopies = splitByCopies(equalRows, data.train.count(), seed);
    const AuditSplitPtr bySingleRows = splitBySingleRows(equalRows, data.train.count(), seed);
    const AuditSplitPtr byClusters = splitByClusters(clusters, data.train.count(), seed);

    const bool mayDrift = data.test.count() == 0; // a split of the data's own is kept
    const std::vector<Sketch> sketches = mayDrift ? sketchesOf(data) : std::vector<Sketch>();

    std::vector<AuditSplitPtr> splits;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        const std::span<const float> values = columns[column].values<float>();
        // With fewer clusters, they are the column's own classes, and recognising them is the leak.
        if (clusterCount > mostClustersOfAClass * std::ssize(fields[column].categories)) {
            splits.push_back(byClusters);
        } else if (isDiscrete || differsAmongEqualRows(equalRows, values)) {
            splits.push_back(bySingleRows);
        } else {
            splits.push_back(byCopies);
        }
        const int length = mayDrift ? lengthOfDrift(sketches, fields[column], values, splits.back()->groups) : 0;
        if (length > 1) {
            splits.back() = splitByBlocks(*splits.back(), length, seed);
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
