#include "model/exports/InventedSamples.h"
#include "model/exports/OnnxGraph.h"
#include "model/storage/Json.h"
#include "model/tables/Features.h"

// Rows and numbers in the exports. The ONNX files scale the columns as featuresOf() and valuesOf() do.
namespace disenib {
namespace {

// Each list has one entry for each feature, taken from the feature's column.
struct FeatureConstants {
    Shape column;
    std::vector<float> place; // among the features of its column
    std::vector<float> logUnit;
    std::vector<float> centre;
    std::vector<float> spread;
    std::vector<float> low;
    std::vector<float> high;
    std::vector<bool> isFirstOfColumn;
    std::vector<bool> isNumber;
    std::vector<bool> isLogarithmic;
    std::vector<bool> isWhole;
    std::vector<bool> canBeMissing;
};

FeatureConstants featureConstantsOf(const std::vector<Field>& columns) {
    FeatureConstants constants;
    for (std::int64_t column = 0; column < std::ssize(columns); ++column) {
        const Field& field = columns[column];
        for (int place = 0; place < field.width(); ++place) {
            constants.column.push_back(column);
            constants.place.push_back(static_cast<float>(place));
            constants.logUnit.push_back(static_cast<float>(field.logUnit));
            constants.centre.push_back(static_cast<float>(field.centre));
            constants.spread.push_back(static_cast<float>(field.spread));
            constants.low.push_back(static_cast<float>(field.low));
            constants.high.push_back(static_cast<float>(field.high));
            constants.isFirstOfColumn.push_back(place == 0);
            constants.isNumber.push_back(field.isNumber());
            constants.isLogarithmic.push_back(field.logUnit > 0);
            constants.isWhole.push_back(field.isWhole);
            constants.canBeMissing.push_back(field.canBeMissing);
        }
    }
    return constants;
}

// Every feature is computed both as a number and as a category, and masks then choose. So the count of nodes hardly
// grows with the columns.
class OnnxTable {
public:
    using Value = OnnxGraph::Value;

    explicit OnnxTable(const std::vector<Field>& columns) : m_columns(columns), m_each(featureConstantsOf(columns)) {}

    Value toFeatures(OnnxGraph& graph, const Value& x) const {
        const Value cells = graph.gather(x, m_each.column);
        const Value isMissing = graph.node("IsNaN", {cells});
        const Value scaled = scaledNumbers(graph, logarithmsWhereNeeded(graph, cells));

        // A number's first feature is its value, and its second says whether it is missing.
        const Value isFirst = graph.mask(m_each.isFirstOfColumn);
        const Value scaledOrZero = graph.where(isMissing, graph.scalar(0), scaled);
        const Value asNumber = graph.where(isFirst, scaledOrZero, graph.asFloat(isMissing));
        const Value asCategory = graph.asFloat(graph.node("Equal", {cells, graph.floats(m_each.place)}));
        return graph.where(graph.mask(m_each.isNumber), asNumber, asCategory);
    }

    Value fromFeatures(OnnxGraph& graph, const Value& features) const {
        // The numbers come first, one for each feature. Then each column of categories adds its most likely one.
        std::vector<Value> parts{finishedNumbers(graph, features, unscaledNumbers(graph, features))};
        Shape places; // of each column's value in those parts, joined
        std::int64_t nextCategoryPlace = std::ssize(m_each.column);
        std::int64_t firstFeature = 0;
        for (const Field& field : m_columns) {
            if (field.isNumber()) {
                places.push_back(firstFeature);
            } else {
                const Value probabilities = graph.slice(features, firstFeature, field.width());
                parts.push_back(graph.asFloat(graph.node("ArgMax", {probabilities}, {{"axis", 1}})));
                places.push_back(nextCategoryPlace);
                ++nextCategoryPlace;
            }
            firstFeature += field.width();
        }
        return graph.gather(graph.concat(parts), places);
    }

    [[nodiscard]] QJsonObject description() const {
        QJsonArray columns;
        for (const Field& field : m_columns) {
            columns << QJsonObject{{"name", QString::fromStdString(field.name)},
                                   {"categories", field.isNumber() ? QJsonValue() : toJson(field.categories)}};
        }
        return {{"columns", columns},
                {"x",
                 "One value for each of columns: a number in its own units, or the index of its category. A missing "
                 "cell is the category \"\" where there is one. Any other missing or unknown value is NaN."}};
    }

private:
    // log(1 + x / logUnit), for the columns with a long tail.
    Value logarithmsWhereNeeded(OnnxGraph& graph, const Value& cells) const {
        const Value isLogarithmic = graph.mask(m_each.isLogarithmic);
        const Value one = graph.scalar(1);
        const Value logUnit = graph.floats(m_each.logUnit);
        const Value ratio = graph.div(graph.node("Relu", {cells}), logUnit);
        return graph.where(isLogarithmic, graph.node("Log", {graph.add(ratio, one)}), cells);
    }

