#include "model/core/Samples.h"

// Counting, picking and rearranging samples.
namespace disenib {

std::vector<int> Samples::classCounts(int classCount) const {
    std::vector<int> counts(classCount);
    for (const int label : targets.values<int>()) {
        ++counts.at(label);
    }
    return counts;
}

Samples Samples::subset(std::span<const int> indices) const {
    Samples chosen{.inputs = inputs.pick(indices),
                   .targets = targets.pick(indices),
                   .attributes = attributes,
                   .sourceRows = sourceRows.pick(indices),
                   .numbers = numbers.pick(indices),
                   .groups = groups.pick(indices)};
    for (Column& column : chosen.attributes) {
        column.values = column.values.pick(indices);
    }
    return chosen;
}

std::vector<Column> columnsOf(const std::vector<Field>& fields, std::span<const float> rows) {
    std::vector<Column> columns;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        std::vector<float> values;
        for (std::size_t at = column; at < rows.size(); at += fields.size()) {
            values.push_back(rows[at]);
        }
        const Array array(ElementType::F32, {std::ssize(values)}, values);
        columns.push_back({fields[column].name, array});
    }
    return columns;
}

Array rowsOf(const std::vector<Column>& columns) {
    const std::int64_t rowCount = columns.front().values.shape().front();
    std::vector<float> rows;
    rows.reserve(rowCount * columns.size());
    for (std::int64_t row = 0; row < rowCount; ++row) {
        for (const Column& column : columns) {
            rows.push_back(column.values.values<float>()[row]);
        }
    }
    return {ElementType::F32, {rowCount, std::ssize(columns)}, std::move(rows)};
}

std::vector<int> Dataset::classCounts() const {
    std::vector<int> counts = train.classCounts(info.classCount());
    const std::vector<int> testCounts = test.classCounts(info.classCount());
    for (std::size_t label = 0; label < counts.size(); ++label) {
        counts[label] += testCounts[label];
    }
    return counts;
}

} // namespace disenib
