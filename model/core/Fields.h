#pragma once

#include "model/core/Array.h"

// The columns of a table, and how networks read them.
namespace disenib {

// What one column of a table holds. Its values are F32: a number less its offset, or the index of a category. NaN is a
// missing number, or a category that training did not see.
struct Field {
    std::string name;
    std::vector<std::string> categories; // empty for a number. An empty name is that of missing cells.

    // Of a number, from the training split alone.
    double logUnit = 0; // above 0 for a long tail, where log(1 + x / logUnit) is what is scaled
    double centre = 0;
    double spread = 1;
    double low = 0;
    double high = 0;
    bool isWhole = false;
    bool canBeMissing = false;
    // Not 0 for numbers that differ only in digits which F32 would lose. The members above are of the number less this.
    double offset = 0;
    std::string unit; // that its cells were written with, such as "mm"

    [[nodiscard]] bool isNumber() const { return categories.empty(); }

    // Its features: one for each category, or the scaled number and, if it can be missing, a flag for that.
    [[nodiscard]] int width() const;

    // A number in standard deviations from its centre. A missing one is 0.
    [[nodiscard]] float scaled(float value) const;

    // The decimals that show its values well.
    [[nodiscard]] int decimals() const;

    bool operator==(const Field&) const = default;
};

// A scaled number stays within this, so that one wild cell cannot swamp its row.
inline constexpr float scaledLimit = 10;

// Measures the range and the scale of a column of numbers.
Field numberField(const std::string& name, std::span<const float> values, bool mayBeLogarithmic);

// Rows of values with each field's offset added, as F64. Where no field has one, they stay as they are.
Array inOwnUnits(std::span<const Field> fields, const Array& rows);

int featureCount(const std::vector<Field>& fields);

} // namespace disenib
