#include "model/runs/migration/Migration.h"

#include "model/graph/Layers.h"
#include "model/runs/Config.h"
#include "model/runs/GraphJson.h"

#include <QJsonDocument>

namespace disenib {
namespace {

// What releases 0.1 and 0.2 meant by a setting that a file leaves out.
const QJsonObject formerDefaults = QJsonDocument::fromJson(R"({
    "independence_weight": 2.2, "beta": 0, "prediction_weight": 1, "reconstruction_weight": 0.1, "learning_rate": 3.3e-3,
    "steps": 3200, "batch_size": 128, "seed": 0, "train_images": 0, "as_published": 0, "t_size": 4, "t_sigma": 1,
    "t_bound": 3.1, "t_simplex": 0, "t_channels": 0, "outer_width": 256, "inner_width": 128, "nib_penalty": "bound",
    "s_size": 12, "s_sigma": 0.26, "s_channels": 0, "s_width": 0, "pose": "none", "absolute_share": 0,
    "critic_width": 128, "critic_rate": 3e-3, "critic_memory": 0, "shift": 1, "variant_images": 0,
    "adversarial_epsilon": 0, "outlier_weight": 0, "weight_penalty": 0, "class_map": 0,
    "critic_rank": 0, "warmup_steps": 0, "decay_share": 0.5})")
                                       .object();

// The settings that are gone, each with a value that needs no mention for this config.
std::map<QString, double> retiredSettings(const QJsonObject& config) {
    const auto number = [&](const char* key) { return config[key].toVariant().toDouble(); };
    const bool isPublished = number("as_published") > 0;
    const double strokes = config["pose"] == "strokes" ? 1 : 0;
    return {{"warmup_steps", isPublished ? 0 : 30},
            {"decay_share", isPublished ? 0.5 : 0.7},
            {"reconstructor_momentum", 0.5},
            {"overflow_weight", isPublished ? 5 : 1},
            {"critic_rank", isPublished ? 0 : 16},
            {"critic_updates", number("critic_memory") > 0 ? 2 : 1},
            {"critic_reads_label", 0},
            {"t_gradient_share", number("t_bound") > 0 ? 0 : 1},
            {"neighbour_radius", isPublished ? 1 : 0},
            {"rotation", 8 * number("shift")},
            {"zoom", 0.08 * number("shift")},
            {"direct_weight", number("t_simplex")},
            {"trait_weight", config["pose"].toString("none") == "none" ? 0 : 0.5},
            {"grey_weight", number("absolute_share") / 5},
            {"blend_weight", 0.03 * strokes},
            {"least_images", 64'000 * strokes},
            {"moment_share", 0},
            {"length_share", 0},
            {"t_bound", 0}};
}

QJsonObject withFormerDefaults(QJsonObject config) {
    for (const QString& key : formerDefaults.keys()) {
        config[key] = config.value(key).isUndefined() ? formerDefaults[key] : config.value(key);
    }
    return config;
}

QJsonObject objectIn(const QJsonValue& text) {
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

QString textOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

// Before release 0.4, t could end in a tanh of this height.
Graph formerBound(int size, double height, bool isSimplex) {
    if (isSimplex) {
        return simplexGraph(size, height);
    }
    Graph bound;
    graph::affine(graph::apply(Operation::Tanh, bound.input("h", {size})), height);
    return bound;
}

// One network on s and its partner, joined.
Network formerJointCritic(const Settings& settings, int labelSize, double reachOfT) {
    using namespace graph;
    Network critic{.role = Network::Role::Estimator, .rate = settings.criticRate, .momentum = 0.5};
    const Value s = critic.parts["layers"].input("s", {settings.sSize});
    Value partner =
        critic.parts["layers"].input(labelSize > 0 ? "y" : "t", {labelSize > 0 ? labelSize : settings.tSize});
    if (labelSize == 0 && !settings.asPublished) {
        partner = affine(partner, 1 / reachOfT);
    }
    layers(concat({s, partner}), "critic", {settings.criticWidth, settings.criticWidth, 1}, leakySlope);
    return critic;
}

// Releases 0.1 and 0.2 stored no networks. This takes the retired settings that only chose them out of `config`.
Architecture formerArchitecture(QJsonObject& config, const DataInfo& data, const Shape& image) {
    const Settings settings = configFromJson(config).plan.initial();
    QJsonObject retired = config["retired"].toObject();
    const auto take = [&](const char* key) { return retired.take(key).toDouble(retiredSettings(config).at(key)); };
    const auto rank = static_cast<int>(take("critic_rank"));
    const int labelSize = take("critic_reads_label") > 0 ? data.targetSize() : 0;
    const double momentum = take("reconstructor_momentum");
    const double height = retired.value("t_bound").toDouble();
    config["retired"] = retired;

    const Shape input = data.hasImages() ? image : Shape{featureCount(data.features)};
    const PixelRange range = PixelRange::ZeroToOne;
    Architecture architecture = networksOfT(settings, input, data, range);
    std::map<std::string, Network>& networks = architecture.networks;
    networks["decoder"].rate = settings.asPublished ? 1 : 5;
    if (height > 0) {
        networks["encoder_t"].parts["bound"] = formerBound(settings.tSize, height, settings.tSimplex);
    }
    if (!settings.has(Needs::S)) {
        return architecture;
    }
    if (settings.asPublished) {
        networks["encoder_t"].momentum = networks["decoder"].momentum = 0.5;
    }
    const double reachOfT = height > 0 ? height : 3;
    networks["encoder_s"] = {.parts = {{"layers", encoderOfS("encoder_s", settings, input, data.look, range)}},
                             .rate = settings.asPublished ? 1 : 0.4,
                             .momentum = 0.5};
    networks["reconstructor"] = {
        .parts = {{"layers", reconstructorGraph(settings, input, data, range, settings.asPublished ? 16 : 0)}},
        .momentum = momentum};
    networks["critic"] = rank > 0 ? bilinearCritic(settings, rank, labelSize, settings.asPublished ? 1 : reachOfT)
                                  : formerJointCritic(settings, labelSize, reachOfT);
    networks["probe"] = probeNetwork("probe", settings, data);
    return architecture;
}

// Format 4 gave every E_t a bound, which passed t through where it had none.
void dropEmptyBound(QJsonObject& metadata) {
    Architecture architecture = architectureFromJson(objectIn(metadata["networks"]));
    if (architecture.has("encoder_t", "bound") && architecture.part("encoder_t", "bound").nodes().size() == 1) {
        architecture.networks.at("encoder_t").parts.erase("bound");
        metadata["networks"] = textOf(toJson(architecture));
    }
}

} // namespace

QJsonObject migratedConfig(QJsonObject config) {
    if (config.contains("changes") && config.contains("overflow_weight")) { // a whole config, as a program wrote it
        config = withFormerDefaults(config);
    }
    QJsonObject retired = config.value("retired").toObject();
    for (const auto& [key, today] : retiredSettings(config)) {
        if (const QJsonValue value = config.take(key);
            !value.isUndefined() && std::abs(value.toVariant().toDouble() - today) > 1e-9) {
            retired[key] = value.toVariant().toDouble();
        }
    }
    config.insert("retired", retired.empty() ? QJsonValue(QJsonValue::Undefined) : retired);
    return config;
}

QJsonObject migratedFigures(QJsonObject figures) {
    // Release 0.1 did not audit the noiseless s.
    if (figures.value("swap_accuracy").isDouble() && figures.value("i_st_audit").isDouble() &&
        !figures.value("noiseless_leak").isDouble()) {
        figures["incomplete"] = true;
    }
    return figures;
}

void migrateRun(QJsonObject& metadata, const Arrays& arrays) {
    const int version = metadata["format_version"].toString().toInt();
    if (version <= 4 && metadata.contains("figures")) {
        metadata["figures"] = textOf(migratedFigures(objectIn(metadata["figures"])));
    }
    if (version == 4) {
        metadata["config"] = textOf(migratedConfig(objectIn(metadata["config"])));
        dropEmptyBound(metadata);
        QJsonObject data = objectIn(metadata["data"]);
        data["brightens_dim_arrays"] = data.value("white") != 1; // how format 4 marked a run from release 0.1
        data["empty_rows"] = "not_said";                         // it may be a run from before release 0.3, saved again
        metadata["data"] = textOf(data);
    }
    if (version >= 4) {
        return;
    }
    QJsonObject data = objectIn(metadata["data"]);
    if (!data.contains("attributes")) { // they were all numbers, and had only names
        QJsonArray attributes;
        std::ranges::for_each(data.value("factor_names").toArray(), [&](const QJsonValue& name) {
            attributes << QJsonObject{{"name", name}};
        });
        data["attributes"] = attributes;
    }
    data["white"] = version == 1 ? 1 : 0; // release 0.1 did not brighten dim pictures
    data["brightens_dim_arrays"] = version > 1;
    data["empty_rows"] = "kept";
    metadata["data"] = textOf(data);

    QJsonObject config = migratedConfig(withFormerDefaults(objectIn(metadata["config"])));
    const Shape pixels = arrays.contains("gallery.pixels") ? arrays.at("gallery.pixels").shape() : Shape();
    if (const std::optional<DataInfo> info = dataFromJson(data); info && (!info->hasImages() || pixels.size() == 4)) {
        metadata["networks"] = textOf(toJson(
            formerArchitecture(config, *info, info->hasImages() ? Shape(pixels.begin() + 1, pixels.end()) : Shape())));
    }
    metadata["config"] = textOf(config);
}

bool isRetiredSetting(const QString& key) {
    return retiredSettings({}).contains(key);
}

QString migratedName(const QString& name) {
    static const QMap<QString, QString> names{{"fool", "attacked-image"},    {"attackMove", "attack-map"},
                                              {"experiments", "latents"},    {"compare", "claims"},
                                              {"evaluate", "claims"},        {"trainOnFew", "generalisationButton"},
                                              {"classBars", "classReading"}, {"statusLine", "leakGauge"}};
    return names.value(name, name);
}

} // namespace disenib