    Value scaledNumbers(OnnxGraph& graph, const Value& numbers) const {
        const Value spread = graph.floats(m_each.spread);
        const Value centre = graph.floats(m_each.centre);
        const Value scaled = graph.div(graph.sub(numbers, centre), spread);
        return graph.node("Clip", {scaled, graph.scalar(-scaledLimit), graph.scalar(scaledLimit)});
    }

    // Undoes the two functions above, and keeps each number within its column's range.
    Value unscaledNumbers(OnnxGraph& graph, const Value& features) const {
        const Value centre = graph.floats(m_each.centre);
        const Value spread = graph.floats(m_each.spread);
        const Value linear = graph.add(graph.mul(features, spread), centre);

        const Value isLogarithmic = graph.mask(m_each.isLogarithmic);
        const Value logUnit = graph.floats(m_each.logUnit);
        const Value one = graph.scalar(1);
        const Value exponential = graph.mul(graph.sub(graph.node("Exp", {linear}), one), logUnit);
        const Value numbers = graph.where(isLogarithmic, exponential, linear);

        const Value atLeastLow = graph.node("Max", {numbers, graph.floats(m_each.low)});
        return graph.node("Min", {atLeastLow, graph.floats(m_each.high)});
    }

    // Rounds whole numbers, and gives NaN where the next feature says that a number is missing.
    Value finishedNumbers(OnnxGraph& graph, const Value& features, const Value& numbers) const {
        const std::int64_t count = std::ssize(m_each.column);
        const Value nextFeature = graph.concat({graph.slice(features, 1, count), graph.slice(features, 0, 1)});
        const Value canBeMissing = graph.mask(m_each.canBeMissing);
        const Value isFlagged = graph.node("Greater", {nextFeature, graph.scalar(0.5)});
        const Value isMissing = graph.node("And", {canBeMissing, isFlagged});
        const Value missing = graph.scalar(NAN);
        const Value isWhole = graph.mask(m_each.isWhole);
        const Value rounded = graph.where(isWhole, graph.node("Round", {numbers}), numbers);
        return graph.where(isMissing, missing, rounded);
    }

    std::vector<Field> m_columns;
    FeatureConstants m_each;
};

OnnxCoding onnxTable(const Run& run) {
    const OnnxTable table(run.data.features);
    return {.shape = {std::ssize(run.data.features)},
            .toFeatures = std::bind_front(&OnnxTable::toFeatures, table),
            .fromFeatures = std::bind_front(&OnnxTable::fromFeatures, table),
            .description = table.description()};
}

// The networks see the number scaled, and the files have it in its own units.
OnnxCoding onnxNumber(const Run& run) {
    using Value = OnnxGraph::Value;
    const auto scale = [target = run.data.target](OnnxGraph& graph, const Value& y) {
        const Value spread = graph.scalar(target.spread);
        const Value centre = graph.scalar(target.centre);
        return graph.div(graph.sub(y, centre), spread);
    };
    const auto unscale = [target = run.data.target](OnnxGraph& graph, const Value& outputs) {
        const Value centre = graph.scalar(target.centre);
        const Value spread = graph.scalar(target.spread);
        return graph.add(graph.mul(outputs, spread), centre);
    };
    return {.shape = {1}, .toFeatures = scale, .fromFeatures = unscale};
}

Array noiseRowsLike(const Run& run, Random& random) {
    const Shape shape{run.gallery.count(), featureCount(run.data.features)};
    std::vector<float> features(valueCount(shape));
    for (float& feature : features) {
        feature = random.within(0.5);
    }
    return valuesOf(run.data.features, {ElementType::F32, shape, std::move(features)});
}

const bool exportsTables = onnxInputs.add(Needs::Rows, onnxTable) && onnxTargets.add(Needs::Number, onnxNumber) &&
                           noiseMakers.add(Needs::Rows, noiseRowsLike);

} // namespace
} // namespace disenib
