#include "model/storage/DataOptionsJson.h"

#include "model/storage/Json.h"

// The user's choices on how data is read, as JSON.
namespace disenib {
namespace {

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

QJsonObject toJson(const DataOptions& options) {
    QJsonObject json;
    addIfChosen(json, "label_column", options.labelColumn);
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
            "data_options can hold label_column and group (texts), attributes, ignore, inputs, categories, numbers and "
            "missing (lists of texts), kind (images or vectors), target_kind (classes or number), transpose and invert "
            "(true or false), colour_agreement and label_noise (numbers), and width, height and subset (whole numbers "
            "above 0)."));
    }
    return options;
}

} // namespace disenib
