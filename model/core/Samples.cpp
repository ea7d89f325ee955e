#include "model/core/Samples.h"

#include "model/core/Random.h"

#include <algorithm>
#include <cmath>
#include <map>

// Subsets of samples, their columns, and what follows from their targets alone.
namespace disenib {
namespace {

// The samples stand in a random ring, and each gets the number of the next.
Array otherNumbers(const Samples& samples) {
    const std::vector<int> ring = Random(0, Stream::SwapClasses).permutation(samples.count());
    std::vector<int> next(ring.size());
    for (std::size_t place = 0; place < ring.size(); ++place) {
        next[ring[place]] = ring[(place + 1) % ring.size()];
    }
    return samples.numbers.pick(next);
}

Array otherClasses(const Samples& samples, int classCount) {
    Random random(0, Stream::SwapClasses);
    std::vector<int> others;
    for (const int label : samples.targets.values<int>()) {
        const int distance = 1 + random.below(classCount - 1);
        others.push_back((label + distance) % classCount);
    }
    return {ElementType::I32, {samples.count()}, std::move(others)};
}

} // namespace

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

double labelEntropy(const Samples& samples) {
    if (samples.hasNumbers()) {
        return NAN;
    }
    double entropy = 0;
    for (const int count : samples.classCounts(maxClasses)) {
        if (count > 0) {
            const double share = static_cast<double>(count) / samples.count();
            entropy -= share * std::log(share);
        }
    }
    return entropy;
}

double chanceAccuracy(const Samples& samples) {
    if (samples.hasNumbers()) {
        return NAN;
    }
    const int commonestCount = std::ranges::max(samples.classCounts(maxClasses));
    return static_cast<double>(commonestCount) / samples.count();
}

Array otherTargets(const Samples& samples, int classCount) {
    return samples.hasNumbers() ? otherNumbers(samples) : otherClasses(samples, classCount);
}

double errorOfClassMeans(const Samples& samples) {
    if (samples.inputs.type() != ElementType::U8 || samples.hasNumbers()) {
        return NAN;
    }
    const int size = samples.inputSize();
    std::map<int, std::pair<std::vector<std::int64_t>, int>> classes; // each one's sum of pictures, and their count
    std::int64_t squares = 0;
    for (int index = 0; index < samples.count(); ++index) {
        std::vector<std::int64_t>& sum = classes[samples.label(index)].first;
        sum.resize(size);
        ++classes[samples.label(index)].second;
        const std::span<const std::uint8_t> pixels = samples.inputs.row<std::uint8_t>(index);
#pragma omp simd reduction(+ : squares)
        for (int at = 0; at < size; ++at) {
            sum[at] += pixels[at];
            squares += std::int64_t{pixels[at]} * pixels[at];
        }
    }
    auto error = static_cast<double>(squares);
    for (const auto& [label, total] : classes) {
        for (const std::int64_t sum : total.first) {
            error -= static_cast<double>(sum * sum) / total.second;
        }
    }
    const auto freedom = static_cast<double>(samples.count() - std::ssize(classes));
    return error >= 1 ? error / (freedom * size * 255 * 255) : NAN;
}

} // namespace disenib
