#include "model/core/Fields.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace disenib {
namespace {

double compressed(const Field& field, double value) {
    return field.logUnit > 0 ? std::log1p(std::max(value, 0.0) / field.logUnit) : value;
}

// Sets the centre and the spread, and returns the skewness.
double measureScale(Field& field, std::span<const float> values) {
    const auto meanOf = [&](auto term) {
        double sum = 0;
        double count = 0;
        for (const float value : values) {
            if (!std::isnan(value)) {
                sum += term(compressed(field, value));
                ++count;
            }
        }
        return sum / std::max(count, 1.0);
    };
    const double centre = field.centre = meanOf([](double value) { return value; });
    const double deviation = std::sqrt(meanOf([=](double value) { return (value - centre) * (value - centre); }));
    const double spread = field.spread = deviation > 0 && field.high > field.low ? deviation : 1;
    return meanOf([=](double value) { return (value - centre) * (value - centre) * (value - centre); }) /
           std::pow(spread, 3);
}

float valueOf(const Field& field, const float* features) {
    if (!field.isNumber()) {
        return static_cast<float>(std::max_element(features, features + field.width()) - features);
    }
    if (field.canBeMissing && features[1] > 0.5) {
        return NAN;
    }
    const double plain = field.centre + field.spread * features[0];
    const double value =
        std::clamp(field.logUnit > 0 ? field.logUnit * std::expm1(plain) : plain, field.low, field.high);
    return static_cast<float>(field.isWhole ? std::round(value) : value);
}

} // namespace

float Field::scaled(float value) const {
    const double plain = compressed(*this, value);
    return std::isnan(value)
               ? 0
               : static_cast<float>(std::clamp<double>((plain - centre) / spread, -scaledLimit, scaledLimit));
}

int Field::decimals() const {
    return isWhole || high <= low ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(high - low))), 0, 12);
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
    if (field.low > field.high) {
        field.low = field.high = 0;
    }
    if (measureScale(field, values) > 3 && mayBeLogarithmic && field.low >= 0) {
        // The median of the values above 0, so that the column's unit does not matter.
        std::vector<float> positive;
        std::ranges::copy_if(values, std::back_inserter(positive), [](float value) { return value > 0; });
        std::ranges::nth_element(positive, positive.begin() + std::ssize(positive) / 2);
        field.logUnit = positive[positive.size() / 2];
        measureScale(field, values);
    }
    return field;
}

Array inOwnUnits(std::span<const Field> fields, const Array& rows) {
    if (std::ranges::count(fields, 0, &Field::offset) == std::ssize(fields)) {
        return rows;
    }
    std::vector<double> values(rows.values<float>().begin(), rows.values<float>().end());
    for (std::size_t at = 0; at < values.size(); ++at) {
        values[at] += fields[at % fields.size()].offset;
    }
    return {ElementType::F64, rows.shape(), std::move(values)};
}

int featureCount(const std::vector<Field>& fields) {
    return std::transform_reduce(fields.begin(), fields.end(), 0, std::plus(), std::mem_fn(&Field::width));
}

Array featuresOf(const std::vector<Field>& fields, const Array& rows) {
    const Shape shape{rows.shape().front(), featureCount(fields)};
    std::vector<float> features(valueCount(shape));
    float* out = features.data();
    for (const float* value = rows.values<float>().data(); out != features.data() + features.size();) {
        for (const Field& field : fields) {
            if (field.isNumber()) {
                out[field.width() - 1] = std::isnan(*value) ? 1 : 0;
                out[0] = field.scaled(*value);
            } else if (*value >= 0 && *value < static_cast<float>(field.width())) {
                out[static_cast<int>(*value)] = 1;
            }
            out += field.width();
            ++value;
        }
    }
    return {ElementType::F32, shape, std::move(features)};
}

Array valuesOf(const std::vector<Field>& fields, const Array& features) {
    const Shape shape{features.shape().front(), std::ssize(fields)};
    std::vector<float> values(valueCount(shape));
    const float* next = features.values<float>().data();
    for (std::size_t at = 0; at < values.size(); ++at) {
        const Field& field = fields[at % fields.size()];
        values[at] = valueOf(field, next);
        next += field.width();
    }
    return {ElementType::F32, shape, std::move(values)};
}

} // namespace disenib
