#include "model/tables/Features.h"

#include "model/audit/Audit.h"
#include "model/audit/Sketches.h"
#include "model/graph/Layers.h"

// Turns a table's values into features and back, for the networks and for the audit.
namespace disenib {
namespace {

// `features` are the field's own, and start as zeros.
void writeFeatures(const Field& field, float value, std::span<float> features) {
    if (field.isNumber()) {
        features[0] = field.scaled(value);
        if (field.canBeMissing && std::isnan(value)) {
            features[1] = 1;
        }
    } else if (value >= 0 && value < static_cast<float>(field.width())) {
        features[static_cast<int>(value)] = 1;
    }
}

float valueFromFeatures(const Field& field, std::span<const float> features) {
    if (!field.isNumber()) {
        return static_cast<float>(std::ranges::max_element(features) - features.begin());
    }
    if (field.canBeMissing && features[1] > 0.5) {
        return NAN;
    }
    double value = field.centre + field.spread * features[0];
    if (field.logUnit > 0) {
        value = field.logUnit * std::expm1(value);
    }
    value = std::clamp(value, field.low, field.high);
    return static_cast<float>(field.isWhole ? std::round(value) : value);
}

// From R's logits to the features of a row. Each category's become probabilities, and each number stays as it is.
Graph::Value rowFromLogits(Graph::Value logits, const DataInfo& data) {
    using namespace graph;
    std::vector<Value> parts;
    std::int64_t start = 0;        // of the field
    std::int64_t numbersStart = 0; // neighbouring numbers share one slice
    for (const Field& field : data.features) {
        if (!field.isNumber()) {
            if (start > numbersStart) {
                parts.push_back(slice(logits, numbersStart, start - numbersStart));
            }
            parts.push_back(apply(Operation::Softmax, slice(logits, start, field.width())));
            numbersStart = start + field.width();
        }
        start += field.width();
    }
    const std::int64_t end = logits.shape().front();
    if (end > numbersStart) {
        parts.push_back(slice(logits, numbersStart, end - numbersStart));
    }
    return parts.size() == 1 ? parts.front() : concat(parts);
}

// False for categories and small counts. Rows that share those are close without being related.
bool isMeasurement(const Field& field) {
    constexpr double widestRangeOfACount = 16;
    return field.isNumber() && (!field.isWhole || field.high - field.low > widestRangeOfACount);
}

// A whole number is moved within its rounding, or all rows of one age would look like a cluster.
float scaledWithJitter(const Field& field, float value, Random& random) {
    if (field.isWhole) {
        value += static_cast<float>(random.below(1001) - 500) / 1000;
    }
    return field.scaled(value);
}

std::vector<Sketch> sketchesOfTable(const Dataset& data, Random random) {
    const std::vector<Field>& fields = data.info.features;
    std::vector<float> signs(fields.size()); // 0 leaves a column out
    for (std::size_t column = 0; column < fields.size(); ++column) {
        if (isMeasurement(fields[column])) {
            signs[column] = randomSign(random);
        }
    }
    std::vector<Sketch> sketches;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int row = 0; row < split->count(); ++row) {
            const auto values = split->inputs.row<float>(row);
            Sketch sums{};
            for (std::size_t column = 0; column < fields.size(); ++column) {
                sums[column % sketchSize] += signs[column] * scaledWithJitter(fields[column], values[column], random);
            }
            sketches.push_back(sums);
        }
    }
    return sketches;
}

const bool hasLastLayerForRows = lastLayersOfR.add(Needs::Rows, rowFromLogits);
const bool hasSketchesOfRows = sketchers.add(Needs::Rows, sketchesOfTable);
const bool hasFeaturesOfRows = inputCoders.add(Needs::Rows, featuresOf);

} // namespace

Array featuresOf(const std::vector<Field>& fields, const Array& rows) {
    const Shape shape{rows.shape().front(), featureCount(fields)};
    const std::span<const float> values = rows.values<float>();
    std::vector<float> features(valueCount(shape));
    std::size_t nextValue = 0;
    std::size_t nextFeature = 0;
    for (std::int64_t row = 0; row < shape.front(); ++row) {
        for (const Field& field : fields) {
            const int width = field.width();
            writeFeatures(field, values[nextValue], std::span(features).subspan(nextFeature, width));
            ++nextValue;
            nextFeature += width;
        }
    }
    return {ElementType::F32, shape, std::move(features)};
}

Array valuesOf(const std::vector<Field>& fields, const Array& features) {
    const Shape shape{features.shape().front(), std::ssize(fields)};
    std::vector<float> values;
    values.reserve(valueCount(shape));
    std::size_t nextFeature = 0;
    for (std::int64_t row = 0; row < shape.front(); ++row) {
        for (const Field& field : fields) {
            const int width = field.width();
            values.push_back(valueFromFeatures(field, features.values<float>().subspan(nextFeature, width)));
            nextFeature += width;
        }
    }
    return {ElementType::F32, shape, std::move(values)};
}

} // namespace disenib
