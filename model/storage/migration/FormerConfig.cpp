#include "model/storage/migration/FormerRun.h"

#include "model/storage/Json.h"

// The settings of earlier releases.
namespace disenib::former {
namespace {

constexpr const char* defaultsJson = R"({
    "independence_weight": 2.2, "beta": 0, "prediction_weight": 1, "reconstruction_weight": 0.1, "learning_rate": 3.3e-3,
    "steps": 3200, "batch_size": 128, "seed": 0, "train_images": 0, "as_published": 0, "t_size": 4, "t_sigma": 1,
    "t_bound": 3.1, "t_simplex": 0, "t_channels": 0, "outer_width": 256, "inner_width": 128, "nib_penalty": "bound",
    "s_size": 12, "s_sigma": 0.26, "s_channels": 0, "s_width": 0, "pose": "none", "absolute_share": 0,
    "critic_width": 128, "critic_rate": 3e-3, "critic_memory": 0, "shift": 1, "variant_images": 0,
    "adversarial_epsilon": 0, "outlier_weight": 0, "weight_penalty": 0, "class_map": 0,
    "critic_rank": 0, "warmup_steps": 0, "decay_share": 0.5})";

// A switch counts as 0 or 1, and a setting that is left out as 0.
double numberIn(const QJsonObject& config, const char* key) {
    return config[key].toVariant().toDouble();
}

int wholeNumberIn(const QJsonObject& config, const char* key) {
    return static_cast<int>(numberIn(config, key));
}

} // namespace

QJsonObject withDefaults(QJsonObject config) {
    const QJsonObject defaults = objectFromText(defaultsJson);
    for (const QString& key : defaults.keys()) {
        if (!config.contains(key)) {
            config[key] = defaults[key];
        }
    }
    return config;
}

std::map<QString, double> retiredSettings(const QJsonObject& config) {
    const bool isPublished = numberIn(config, "as_published") > 0;
    const bool hasPose = config["pose"].toString("none") != "none";
    const double strokes = config["pose"] == "strokes" ? 1 : 0;
    return {{"warmup_steps", isPublished ? 0 : 30},
            {"decay_share", isPublished ? 0.5 : 0.7},
            {"reconstructor_momentum", 0.5},
            {"overflow_weight", isPublished ? 5 : 1},
            {"critic_rank", isPublished ? 0 : 16},
            {"critic_updates", numberIn(config, "critic_memory") > 0 ? 2 : 1},
            {"critic_reads_label", 0},
            {"t_gradient_share", numberIn(config, "t_bound") > 0 ? 0 : 1},
            {"neighbour_radius", isPublished ? 1 : 0},
            {"rotation", 8 * numberIn(config, "shift")},
            {"zoom", 0.08 * numberIn(config, "shift")},
            {"direct_weight", numberIn(config, "t_simplex")},
            {"trait_weight", hasPose ? 0.5 : 0},
            {"grey_weight", numberIn(config, "absolute_share") / 5},
            {"blend_weight", 0.03 * strokes},
            {"least_images", 64'000 * strokes},
            {"moment_share", 0},
            {"length_share", 0},
            {"t_bound", 0}};
}

RunDescription descriptionOf(const QJsonObject& config) {
    RunDescription run;
    run.method = config["method"].toString("disenib").toStdString();
    run.asPublished = numberIn(config, "as_published") > 0;
    run.batchSize = wholeNumberIn(config, "batch_size");
    run.outerWidth = wholeNumberIn(config, "outer_width");
    run.innerWidth = wholeNumberIn(config, "inner_width");

    run.tSize = wholeNumberIn(config, "t_size");
    run.tChannels = wholeNumberIn(config, "t_channels");
    run.tSigma = numberIn(config, "t_sigma");
    run.tBound = numberIn(config, "t_bound");
    run.tSimplex = numberIn(config, "t_simplex") > 0;

    run.sSize = wholeNumberIn(config, "s_size");
    run.sChannels = wholeNumberIn(config, "s_channels");
    run.sWidth = wholeNumberIn(config, "s_width");
    run.pose = config["pose"].toString().toStdString();
    run.reconstructorMomentum = config["reconstructor_momentum"].toDouble(0.5);

    run.criticWidth = wholeNumberIn(config, "critic_width");
    run.criticRank = wholeNumberIn(config, "critic_rank");
    run.criticMemory = wholeNumberIn(config, "critic_memory");
    run.criticRate = numberIn(config, "critic_rate");
    run.criticReadsLabel = numberIn(config, "critic_reads_label") > 0;
    return run;
}

} // namespace disenib::former
