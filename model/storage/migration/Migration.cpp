#include "model/storage/migration/Migration.h"

#include "model/storage/Config.h"
#include "model/storage/GraphJson.h"
#include "model/storage/migration/FormerRun.h"

#include <QMap>

// Upgrades earlier files. Release 0.1 wrote format 1, release 0.2 formats 2 and 3, and release 0.3 format 4.
// Format 6 only adds to format 5, which release 0.4 wrote.
namespace disenib {
namespace {

// Leaves the key "retired" out if there are none.
void setRetired(QJsonObject& config, const QJsonObject& retired) {
    if (retired.empty()) {
        config.remove("retired");
    } else {
        config["retired"] = retired;
    }
}

QJsonObject dataBeforeFormat4(QJsonObject data, int version) {
    if (!data.contains("attributes")) { // they were all numbers, and had only names
        QJsonArray attributes;
        for (const QJsonValue name : data.value("factor_names").toArray()) {
            attributes << QJsonObject{{"name", name}};
        }
        data["attributes"] = attributes;
    }
    const bool brightensDimPictures = version > 1;
    data["white"] = brightensDimPictures ? 0 : 1;
    data["brightens_dim_arrays"] = brightensDimPictures;
    data["empty_rows"] = "kept";
    return data;
}

// [height, width, channels] of an image, or [features] of a row. Empty where the file is damaged.
Shape storedInputShape(const DataInfo& data, const Arrays& arrays) {
    if (!data.hasImages()) {
        return {featureCount(data.features)};
    }
    const auto gallery = arrays.find("gallery.pixels");
    if (gallery == arrays.end() || gallery->second.shape().size() != 4) {
        return {};
    }
    const Shape& shape = gallery->second.shape();
    return {shape.begin() + 1, shape.end()};
}

// These settings only chose the networks, so the graphs say all that they said.
QJsonObject withoutNetworkSettings(QJsonObject config) {
    QJsonObject retired = config.value("retired").toObject();
    for (const char* key : {"critic_rank", "critic_reads_label", "reconstructor_momentum"}) {
        retired.remove(key);
    }
    setRetired(config, retired);
    return config;
}

// Formats 1 to 3 store no graphs. Where the data is damaged none are added, and the run's reader names the fault.
void migrateBeforeFormat4(QJsonObject& metadata, const Arrays& arrays, int version) {
    const QJsonObject dataJson = dataBeforeFormat4(objectFromText(metadata.value("data").toString()), version);
    const QJsonObject formerConfig = former::withDefaults(objectFromText(metadata.value("config").toString()));
    const QJsonObject config = withoutNetworkSettings(migratedConfig(formerConfig));
    metadata["data"] = jsonText(dataJson);
    metadata["config"] = jsonText(config);

    const std::optional<DataInfo> data = dataFromJson(dataJson);
    if (!data) {
        return;
    }
    const Shape input = storedInputShape(*data, arrays);
    if (input.empty()) {
        return;
    }
    configFromJson(config); // throws for a setting that is out of range, before a graph is built from it
    former::RunDescription run = former::descriptionOf(formerConfig);
    run.input = input;
    run.columns = data->features;
    run.targetSize = data->targetSize();
    metadata["networks"] = jsonText(toJson(former::architectureOf(run)));
}

// Format 4 gave every E_t a bound. Where t had none, that graph was only its input.
void removeEmptyBound(QJsonObject& metadata) {
    Architecture architecture = architectureFromJson(objectFromText(metadata.value("networks").toString()));
    if (architecture.boundsT() && architecture.part(Net::encoderT, "bound").nodes().size() == 1) {
        architecture.networks.at(Net::encoderT).parts.erase("bound");
        metadata["networks"] = jsonText(toJson(architecture));
    }
}

// A file of format 4 may hold a run of an earlier release that release 0.3 saved again.
void migrateFormat4(QJsonObject& metadata) {
    metadata["config"] = jsonText(migratedConfig(objectFromText(metadata.value("config").toString())));
    removeEmptyBound(metadata);

    QJsonObject data = objectFromText(metadata.value("data").toString());
    const bool isFromFirstRelease = data.value("white") == 1;
    data["brightens_dim_arrays"] = !isFromFirstRelease;
    data["empty_rows"] = "not_said";
    metadata["data"] = jsonText(data);
}

} // namespace

QJsonObject migratedConfig(QJsonObject config) {
    constexpr double tolerance = 1e-9;
    // Releases 0.1 and 0.2 always wrote both keys. A config that a user wrote takes its gaps from the preset instead.
    if (config.contains("changes") && config.contains("overflow_weight")) {
        config = former::withDefaults(config);
    }
    // A config that a release wrote has every setting of its time, and before release 0.5 E_s read the pixels.
    if (config.contains("changes") && config.contains("s_width") && !config.contains("s_components")) {
        config["s_components"] = 0;
    }
    QJsonObject retired = config.value("retired").toObject();
    for (const auto& [key, valueToday] : former::retiredSettings(config)) {
        if (!config.contains(key)) {
            continue;
        }
        const double value = config.take(key).toVariant().toDouble();
        if (std::abs(value - valueToday) > tolerance) {
            retired[key] = value;
        }
    }
    setRetired(config, retired);
    return config;
}

QJsonObject migratedFigures(QJsonObject figures) {
    // Release 0.1 did not audit the noiseless s.
    const bool isAudited = figures.value("swap_accuracy").isDouble() && figures.value("i_st_audit").isDouble();
    if (isAudited && !figures.value("noiseless_leak").isDouble()) {
        figures["incomplete"] = true;
    }
    return figures;
}

void migrateRun(QJsonObject& metadata, const Arrays& arrays) {
    const int version = metadata.value("format_version").toString().toInt();
    if (version <= 4 && metadata.contains("figures")) {
        metadata["figures"] = jsonText(migratedFigures(objectFromText(metadata.value("figures").toString())));
    }
    if (version < 4) {
        migrateBeforeFormat4(metadata, arrays, version);
    } else if (version == 4) {
        migrateFormat4(metadata);
    }
}

bool isRetiredSetting(const QString& key) {
    return former::retiredSettings({}).contains(key);
}

std::pair<QString, int> migratedStep(const QString& lesson, int step) {
    // Each step of lessons 1 to 10, or the one that replaces it.
    static const QMap<QString, std::pair<QString, QList<int>>> lessons{{"1", {"two-codes", {1, 2, 3, 4}}},
                                                                       {"2", {"two-codes", {5, 5, 6}}},
                                                                       {"3", {"break-the-model", {3, 3, 3}}},
                                                                       {"4", {"the-price-of-beta", {1, 2, 3}}},
                                                                       {"5", {"two-estimates", {1, 2}}},
                                                                       {"6", {"fool-it", {1, 2, 3}}},
                                                                       {"7", {"a-table", {1, 2}}},
                                                                       {"8", {"a-table", {3}}},
                                                                       {"9", {"other-pictures", {1, 2}}},
                                                                       {"10", {"other-pictures", {3, 4}}}};
    if (!lessons.contains(lesson)) {
        return {lesson, step};
    }
    return {lessons[lesson].first, lessons[lesson].second.value(step - 1, 0)};
}

QString migratedName(const QString& name) {
    static const QMap<QString, QString> names{{"fool", "attacked-image"},    {"attackMove", "attack-map"},
                                              {"experiments", "latents"},    {"compare", "claims"},
                                              {"evaluate", "claims"},        {"trainOnFew", "generalisationButton"},
                                              {"classBars", "classReading"}, {"statusLine", "leakGauge"}};
    return names.value(name, name);
}

} // namespace disenib
