#include "model/audit/AuditSplit.h"

#include "model/audit/Clusters.h"
#include "model/core/Random.h"

#include <unordered_map>

namespace disenib {
namespace {

constexpr int mostTestRows = 10'000;
constexpr int mostValidationRows = 5000;

// For each row, the first one with the same key.
template <typename Key> std::vector<int> firstRowsOf(const std::vector<Key>& keys) {
    std::unordered_map<Key, int> firsts;
    std::vector<int> groups;
    std::ranges::transform(keys, std::back_inserter(groups),
                           [&](const Key& key) { return firsts.try_emplace(key, groups.size()).first->second; });
    return groups;
}

std::vector<int> rowsWithEqualInputs(const Dataset& data) {
    std::vector<std::string_view> inputs;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int row = 0; row < split->count(); ++row) {
            inputs.emplace_back(split->inputs.row<char>(row).data(), split->inputs.row<char>(row).size());
        }
    }
    return firstRowsOf(inputs);
}

std::vector<int> groupSizes(const std::vector<int>& groups) {
    std::vector<int> sizes(groups.size());
    std::ranges::for_each(groups, [&](int group) { ++sizes[group]; });
    std::erase(sizes, 0);
    return sizes;
}

// Whether inputs are equal because they have few values to take, as a quantiser's have. Copies of a row are rarer than
// that, or else all equally common.
bool takesFewValues(const std::vector<int>& equalRows) {
    const std::vector<int> sizes = groupSizes(equalRows);
    const auto [fewest, most] = std::ranges::minmax(sizes);
    const std::size_t usualSize = equalRows.size() / sizes.size();
    return sizes.size() <= 32 ? usualSize >= 5 : usualSize >= 12 && most > fewest + 1;
}

// Copies of a row would agree in the column too.
bool differAmongEqualRows(const std::vector<int>& equalRows, std::span<const float> column) {
    int compared = 0;
    int different = 0;
    for (int row = 0; row < std::ssize(column); ++row) {
        if (const float gap = column[row] - column[equalRows[row]]; equalRows[row] != row && !std::isnan(gap)) {
            ++compared;
            different += gap != 0 ? 1 : 0;
        }
    }
    return 10 * different > compared;
}

// Moves whole groups out of `rows`, a share of them or as many as hold `most` rows.
std::vector<int> drawGroups(std::vector<int>& rows, const std::vector<int>& groups, double share, int most,
                            Random random) {
    std::vector<int> sizes(groups.size());
    std::ranges::for_each(rows, [&](int row) { ++sizes[groups[row]]; });
    double groupsLeft = share * static_cast<double>(std::ssize(sizes) - std::ranges::count(sizes, 0));
    std::vector<bool> isDrawn(groups.size());
    for (const int group : random.permutation(static_cast<int>(groups.size()))) {
        if (sizes[group] > 0 && 2 * sizes[group] <= std::ssize(rows) && groupsLeft > 0.25 && most > 0) {
            isDrawn[group] = true;
            --groupsLeft;
            most -= sizes[group];
        }
    }
    std::vector<int> drawn;
    std::ranges::copy_if(rows, std::back_inserter(drawn), [&](int row) { return isDrawn[groups[row]]; });
    std::erase_if(rows, [&](int row) { return isDrawn[groups[row]]; });
    return drawn;
}

