#include "model/core/Fields.h"

#include <algorithm>
#include <cmath>

// Scaling a table's values to features, and back.
namespace disenib {
namespace {

double logIfLongTailed(const Field& field, double value) {
    if (field.logUnit > 0) {
        return std::log1p(std::max(value, 0.0) / field.logUnit);
    }
    return value;
}

// The mean of (value - centre) to the given power, over the values that are not missing.
double momentAbout(double centre, int power, const Field& field, std::span<const float> values) {
    double sum = 0;
    double count = 0;
    for (const float value : values) {
        if (std::isnan(value)) {
            continue;
        }
        const double gap = logIfLongTailed(field, value) - centre;
        double term = gap;
        for (int factor = 1; factor < power; ++factor) {
            term *= gap;
        }
        sum += term;
        ++count;
    }
    return sum / std::max(count, 1.0);
}

void setCentreAndSpread(Field& field, std::span<const float> values) {
    field.centre = momentAbout(0, 1, field, values);
    const double deviation = std::sqrt(momentAbout(field.centre, 2, field, values));
    const bool varies = deviation > 0 && field.high > field.low;
    field.spread = varies ? deviation : 1;
}

bool hasLongTail(const Field& field, std::span<const float> values) {
    constexpr double mostSkewness = 3;
    const double skewness = momentAbout(field.centre, 3, field, values) / std::pow(field.spread, 3);
    return skewness > mostSkewness;
}

float medianOfPositive(std::span<const float> values) {
    std::vector<float> positive;
    for (const float value : values) {
        if (value > 0) {
            positive.push_back(value);
        }
    }
    const auto middle = positive.begin() + std::ssize(positive) / 2;
    std::ranges::nth_element(positive, middle);
    return *middle;
}

} // namespace

int Field::width() const {
    if (!isNumber()) {
        return static_cast<int>(categories.size());
    }
    return canBeMissing ? 2 : 1;
}

float Field::scaled(float value) const {
    if (std::isnan(value)) {
        return 0;
    }
    const double deviations = (logIfLongTailed(*this, value) - centre) / spread;
    return static_cast<float>(std::clamp<double>(deviations, -scaledLimit, scaledLimit));
}

int Field::decimals() const {
    constexpr int decimalsOfAUnitRange = 2;
    constexpr int mostDecimals = 12;
    if (isWhole || high <= low) {
        return 0;
    }
    const auto magnitude = static_cast<int>(std::floor(std::log10(high - low)));
    return std::clamp(decimalsOfAUnitRange - magnitude, 0, mostDecimals);
}

Field numberField(const std::string& name, std::span<const float> values, bool mayBeLogarithmic) {
    Field field{.name = name, .low = INFINITY, .high = -INFINITY, .isWhole = true};
    for (const float value : values) {
        if (std::isnan(value)) {
            field.canBeMissing = true;
        } else {
            field.low = std::min<double>(field.low, value);
            field.high = std::max<double>(field.high, value);
            field.isWhole = field.isWhole && value == std::floor(value);
        }
    }
    if (field.low > field.high) { // every value is missing
        field.low = 0;
        field.high = 0;
    }
    setCentreAndSpread(field, values);
    if (mayBeLogarithmic && field.low >= 0 && hasLongTail(field, values)) {
        field.logUnit = medianOfPositive(values); // so that the column's unit does not matter
        setCentreAndSpread(field, values);
    }
    return field;
}

Array inOwnUnits(std::span<const Field> fields, const Array& rows) {
    const bool hasOffsets = std::ranges::any_of(fields, [](const Field& field) { return field.offset != 0; });
    if (!hasOffsets) {
        return rows;
    }
    std::vector<double> values(rows.values<float>().begin(), rows.values<float>().end());
    for (std::size_t at = 0; at < values.size(); ++at) {
        values[at] += fields[at % fields.size()].offset;
    }
    return {ElementType::F64, rows.shape(), std::move(values)};
}

int featureCount(const std::vector<Field>& fields) {
    int count = 0;
    for (const Field& field : fields) {
        count += field.width();
    }
    return count;
}

} // namespace disenib
