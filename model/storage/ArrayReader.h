#pragma once

#include "model/core/Fields.h"
#include "model/graph/Graph.h"

#include <set>

// Checked access to the arrays of a run file.
namespace disenib {

// Hands out each array once. It throws Error for one that is missing, of the wrong shape or type, or not finite.
class ArrayReader {
public:
    explicit ArrayReader(Arrays arrays) : m_arrays(std::move(arrays)) {}

    [[nodiscard]] bool has(const std::string& name) const { return m_arrays.contains(name); }
    [[nodiscard]] bool hasPrefix(const std::string& prefix) const;
    [[nodiscard]] Shape shapeOf(const std::string& name) const;
    // The numbers N of the arrays named <prefix>N.<name>. None may be past `lastStep`.
    [[nodiscard]] std::set<int> stepsAfter(const std::string& prefix, int lastStep) const;

    Array take(const std::string& name, ElementType type, const Shape& shape);
    // The same, for an array that need not be finite.
    Array takeWithGaps(const std::string& name, ElementType type, const Shape& shape);
    // The arrays named <prefix><name> for each of `shapes`, under those names alone.
    Arrays takeAll(const std::string& prefix, ElementType type, const Shapes& shapes);
    // F32 [count, fields]. Each value is one that its field can have, or NaN.
    Array takeRows(const std::string& name, std::int64_t count, const std::vector<Field>& fields);

    void requireAllTaken() const;

private:
    Arrays m_arrays;
};

[[noreturn]] void throwOutOfRange(const std::string& arrayName);

} // namespace disenib
