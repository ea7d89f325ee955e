#include "model/data/Limits.h"
#include "model/data/columns/ColumnValues.h"
#include "model/data/formats/ArrayRows.h"
#include "model/data/schema/Roles.h"
#include "model/data/schema/RunColumns.h"
#include "model/tables/files/TableDataset.h"

// Makes columns of vectors, matches new rows to a run's columns, and cuts a number into ranges.
namespace disenib {
namespace {

// A column gets the cells of a block of rows together, which spares the cache.
void appendVectors(std::vector<RawColumn>& columns, const StoredArray& array, double totalRows,
                   const Progress& progress) {
    constexpr int blockSize = 32;
    const auto count = static_cast<int>(array.shape.front());
    ArrayRows rows(array, progress);
    std::vector<double> block;
    for (int first = 0; first < count; first += blockSize) {
        block.clear();
        for (int row = first; row < std::min(first + blockSize, count); ++row) {
            const std::vector<double>& numbers = rows.numbers(row);
            block.insert(block.end(), numbers.begin(), numbers.end());
        }
        for (std::size_t index = 0; index < columns.size(); ++index) {
            for (std::size_t at = index; at < block.size(); at += columns.size()) {
                columns[index].addNumber(block[at]);
            }
        }
        progress(columns.front().size() / totalRows);
    }
    rows.finish();
}

std::vector<RawColumn> readVectorColumns(const std::vector<StoredArray>& arrays, const Progress& progress) {
    const StoredArray& first = arrays.front();
    const std::int64_t length = first.rowSize();
    double totalRows = 0;
    for (const StoredArray& array : arrays) {
        totalRows += static_cast<double>(array.shape.front());
    }
    requireFewEnoughColumns(first.name, length, maxFeatures);
    requireFitsInMemory(first.name, sizeof(float) * totalRows * static_cast<double>(length));

    std::vector<RawColumn> columns(length, RawColumn(first.key.toStdString(), Role::Input));
    for (std::int64_t index = 0; index < length; ++index) {
        columns[index].name = nameOfItem(columns[index].group, index);
    }
    for (const StoredArray& array : arrays) {
        if (array.rowSize() != length) {
            throw Error(translatable("Data", "The vectors in \"%1\" and \"%2\" differ in length.")
                            .arg(first.name)
                            .arg(array.name));
        }
        appendVectors(columns, array, totalRows, progress);
    }
    return columns;
}

bool isItemOfList(const Field& field) {
    return field.name.ends_with(']');
}

// The inputs as they stand, if they can be matched by order: either side has no names, and they are equally many.
std::optional<RawColumns> inputsByOrder(const ColumnUses& uses, const DataInfo& run) {
    RawColumns inputs = columnsWithRole(uses, Role::Input);
    if (isItemOfList(run.features.front()) && std::ranges::any_of(inputs, &RawColumn::isPartOfList)) {
        std::erase_if(inputs, [](const RawColumn* column) { return !column->isPartOfList(); });
    }
    const auto hasOwnName = [](const RawColumn* column) { return column->hasName && !column->isPartOfList(); };
    const bool areUnnamed = std::ranges::none_of(inputs, hasOwnName) || std::ranges::all_of(run.features, isItemOfList);
    if (!areUnnamed || inputs.size() != run.features.size()) {
        return std::nullopt;
    }
    return inputs;
}

RawColumns inputsByName(const ColumnUses& uses, const DataInfo& run, const QString& path) {
    std::map<std::string, const RawColumn*> byName;
    for (const ColumnUse& use : uses) {
        byName.emplace(use.column->name, use.column);
    }
    RawColumns inputs;
    QStringList missing;
    for (const Field& field : run.features) {
        if (byName.contains(field.name)) {
            inputs.push_back(byName[field.name]);
        } else {
            missing << QString::fromStdString(field.name);
        }
    }
    if (!missing.empty()) {
        throw Error(translatable("Data", "\"%1\" lacks these columns, which the run reads: %2.")
                        .arg(path)
                        .arg(someOf(missing)));
    }
    return inputs;
}

void matchNewRowsToRun(ColumnUses& uses, const ParsedData& parsed, const LoadRequest& request) {
    const DataInfo& run = *request.run;
    // A column's number counts in the training table. New rows may lack a column, so only names are trusted here.
    for (ColumnUse& use : uses) {
        if (std::ranges::count(request.options.ignored, use.column->name) > 0) {
            use.role = Role::Ignored;
        }
    }
    applyRolesOfRun(uses, run, request.options);
    guessGroup(uses, request);

    const std::optional<RawColumns> byOrder = inputsByOrder(uses, run);
    const RawColumns inputs = byOrder ? *byOrder : inputsByName(uses, run, parsed.path);
    ColumnUses kept;
    for (const RawColumn* column : inputs) {
        kept.push_back({.column = column, .role = Role::Input});
    }
    for (const ColumnUse& use : uses) {
        const bool identifiesRows = use.role == Role::Identifier || use.role == Role::Group;
        if (identifiesRows && std::ranges::count(inputs, use.column) == 0) {
            kept.push_back(use);
        }
    }
    uses = std::move(kept);
}

// The ranges hold about equally many numbers. Each ends at a change of value, so that equal numbers share one.
void cutIntoRanges(TargetValues& values, const std::vector<float>& sorted) {
    constexpr int mostRanges = 7;
    constexpr int leastInARange = 15;
    const auto wanted = std::clamp<std::ptrdiff_t>(std::ssize(sorted) / leastInARange, 2, mostRanges);
    auto start = sorted.begin();
    while (start != sorted.end()) {
        const std::ptrdiff_t rangesLeft = wanted - std::ssize(values.rangeStarts);
        const auto size = std::max<std::ptrdiff_t>((sorted.end() - start) / rangesLeft, 1);
        auto end = std::ranges::upper_bound(sorted, start[size - 1]);
        if (values.rangeStarts.empty()) { // the largest value is left for a second range
            end = std::min(end, std::ranges::lower_bound(sorted, sorted.back()));
        }
        values.rangeStarts.push_back(*start);
        values.medians.push_back(start[(end - start) / 2]);
        start = end;
    }
}

TargetValues rangesOf(const RawColumn& column, const QString& path, const LoadRequest& request) {
    const std::vector<int> rows = allRowsOf(column);
    TargetValues values{.column = &column};
    values.offset = request.run != nullptr ? request.run->target.offset : column.offsetOf(rows);
    std::vector<float> sorted = valuesAt(column, {.offset = values.offset}, rows);
    std::erase_if(sorted, [](float value) { return std::isnan(value); });
    std::ranges::sort(sorted);
    if (sorted.empty() || sorted.front() == sorted.back()) {
        throw Error(translatable("Data", "The column \"%1\" of \"%2\" holds no number that varies.")
                        .arg(column.name)
                        .arg(path));
    }
    cutIntoRanges(values, sorted);
    const int decimals = numberField({}, sorted, false).decimals();
    for (const float median : values.medians) {
        values.names.push_back(QString::number(values.offset + median, 'f', decimals).toStdString());
    }
    return values;
}

constexpr TableReading tableReading{.columnsOfVectors = readVectorColumns,
                                    .matchNewRowsToRun = matchNewRowsToRun,
                                    .rangesOfNumber = rangesOf,
                                    .dataset = tableDataset};
const bool readsTables = (TableReading::added = &tableReading) != nullptr;

} // namespace
} // namespace disenib
