#include "model/storage/DataJson.h"

#include <algorithm>

// What a run remembers of its data, as JSON.
namespace disenib {
namespace {

// In the order of EmptyRows and of Look::Kind.
const QStringList emptyRowsNames{"left_out", "kept", "not_said"};
const QStringList lookNames{"", "scenes", "glyphs", "shapes", "characters", "objects"};

Field fieldFromJson(const QJsonValue& json) {
    return {.name = json["name"].toString().toStdString(),
            .categories = textsFromJson(json["categories"]),
            .logUnit = json["log_unit"].toDouble(),
            .centre = json["centre"].toDouble(),
            .spread = json["spread"].toDouble(1),
            .low = json["low"].toDouble(),
            .high = json["high"].toDouble(),
            .isWhole = json["whole"].toBool(),
            .canBeMissing = json["can_be_missing"].toBool(),
            .offset = json["offset"].toDouble(),
            .unit = json["unit"].toString().toStdString()};
}

std::vector<Field> fieldsFromJson(const QJsonValue& json) {
    std::vector<Field> fields;
    for (const QJsonValue field : json.toArray()) {
        fields.push_back(fieldFromJson(field));
    }
    return fields;
}

Look lookFromJson(const QJsonValue& json) {
    return {.kind = enumFromJson<Look::Kind>(json["kind"], lookNames),
            .isNegated = json["negated"].toBool(),
            .isRedrawn = json["redrawn"].toBool(),
            .ground = numbersFromJson<float>(json["ground"]),
            .usedColumns = integersFromJson<int>(json["used_columns"])};
}

QJsonObject lookToJson(const Look& look) {
    return {{"kind", nameOf(look.kind)},
            {"negated", look.isNegated},
            {"redrawn", look.isRedrawn},
            {"ground", toJson(look.ground)},
            {"used_columns", numbersToJson(look.usedColumns)}};
}

bool hasSoundScale(const Field& field) {
    return field.spread > 0 && field.low <= field.high;
}

bool isSoundData(const DataInfo& data) {
    const bool hasSoundClasses = data.classCount() >= 2 && data.classCount() <= maxClasses;
    const bool hasSoundQuantiles = data.quantiles.empty() || data.quantiles.size() == data.classNames.size();
    const bool hasSoundFeatures =
        featureCount(data.features) <= maxFeatures && std::ranges::all_of(data.features, hasSoundScale);
    return hasSoundClasses && hasSoundQuantiles && hasSoundFeatures && hasSoundScale(data.target);
}

} // namespace

QString nameOf(Look::Kind kind) {
    return lookNames[static_cast<int>(kind)];
}

QJsonObject toJson(const Field& field) {
    const QString name = QString::fromStdString(field.name);
    if (!field.isNumber()) {
        return {{"name", name}, {"categories", toJson(field.categories)}};
    }
    return {{"name", name},           {"log_unit", field.logUnit},
            {"centre", field.centre}, {"spread", field.spread},
            {"low", field.low},       {"high", field.high},
            {"whole", field.isWhole}, {"can_be_missing", field.canBeMissing},
            {"offset", field.offset}, {"unit", QString::fromStdString(field.unit)}};
}

QJsonArray toJson(const std::vector<Field>& fields) {
    QJsonArray json;
    for (const Field& field : fields) {
        json << toJson(field);
    }
    return json;
}

QJsonArray namesOf(const std::vector<Field>& fields) {
    QJsonArray json;
    for (const Field& field : fields) {
        json << QString::fromStdString(field.name);
    }
    return json;
}

QJsonObject kindsToJson(const DataInfo& data) {
    return {{"kind", data.hasImages() ? "images" : "vectors"},
            {"target_kind", data.hasClasses() ? "classes" : "number"},
            {"class_names", data.hasClasses() ? toJson(data.classNames) : QJsonValue()}};
}

QJsonObject toJson(const DataInfo& data) {
    return {{"fingerprint", QString::fromStdString(data.fingerprint)},
            {"class_names", toJson(data.classNames)},
            {"attributes", toJson(data.attributes)},
            {"features", toJson(data.features)},
            {"target", toJson(data.target)},
            {"quantiles", toJson(data.quantiles)},
            {"holds_digits", data.holdsDigits},
            {"group", QString::fromStdString(data.group)},
            {"identifiers", toJson(data.identifiers)},
            {"white", data.white},
            {"brightens_dim_arrays", data.brightensDimArrays},
            {"groups_copies", data.groupsCopies},
            {"empty_rows", emptyRowsNames[static_cast<int>(data.emptyRows)]},
            {"backdrop", data.backdrop ? QJsonValue(*data.backdrop) : QJsonValue()},
            {"look", lookToJson(data.look)},
            {"train_count", data.trainCount},
            {"test_count", data.testCount}};
}

std::optional<DataInfo> dataFromJson(const QJsonObject& json) {
    DataInfo data{.fingerprint = json["fingerprint"].toString().toStdString(),
                  .classNames = textsFromJson(json["class_names"]),
                  .trainCount = json["train_count"].toInt(),
                  .testCount = json["test_count"].toInt(),
                  .attributes = fieldsFromJson(json["attributes"]),
                  .holdsDigits = json["holds_digits"].toBool(),
                  .features = fieldsFromJson(json["features"]),
                  .target = fieldFromJson(json["target"]),
                  .quantiles = numbersFromJson<float>(json["quantiles"]),
                  .group = json["group"].toString().toStdString(),
                  .identifiers = textsFromJson(json["identifiers"]),
                  .white = json["white"].toDouble(),
                  .look = lookFromJson(json["look"]),
                  .brightensDimArrays = json["brightens_dim_arrays"].toBool(true),
                  .groupsCopies = json["groups_copies"].toBool(),
                  .emptyRows = enumFromJson<EmptyRows>(json["empty_rows"], emptyRowsNames)};
    if (json["backdrop"].isDouble()) {
        data.backdrop = std::clamp(json["backdrop"].toInt(), 0, 255);
    }
    if (!isSoundData(data)) {
        return std::nullopt;
    }
    return data;
}

} // namespace disenib
