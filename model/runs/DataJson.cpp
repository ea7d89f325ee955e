#include "model/runs/DataJson.h"

namespace disenib {
namespace {

// In the order of their enumerations.
const QStringList inputKindNames{"", "images", "vectors"};
const QStringList targetKindNames{"", "classes", "number"};
const QStringList emptyRowsNames{"left_out", "kept", "not_said"}; // as EmptyRows
const QStringList lookNames{"", "scenes", "glyphs", "shapes", "characters", "objects"};

std::vector<std::string> textsFromJson(const QJsonValue& json) {
    std::vector<std::string> texts;
    for (const QJsonValue text : json.toArray()) {
        texts.push_back(text.toString().toStdString());
    }
    return texts;
}

Field fieldFromJson(const QJsonValue& json) {
    return {json["name"].toString().toStdString(),
            textsFromJson(json["categories"]),
            json["log_unit"].toDouble(),
            json["centre"].toDouble(),
            json["spread"].toDouble(1),
            json["low"].toDouble(),
            json["high"].toDouble(),
            json["whole"].toBool(),
            json["can_be_missing"].toBool(),
            json["offset"].toDouble(),
            json["unit"].toString().toStdString()};
}

std::vector<Field> fieldsFromJson(const QJsonValue& json) {
    std::vector<Field> fields;
    std::ranges::for_each(json.toArray(), [&](const QJsonValue& field) { fields.push_back(fieldFromJson(field)); });
    return fields;
}

Look lookFromJson(const QJsonValue& json) {
    Look look{Look::Kind(std::max<qsizetype>(0, lookNames.indexOf(json["kind"].toString()))), json["negated"].toBool(),
              json["redrawn"].toBool()};
    for (const QJsonValue value : json["ground"].toArray()) {
        look.ground.push_back(static_cast<float>(value.toDouble()));
    }
    for (const QJsonValue column : json["used_columns"].toArray()) {
        look.usedColumns.push_back(column.toInt());
    }
    return look;
}

QJsonObject lookToJson(const Look& look) {
    QJsonArray usedColumns;
    for (const int column : look.usedColumns) {
        usedColumns << column;
    }
    return {{"kind", nameOf(look.kind)},
            {"negated", look.isNegated},
            {"redrawn", look.isRedrawn},
            {"ground", toJson(look.ground)},
            {"used_columns", usedColumns}};
}

} // namespace

QString nameOf(Look::Kind kind) {
    return lookNames[static_cast<int>(kind)];
}

QJsonArray toJson(const std::vector<std::string>& texts) {
    QJsonArray json;
    std::ranges::transform(texts, std::back_inserter(json), QString::fromStdString);
    return json;
}

QJsonArray toJson(const std::vector<float>& numbers) {
    QJsonArray json;
    std::ranges::copy(numbers, std::back_inserter(json));
    return json;
}

QJsonObject toJson(const DataOptions& options) {
    QJsonObject json;
    const auto put = [&](const char* key, bool isChosen, const QJsonValue& value) {
        json.insert(key, isChosen ? value : QJsonValue::Undefined);
    };
    put("label_column", !options.labelColumn.empty(), QString::fromStdString(options.labelColumn));
    put("transpose", options.transpose.has_value(), options.transpose.value_or(false));
    put("invert", options.invert.has_value(), options.invert.value_or(false));
    put("width", options.width > 0, options.width);
    put("height", options.height > 0, options.height);
    put("subset", options.subset > 0, options.subset);
    put("kind", options.kind != InputKind::Detected, inputKindNames[static_cast<int>(options.kind)]);
    put("target_kind", options.targetKind != TargetKind::Detected,
        targetKindNames[static_cast<int>(options.targetKind)]);
    put("attributes", !options.attributes.empty(), toJson(options.attributes));
    put("ignore", !options.ignored.empty(), toJson(options.ignored));
    put("inputs", !options.inputs.empty(), toJson(options.inputs));
    put("categories", !options.categories.empty(), toJson(options.categories));
    put("numbers", !options.numbers.empty(), toJson(options.numbers));
    put("group", !options.group.empty(), QString::fromStdString(options.group));
    put("colour_agreement", options.colourAgreement > 0, options.colourAgreement);
    put("missing", options.missing.has_value(), toJson(options.missing.value_or(std::vector<std::string>())));
    return json;
}

DataOptions optionsFromJson(const QJsonValue& json) {
    const auto choice = [&](const char* key, const QStringList& names) {
        return std::max<qsizetype>(0, names.indexOf(json[key].toString()));
    };
    DataOptions options{json["label_column"].toString().toStdString(),
                        json["transpose"].isBool() ? std::optional(json["transpose"].toBool()) : std::nullopt,
                        json["invert"].isBool() ? std::optional(json["invert"].toBool()) : std::nullopt,
                        json["width"].toInt(),
                        json["height"].toInt(),
                        json["subset"].toInt(),
                        InputKind(choice("kind", inputKindNames)),
                        TargetKind(choice("target_kind", targetKindNames)),
                        textsFromJson(json["attributes"]),
                        textsFromJson(json["ignore"]),
                        textsFromJson(json["inputs"]),
                        json["group"].toString().toStdString(),
                        json["missing"].isArray() ? std::optional(textsFromJson(json["missing"])) : std::nullopt,
                        json["colour_agreement"].toDouble(),
                        textsFromJson(json["categories"]),
                        textsFromJson(json["numbers"])};
    options.check();
    QJsonObject given = json.toObject();
    for (const QString& key : given.keys()) {
        // As two values: Qt 6.8 takes any number for equal to an empty QJsonArray.
        if (key != "missing" &&
            given.value(key) == (key == "colour_agreement" ? QJsonValue(0) : QJsonValue(QJsonArray()))) {
            given.remove(key);
        }
    }
    if (!json.isObject() || toJson(options) != given) {
        throw UsageError(translatable(
            "Config",
            "data_options can hold label_column and group (texts), attributes, ignore, inputs, categories, numbers and "
            "missing (lists of texts), kind (images or vectors), target_kind (classes or number), transpose and invert "
            "(true or false), colour_agreement (a number), and width, height and subset (whole numbers above 0)."));
    }
    return options;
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
    std::ranges::for_each(fields, [&](const Field& field) { json << toJson(field); });
    return json;
}

QJsonArray namesOf(const std::vector<Field>& fields) {
    QJsonArray json;
    std::ranges::for_each(fields, [&](const Field& field) { json << QString::fromStdString(field.name); });
    return json;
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
                  .group = json["group"].toString().toStdString(),
                  .identifiers = textsFromJson(json["identifiers"]),
                  .white = json["white"].toDouble(),
                  .look = lookFromJson(json["look"]),
                  .brightensDimArrays = json["brightens_dim_arrays"].toBool(true),
                  .emptyRows =
                      EmptyRows(std::max<qsizetype>(emptyRowsNames.indexOf(json["empty_rows"].toString()), 0))};
    if (json["backdrop"].isDouble()) {
        data.backdrop = std::clamp(json["backdrop"].toInt(), 0, 255);
    }
    std::ranges::for_each(json["quantiles"].toArray(), [&](const QJsonValue& value) {
        data.quantiles.push_back(static_cast<float>(value.toDouble()));
    });
    const auto isSound = [](const Field& field) { return field.spread > 0 && field.low <= field.high; };
    const bool sound = data.classCount() >= 2 && data.classCount() <= maxClasses &&
                       (data.hasClasses() || data.quantiles.size() == data.classNames.size()) &&
                       featureCount(data.features) <= maxFeatures && isSound(data.target) &&
                       std::ranges::all_of(data.features, isSound);
    return sound ? std::optional(data) : std::nullopt;
}

} // namespace disenib
