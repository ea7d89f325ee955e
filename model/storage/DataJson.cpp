#include "model/storage/DataJson.h"

#include "model/storage/Json.h"

#include <algorithm>

// What a run remembers of its data, and the choices on how it is read, as JSON.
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
            .isShrunk = json["shrunk"].toBool(),
            .isPainted = json["painted"].toBool(),
            .dimensions = json["dimensions"].toDouble(),
            .variance = json["variance"].toDouble(),
            .ground = numbersFromJson<float>(json["ground"]),
            .usedColumns = integersFromJson<int>(json["used_columns"])};
}

QJsonObject lookToJson(const Look& look) {
    return {{"kind", nameOf(look.kind)},
            {"negated", look.isNegated},
            {"redrawn", look.isRedrawn},
            {"shrunk", look.isShrunk},
            {"painted", look.isPainted},
            {"dimensions", look.dimensions},
            {"variance", look.variance},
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

const QStringList inputKindNames{"", "images", "vectors"};  // in the order of InputKind
const QStringList targetKindNames{"", "classes", "number"}; // in the order of TargetKind

void addIfChosen(QJsonObject& json, const char* key, const std::string& text) {
    if (!text.empty()) {
        json[key] = QString::fromStdString(text);
    }
}

void addIfChosen(QJsonObject& json, const char* key, const std::vector<std::string>& texts) {
    if (!texts.empty()) {
        json[key] = toJson(texts);
    }
}

void addIfChosen(QJsonObject& json, const char* key, double number) {
    if (number > 0) {
        json[key] = number;
    }
}

std::optional<bool> answerFromJson(const QJsonValue& json) {
    if (!json.isBool()) {
        return std::nullopt;
    }
    return json.toBool();
}

// A file may spell out an empty list or a share of 0, which toJson() leaves out.
QJsonObject withoutEmptyChoices(QJsonObject json) {
    for (const QString& key : json.keys()) {
        const QJsonValue value = json.value(key);
        bool isEmpty = value.isArray() && value.toArray().empty();
        if (key == "colour_agreement" || key == "label_noise") {
            isEmpty = value.isDouble() && value.toDouble() == 0;
        }
        if (isEmpty && key != "missing") { // there, an empty list means that no cell is missing
            json.remove(key);
        }
    }
    return json;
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
            {"black", data.black},
            {"white", data.white},
            {"brightens_dim_arrays", data.brightensDimArrays},
            {"groups_copies", data.groupsCopies},
            {"empty_rows", emptyRowsNames[static_cast<int>(data.emptyRows)]},
            {"backdrop", data.backdrop ? QJsonValue(*data.backdrop) : QJsonValue()},
            {"paper", data.paper ? QJsonValue(*data.paper) : QJsonValue()},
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
                  .black = json["black"].toDouble(),
                  .white = json["white"].toDouble(),
                  .look = lookFromJson(json["look"]),
                  .brightensDimArrays = json["brightens_dim_arrays"].toBool(true),
                  .groupsCopies = json["groups_copies"].toBool(),
                  .emptyRows = enumFromJson<EmptyRows>(json["empty_rows"], emptyRowsNames)};
    if (json["backdrop"].isDouble()) {
        data.backdrop = std::clamp(json["backdrop"].toInt(), 0, 255);
    }
    if (json["paper"].isDouble()) {
        data.paper = std::clamp(json["paper"].toInt(), 0, 255);
    }
    if (!isSoundData(data)) {
        return std::nullopt;
    }
    return data;
}

QJsonObject toJson(const DataOptions& options) {
    QJsonObject json;
    addIfChosen(json, "label_column", options.labelColumn);
    addIfChosen(json, "label_pattern", options.labelPattern);
    addIfChosen(json, "group", options.group);
    addIfChosen(json, "width", options.width);
    addIfChosen(json, "height", options.height);
    addIfChosen(json, "subset", options.subset);
    addIfChosen(json, "colour_agreement", options.colourAgreement);
    addIfChosen(json, "label_noise", options.labelNoise);
    addIfChosen(json, "attributes", options.attributes);
    addIfChosen(json, "ignore", options.ignored);
    addIfChosen(json, "inputs", options.inputs);
    addIfChosen(json, "categories", options.categories);
    addIfChosen(json, "numbers", options.numbers);
    if (options.transpose) {
        json["transpose"] = *options.transpose;
    }
    if (options.invert) {
        json["invert"] = *options.invert;
    }
    if (options.kind != InputKind::Detected) {
        json["kind"] = inputKindNames[static_cast<int>(options.kind)];
    }
    if (options.targetKind != TargetKind::Detected) {
        json["target_kind"] = targetKindNames[static_cast<int>(options.targetKind)];
    }
    if (options.missing) {
        json["missing"] = toJson(*options.missing);
    }
    return json;
}

DataOptions optionsFromJson(const QJsonValue& json) {
    DataOptions options;
    options.labelColumn = json["label_column"].toString().toStdString();
    options.labelPattern = json["label_pattern"].toString().toStdString();
    options.group = json["group"].toString().toStdString();
    options.width = json["width"].toInt();
    options.height = json["height"].toInt();
    options.subset = json["subset"].toInt();
    options.colourAgreement = json["colour_agreement"].toDouble();
    options.labelNoise = json["label_noise"].toDouble();
    options.attributes = textsFromJson(json["attributes"]);
    options.ignored = textsFromJson(json["ignore"]);
    options.inputs = textsFromJson(json["inputs"]);
    options.categories = textsFromJson(json["categories"]);
    options.numbers = textsFromJson(json["numbers"]);
    options.transpose = answerFromJson(json["transpose"]);
    options.invert = answerFromJson(json["invert"]);
    options.kind = enumFromJson<InputKind>(json["kind"], inputKindNames);
    options.targetKind = enumFromJson<TargetKind>(json["target_kind"], targetKindNames);
    if (json["missing"].isArray()) {
        options.missing = textsFromJson(json["missing"]);
    }
    options.check();

    // An unknown key or a value of the wrong type was skipped above, so it does not come back.
    if (!json.isObject() || toJson(options) != withoutEmptyChoices(json.toObject())) {
        throw UsageError(translatable(
            "Config",
            "data_options can hold label_column, label_pattern and group (texts), attributes, ignore, inputs, "
            "categories, numbers and "
            "missing (lists of texts), kind (images or vectors), target_kind (classes or number), transpose and invert "
            "(true or false), colour_agreement and label_noise (numbers), and width, height and subset (whole numbers "
            "above 0)."));
    }
    return options;
}

} // namespace disenib
