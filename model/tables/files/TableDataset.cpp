#include "model/tables/files/TableDataset.h"

#include "model/core/Random.h"
#include "model/data/Limits.h"
#include "model/data/columns/ColumnValues.h"
#include "model/data/samples/Assembly.h"

// Measures the input columns, and codes their cells as rows of values.
namespace disenib {
namespace {

// Rows in which every input is missing, as where a model upstream failed.
void leaveOutEmptyRows(std::vector<int>& labels, const RawColumns& inputs, DataReport& report) {
    if (inputs.size() < 2) {
        return; // one missing cell is no sign of that
    }
    int count = 0;
    for (int row = 0; row < std::ssize(labels); ++row) {
        const auto isMissing = [row](const RawColumn* column) { return column->isMissing(row); };
        if (labels[row] >= 0 && std::ranges::all_of(inputs, isMissing)) {
            labels[row] = leftOutRow;
            ++count;
        }
    }
    if (count > 0) {
        report.note(
            translatable("Data",
                         "%1 rows are NaN or empty in every input, and were left out. Fill them in to keep them.")
                .arg(count));
    }
}

// The splits, still without their inputs.
Dataset chooseTableRows(const ParsedData& parsed, const Schema& schema, const LoadRequest& request, DataReport& report,
                        const Progress& progress) {
    std::vector<int> labels = labelsOfRows(parsed, schema);
    if (!schema.keepsEmptyRows) {
        leaveOutEmptyRows(labels, columnsWithRole(schema.columns, Role::Input), report);
    }
    const RowPlan plan = planRows(std::move(labels), parsed, schema, request, report);
    SplitRows train;
    SplitRows test;
    for (const Source& source : parsed.sources) {
        for (const int row : keptRowsOf(source, plan, report)) {
            progress(static_cast<double>(row) / parsed.rowCount());
            SplitRows& split = plan.isHeldOut[row] ? test : train;
            split.rows.push_back(row);
        }
    }
    return datasetOfRows(std::move(train), std::move(test), plan, parsed, schema, report);
}

// The inputs are coded only after the split, so the rows are compared by a hash of their cells.
RowGroups groupsOfEqualCells(const Dataset& data, const RawColumns& inputs) {
    const Array places = joined(data.train.sourceRows, data.test.sourceRows);
    const std::span<const int> rows = places.values<int>();
    std::vector<std::size_t> hashes(rows.size());
    for (const RawColumn* column : inputs) {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const RawColumn::Key key = column->key(rows[index]);
            hashes[index] = Random(0, Stream::Split, static_cast<std::int64_t>(hashes[index] ^ key)).next();
        }
    }
    return groupsByKey<std::size_t>(hashes);
}

std::vector<Field> measureFeatures(const Schema& schema, std::span<const int> trainingRows, const Progress& progress) {
    constexpr std::size_t mostInputCategories = 100;
    const auto inputCount = static_cast<double>(std::ranges::count(schema.columns, Role::Input, &ColumnUse::role));
    std::vector<Field> fields;
    for (const ColumnUse& use : schema.columns) {
        if (use.role != Role::Input) {
            continue;
        }
        progress(static_cast<double>(fields.size()) / inputCount);
        const RawColumn& column = *use.column;
        if (use.isNumber) {
            fields.push_back(numberFieldOf(column, trainingRows, !column.isPartOfList()));
        } else {
            fields.push_back({column.name, categoriesOf(column, trainingRows, mostInputCategories, true)});
        }
    }
    return fields;
}

void requireFewEnoughFeatures(const std::vector<Field>& fields, const QString& path) {
    if (featureCount(fields) > maxFeatures) {
        throw Error(translatable("Data", "With one for each category, \"%1\" has %2 features, and the limit is %3. "
                                         "Leave some columns out (--ignore COLUMN).")
                        .arg(path)
                        .arg(featureCount(fields))
                        .arg(maxFeatures));
    }
}

// F32 [samples, fields]. It takes a block of rows at a time, so that each column is read in runs.
Array inputsOf(const Samples& split, const RawColumns& columns, const std::vector<Field>& fields,
               const Progress& progress) {
    constexpr std::size_t blockSize = 128;
    const std::span<const int> rows = split.sourceRows.values<int>();
    std::vector<ColumnCoder> coders;
    coders.reserve(fields.size());
    for (std::size_t index = 0; index < fields.size(); ++index) {
        coders.emplace_back(*columns[index], fields[index]);
    }
    std::vector<float> values(rows.size() * fields.size());
    for (std::size_t first = 0; first < rows.size(); first += blockSize) {
        progress(static_cast<double>(first) / static_cast<double>(rows.size()));
        const std::size_t end = std::min(first + blockSize, rows.size());
        for (std::size_t index = 0; index < fields.size(); ++index) {
            for (std::size_t sample = first; sample < end; ++sample) {
                const float value = coders[index].valueAt(rows[sample]);
                // NaNs differ in their bits, and the fingerprint is of those.
                values[sample * fields.size() + index] = std::isnan(value) ? NAN : value;
            }
        }
    }
    return {ElementType::F32, {std::ssize(rows), std::ssize(fields)}, std::move(values)};
}

// How many cells of one column have no value of their own, by the reason.
struct GapCounts {
    std::string column;
    int missing = 0;
    int wordsAmongNumbers = 0;
    int unknownCategories = 0;
    int infinite = 0;
};

GapCounts countGaps(const RawColumn& column, const Field& field, std::span<const int> rows) {
    GapCounts counts{column.name};
    ColumnCoder coder(column, field);
    for (const int row : rows) {
        if (!column.isMissing(row) && !std::isnan(coder.valueAt(row))) {
            continue;
        }
        if (std::ranges::binary_search(column.infiniteRows, row)) {
            ++counts.infinite;
        } else if (column.isMissing(row)) {
            ++counts.missing;
        } else if (field.isNumber()) {
            ++counts.wordsAmongNumbers;
        } else {
            ++counts.unknownCategories;
        }
    }
    return counts;
}

// `note` takes the columns that have such gaps, each with its count.
void noteGapsOfOneKind(DataReport& report, const std::vector<GapCounts>& gaps, int GapCounts::*count,
                       const Text& note) {
    QStringList entries;
    for (const GapCounts& counts : gaps) {
        if (counts.*count > 0) {
            entries << QString::fromStdString(counts.column + " (" + std::to_string(counts.*count) + ')');
        }
    }
    if (!entries.empty()) {
        report.note(note.arg(someOf(entries)));
    }
}

void noteGaps(Dataset& data, const RawColumns& inputs) {
    const Array rows = joined(data.train.sourceRows, data.test.sourceRows);
    std::vector<GapCounts> gaps;
    gaps.reserve(data.info.features.size());
    for (std::size_t index = 0; index < data.info.features.size(); ++index) {
        gaps.push_back(countGaps(*inputs[index], data.info.features[index], rows.values<int>()));
    }
    noteGapsOfOneKind(
        data.report, gaps, &GapCounts::missing,
        translatable("Data", "Missing cells: %1. A missing number counts as the column's mean, and a missing category "
                             "is one of its own."));
    noteGapsOfOneKind(data.report, gaps, &GapCounts::wordsAmongNumbers,
                      translatable("Data", "Words among numbers, which were read as missing: %1."));
    noteGapsOfOneKind(
        data.report, gaps, &GapCounts::unknownCategories,
        translatable(
            "Data",
            "Cells with a category that is rare or not in the training rows, which count as none of the others: %1."));
    noteGapsOfOneKind(data.report, gaps, &GapCounts::infinite,
                      translatable("Data", "Infinite numbers, which count as the column's mean: %1."));
}

} // namespace

