#include "model/data/samples/RowPlan.h"

#include "model/core/Sampling.h"

#include <set>

// Follows the data's own split, keeps groups whole, and draws a subset.
namespace disenib {
namespace {

std::vector<int> groupsOfRows(const RawColumn& column) {
    std::vector<int> groups;
    std::unordered_map<RawColumn::Key, int> firstRows;
    for (int row = 0; row < column.size(); ++row) {
        const int firstRow = firstRows.try_emplace(column.key(row), row).first->second;
        groups.push_back(column.isMissing(row) ? row : firstRow);
    }
    return groups;
}

// By each row's source, unless a column gives the split.
std::vector<Part> partsOfRows(const ParsedData& parsed, const RawColumn* splitColumn) {
    std::vector<Part> parts;
    for (const Source& source : parsed.sources) {
        parts.insert(parts.end(), source.count, source.part);
    }
    if (splitColumn == nullptr) {
        return parts;
    }
    std::unordered_map<RawColumn::Key, std::optional<Part>> partOfCell;
    for (int row = 0; row < splitColumn->size(); ++row) {
        const RawColumn::Key key = splitColumn->key(row);
        if (!partOfCell.contains(key)) {
            partOfCell[key] = partIn(QString::fromStdString(splitColumn->text(row)));
        }
        parts[row] = partOfCell[key].value_or(parts[row]);
    }
    return parts;
}

// The last part that has labelled rows is held out, unless it is the only one.
std::vector<bool> findHeldOut(const std::vector<int>& labels, const ParsedData& parsed, const Schema& schema,
                              DataReport& report) {
    const RawColumn* splitColumn = firstWithRole(schema.columns, Role::Split);
    if (splitColumn != nullptr) {
        report.note(translatable("Data", "The column \"%1\" gives the split.").arg(splitColumn->name));
    }
    const std::vector<Part> parts = partsOfRows(parsed, splitColumn);
    std::set<Part> used;
    for (std::size_t row = 0; row < parts.size(); ++row) {
        if (labels[row] >= 0) {
            used.insert(parts[row]);
        }
    }
    std::optional<Part> heldOut;
    if (used.size() > 1) {
        heldOut = *used.rbegin();
    }
    if (heldOut == Part::Validation) {
        report.note(translatable("Data", "The validation split serves as the test split."));
    } else if (used.contains(Part::Validation)) {
        report.note(translatable("Data", "The validation split was added to the training split."));
    }
    std::vector<bool> isHeldOut(parts.size());
    for (std::size_t row = 0; row < parts.size(); ++row) {
        isHeldOut[row] = parts[row] == heldOut;
    }
    return isHeldOut;
}

// A group with rows on both sides of the data's own split is trained on. If that leaves under a quarter of the held-out
// rows, the split is dropped.
void keepGroupsWhole(RowPlan& plan, DataReport& report) {
    const auto before = std::ranges::count(plan.isHeldOut, true);
    std::vector<bool> isTrainedOn(plan.groups.size()); // by group
    for (std::size_t row = 0; row < plan.groups.size(); ++row) {
        if (!plan.isHeldOut[row]) {
            isTrainedOn[plan.groups[row]] = true;
        }
    }
    for (std::size_t row = 0; row < plan.groups.size(); ++row) {
        plan.isHeldOut[row] = !isTrainedOn[plan.groups[row]];
    }
    const auto after = std::ranges::count(plan.isHeldOut, true);
    if (4 * after < before) {
        plan.isHeldOut.assign(plan.isHeldOut.size(), false);
        report.note(translatable(
            "Data", "Most test rows share a group with training rows, so the data's own split was not used."));
    } else if (after < before) {
        report.note(
            translatable("Data", "%1 test rows share a group with training rows, and were moved to the training split.")
                .arg(static_cast<double>(before - after)));
    }
}

double keptShareOf(double labelledCount, const ParsedData& parsed, const LoadRequest& request, DataReport& report) {
    int wanted = request.options.subset;
    if (wanted == 0 && request.purpose != Purpose::Encoding) {
        wanted = parsed.usualSubset;
    }
    if (wanted == 0 || wanted >= labelledCount) {
        return 1;
    }
    report.note(translatable("Data", "About %1 of the %2 samples were drawn at random, each class in proportion.")
                    .arg(wanted)
                    .arg(labelledCount));
    return wanted / labelledCount;
}

void noteUnlabelled(const Source& source, const RowPlan& plan, DataReport& report) {
    const auto count = std::ranges::count(std::span(plan.labels).subspan(source.first, source.count), noLabel);
    if (count == source.count) {
        noteSkippedAsUnlabelled(report, source.name);
    } else if (count > 0) {
        report.note(
            translatable("Data", "%1 samples of \"%2\" have no label, and were left out. Give them one to keep them.")
                .arg(static_cast<double>(count))
                .arg(source.name));
    }
}

} // namespace

Array arrayOfInts(std::vector<int> values) {
    const Shape shape{std::ssize(values)};
    return {ElementType::I32, shape, std::move(values)};
}

std::vector<int> labelsOfRows(const ParsedData& parsed, const Schema& schema) {
    return schema.target ? schema.target->labelsOfRows() : std::vector<int>(parsed.rowCount());
}

RowPlan planRows(std::vector<int> labels, const ParsedData& parsed, const Schema& schema, const LoadRequest& request,
                 DataReport& report) {
    RowPlan plan{.labels = std::move(labels)};
    if (const RawColumn* group = firstWithRole(schema.columns, Role::Group)) {
        plan.groups = groupsOfRows(*group);
    }
    if (request.purpose == Purpose::Encoding) {
        plan.isHeldOut.assign(plan.labels.size(), false);
    } else {
        plan.isHeldOut = findHeldOut(plan.labels, parsed, schema, report);
        keepGroupsWhole(plan, report);
    }
    plan.labelledCount = static_cast<double>(std::ranges::count_if(plan.labels, [](int label) { return label >= 0; }));
    plan.keptShare = keptShareOf(plan.labelledCount, parsed, request, report);
    return plan;
}

std::vector<int> keptRowsOf(const Source& source, const RowPlan& plan, DataReport& report) {
    noteUnlabelled(source, plan, report);
    std::vector<int> rows;
    std::vector<int> labels;
    for (int row = source.first; row < source.first + source.count; ++row) {
        if (plan.labels[row] >= 0) {
            rows.push_back(row);
            labels.push_back(plan.labels[row]);
        }
    }
    std::vector<int> kept;
    for (const int index : stratifiedSplit({.targets = arrayOfInts(labels)}, plan.keptShare).drawn) {
        kept.push_back(rows[index]);
    }
    return kept;
}

} // namespace disenib
