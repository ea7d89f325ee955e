#include "model/storage/ArrayReader.h"

#include "model/core/Text.h"

#include <charconv>
#include <cmath>

// Checked access to the arrays of a run file.
namespace disenib {

void throwOutOfRange(const std::string& arrayName) {
    throw Error(translatable("RunFile", "\"%1\" holds values that are out of range.").arg(arrayName));
}

bool ArrayReader::hasPrefix(const std::string& prefix) const {
    const auto found = m_arrays.lower_bound(prefix);
    return found != m_arrays.end() && found->first.starts_with(prefix);
}

Shape ArrayReader::shapeOf(const std::string& name) const {
    if (!has(name)) {
        throw Error(translatable("RunFile", "\"%1\" is missing.").arg(name));
    }
    return m_arrays.at(name).shape();
}

std::set<int> ArrayReader::stepsAfter(const std::string& prefix, int lastStep) const {
    std::set<int> steps;
    for (const auto& [name, array] : m_arrays) {
        if (!name.starts_with(prefix)) {
            continue;
        }
        int step = -1;
        std::from_chars(name.data() + prefix.size(), name.data() + name.size(), step);
        if (step < 0 || step > lastStep) {
            throwOutOfRange(name);
        }
        steps.insert(step);
    }
    return steps;
}

Array ArrayReader::take(const std::string& name, ElementType type, const Shape& shape) {
    Array array = takeWithGaps(name, type, shape);
    if (!array.isFinite()) {
        throwOutOfRange(name);
    }
    return array;
}

Array ArrayReader::takeWithGaps(const std::string& name, ElementType type, const Shape& shape) {
    if (shapeOf(name) != shape || m_arrays.at(name).type() != type) {
        throw Error(translatable("RunFile", "\"%1\" has the wrong shape or type for this run's settings.").arg(name));
    }
    return m_arrays.extract(name).mapped();
}

Arrays ArrayReader::takeAll(const std::string& prefix, ElementType type, const Shapes& shapes) {
    Arrays taken;
    for (const auto& [name, shape] : shapes) {
        taken[name] = take(prefix + name, type, shape);
    }
    return taken;
}

Array ArrayReader::takeRows(const std::string& name, std::int64_t count, const std::vector<Field>& fields) {
    Array rows = takeWithGaps(name, ElementType::F32, {count, std::ssize(fields)});
    const std::span<const float> values = rows.values<float>();
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Field& field = fields[index % fields.size()];
        const float value = values[index];
        const bool isUnknownCategory = !field.isNumber() && (value < 0 || value >= static_cast<float>(field.width()));
        if (std::isinf(value) || isUnknownCategory) {
            throwOutOfRange(name);
        }
    }
    return rows;
}

void ArrayReader::requireAllTaken() const {
    if (!m_arrays.empty()) {
        throw Error(translatable("RunFile", "\"%1\" is no part of a run.").arg(m_arrays.begin()->first));
    }
}

} // namespace disenib