Dataset tableDataset(const ParsedData& parsed, const Schema& schema, const LoadRequest& request, DataReport report,
                     const Progress& progress) {
    Dataset data = chooseTableRows(parsed, schema, request, report, stage(progress, 0, 0.1));
    const RawColumns inputs = columnsWithRole(schema.columns, Role::Input);
    settleTarget(
        data, [&] { return groupsOfEqualCells(data, inputs); }, parsed, schema, request);

    const double cellCount = (data.train.count() + data.test.count()) * static_cast<double>(inputs.size());
    requireFitsInMemory(parsed.path, sizeof(float) * cellCount);
    data.info.features = schema.features;
    if (data.info.features.empty()) {
        data.info.features = measureFeatures(schema, data.train.sourceRows.values<int>(), stage(progress, 0.1, 0.5));
    }
    requireFewEnoughFeatures(data.info.features, parsed.path);
    data.train.inputs = inputsOf(data.train, inputs, data.info.features, stage(progress, 0.5, 0.8));
    data.test.inputs = inputsOf(data.test, inputs, data.info.features, stage(progress, 0.8, 0.9));

    noteGaps(data, inputs);
    const bool wasGuessed = request.options.kind == InputKind::Detected && request.purpose == Purpose::Training;
    if (wasGuessed && std::ranges::none_of(inputs, &RawColumn::hasWords)) {
        data.report.note(translatable(
            "Data", "The rows were read as vectors, with each column scaled alone. --kind images overrules that."));
    }
    describeSamples(data, parsed, schema, request);
    return data;
}

} // namespace disenib