// `groups` gives each row the first row of its group.
AuditSplitPtr splitOf(std::vector<int> groups, int trainCount, int seed, std::vector<Text> notes = {}) {
    AuditSplit split{.groups = std::move(groups), .notes = std::move(notes)};
    std::vector<int> related; // test rows whose group is trained on
    for (int row = 0; row < std::ssize(split.groups); ++row) {
        (row < trainCount ? split.trainRows : split.groups[row] < trainCount ? related : split.testRows).push_back(row);
    }
    if (9 * split.testRows.size() <= related.size()) {
        split.trainRows.insert(split.trainRows.end(), related.begin(), related.end());
        split.trainRows.insert(split.trainRows.end(), split.testRows.begin(), split.testRows.end());
        split.testRows = drawGroups(split.trainRows, split.groups, 0.25, mostTestRows, {seed, Stream::Split, 2});
        split.notes.insert(split.notes.end(), related.empty() ? 0 : 1,
                           translatable("Audit", "Nearly every test row has a copy or a close relative among the "
                                                 "training rows, so the rows were split afresh."));
    } else if (!related.empty()) {
        split.notes.push_back(
            translatable("Audit",
                         "%1 test rows have a copy or a close relative among the training rows, and were not scored.")
                .arg(static_cast<double>(related.size())));
    }
    split.validationRows =
        drawGroups(split.trainRows, split.groups, 0.125, mostValidationRows, {seed, Stream::Split, 3});
    return std::make_shared<const AuditSplit>(std::move(split));
}

} // namespace

AuditSplitPtr withinTestRows(const AuditSplit& split, int seed) {
    AuditSplit inner{.trainRows = split.testRows, .groups = split.groups};
    inner.testRows = drawGroups(inner.trainRows, inner.groups, 0.25, mostTestRows, {seed, Stream::Split, 2});
    inner.validationRows =
        drawGroups(inner.trainRows, inner.groups, 0.125, mostValidationRows, {seed, Stream::Split, 3});
    return std::make_shared<const AuditSplit>(std::move(inner));
}

std::vector<AuditSplitPtr> auditSplits(const Dataset& data, const std::vector<Field>& fields,
                                       const std::vector<Array>& columns, int seed) {
    const int trainCount = data.train.count();
    if (const Array named = joined(data.train.groups, data.test.groups); !named.bytes().empty()) {
        return {fields.size(), splitOf(firstRowsOf(std::vector(named.values<int>().begin(), named.values<int>().end())),
                                       trainCount, seed)};
    }
    const std::vector<int> equalRows = rowsWithEqualInputs(data);
    const auto rowCount = static_cast<double>(equalRows.size());
    const auto distinctCount = static_cast<double>(groupSizes(equalRows).size());
    const auto ifManyAreEqual = [&](const Text& note) {
        return std::vector(distinctCount < 0.9 * rowCount ? 1 : 0, note.arg(distinctCount).arg(rowCount));
    };
    const AuditSplitPtr byCopies =
        splitOf(equalRows, trainCount, seed,
                ifManyAreEqual(translatable(
                    "Audit", "Only %1 of the %2 rows differ. Copies were kept on one side of the split.")));

    std::vector<int> ownRows(equalRows.size());
    std::iota(ownRows.begin(), ownRows.end(), 0);
    const AuditSplitPtr byRows =
        splitOf(ownRows, trainCount, seed,
                ifManyAreEqual(translatable(
                    "Audit", "The %2 rows take only %1 different values, and equal rows were counted as separate "
                             "samples. If they are one person's, name the column that says so (--group COLUMN).")));

    const bool isDiscrete = takesFewValues(equalRows);
    const std::vector<int> clusters = firstRowsOf(isDiscrete ? std::vector<int>() : tightClusters(data));
    const auto clusterCount = std::ssize(groupSizes(clusters));
    const AuditSplitPtr byClusters =
        clusters.empty()
            ? nullptr
            : splitOf(
                  clusters, trainCount, seed,
                  {translatable("Audit", "The rows fall into tight clusters, as several rows of one person do. Each "
                                         "was kept on one side of the split, so what only recognising a cluster would "
                                         "tell is not counted. --group COLUMN says which rows belong together.")});

    std::vector<AuditSplitPtr> splits;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        // Where the clusters are the column's own classes, recognising them is the leak.
        const bool usesClusters = clusterCount > 3 * std::ssize(fields[column].categories);
        splits.push_back(usesClusters                                                                     ? byClusters
                         : isDiscrete || differAmongEqualRows(equalRows, columns[column].values<float>()) ? byRows
                                                                                                          : byCopies);
    }
    return splits;
}

} // namespace disenib
