#include "model/run/Warnings.h"

#include "model/core/Ways.h"
#include "model/presets/Presets.h"
#include "model/run/ActiveNetworks.h"

// Words the warnings on a run, and looks for their cause among the user's changes.
namespace disenib {
namespace {

// A setting that can cause a failure, if it is far enough from its preset in this direction.
struct Suspect {
    enum class Direction : std::uint8_t { Lower, Higher, Either };
    const char* key;
    Direction direction;
    double leastFactor = 2;
};

constexpr Suspect tooFewSteps{"steps", Suspect::Direction::Lower, 20}; // a tenth of a run already learns much

// Names the suspect that the user has moved furthest from its preset, at any step.
std::optional<Text> changeToBlame(const Run& run, const std::vector<Suspect>& suspects) {
    using enum Suspect::Direction;
    const Settings& own = run.plan.initial();
    const Shape input = run.gallery.inputShape();
    const Settings preset = presetSettings(nearestPreset(own, run.data, input), run.data, input, own.method);
    std::vector<Settings> used{run.plan.at(0)};
    for (const Change& change : run.plan.changes()) {
        used.push_back(run.plan.at(std::min(change.step, run.step())));
    }
    std::optional<Text> blame;
    double largestFactor = 0;
    for (const auto& [key, direction, leastFactor] : suspects) {
        const Setting& setting = findSetting(key);
        const double usual = setting.get(preset);
        for (const Settings& settings : used) {
            const double value = setting.get(settings);
            const bool isSuspect = value < usual ? direction != Higher : value > usual && direction != Lower;
            // What the preset leaves off counts from one step of its arrows.
            const double factor = value < usual ? usual / value : value / (usual > 0 ? usual : setting.increment);
            if (isSuspect && run.has(setting.needs) && factor >= std::max(leastFactor, largestFactor)) {
                largestFactor = factor;
                blame = translatable("Warnings", "The likely cause is your change: %1 is %2, where the preset has %3.")
                            .arg(key)
                            .arg(value)
                            .arg(usual);
            }
        }
    }
    return blame;
}

Text blameOnWrongLabels(const Run& run) {
    return translatable("Warnings", "The likely cause is your change: %1% of the labels were drawn at random.")
        .arg(100 * run.data.options.labelNoise);
}

std::optional<Text> changeThatSpoiledDrawings(const Run& run) {
    using enum Suspect::Direction;
    const std::vector<Suspect> suspects{tooFewSteps,
                                        {"learning_rate", Either},
                                        {"s_size", Lower},
                                        {"s_sigma", Higher},
                                        {"independence_weight", Higher},
                                        {"reconstruction_weight", Lower},
                                        {"train_images", Either}};
    return changeToBlame(run, suspects);
}

Text causeOfBlankDrawings(const Run& run) {
    return changeThatSpoiledDrawings(run).value_or(
        translatable("Warnings", "Train for longer, lower the learning rate, or check the pictures in the preview."));
}

Text causeOfPoorDrawings(const Run& run) {
    constexpr double harmlessNoise = 0.1;
    if (run.data.options.labelNoise > harmlessNoise) { // R is then asked for the wrong class
        return blameOnWrongLabels(run);
    }
    if (const std::optional<Text> change = changeThatSpoiledDrawings(run)) {
        return *change;
    }
    const int width = run.plan.initial().sSize;
    const double widest = findSetting("s_size").maximum;
    if (width >= widest) {
        return translatable("Warnings", "These pictures vary more than the widest s can hold. Crop them to what "
                                        "matters, or train for longer.");
    }
    return translatable("Warnings", "These pictures vary more than s can hold. Raise its width, s_size, from %1. It "
                                    "goes up to %2.")
        .arg(width)
        .arg(widest);
}

Text causeOfGuessing(const Run& run) {
    using enum Suspect::Direction;
    constexpr double mostUsableNoise = 0.8;
    const std::vector<Suspect> suspects{tooFewSteps,
                                        {"learning_rate", Either},
                                        {"t_size", Lower},
                                        {"t_sigma", Higher},
                                        {"beta", Higher},
                                        {"shift", Higher},
                                        {"adversarial_epsilon", Higher},
                                        {"outlier_weight", Higher},
                                        {"weight_penalty", Higher},
                                        {"independence_weight", Higher},
                                        {"prediction_weight", Lower}};
    if (run.data.options.labelNoise > mostUsableNoise) {
        return blameOnWrongLabels(run);
    }
    return changeToBlame(run, suspects)
        .value_or(translatable("Warnings", "Check the labels, or lower the learning rate."));
}

} // namespace

Metrics supportedFigures(Metrics live, const Run& run) {
    constexpr double clearShare = 0.1; // of H(Y), or of one nat for a number
    const DataInfo& data = run.data;
    if (!trainsCritic(run, run.plan.at(static_cast<int>(live.step)))) {
        live.iSTCritic = NAN;
    }
    if (isEnoughForAProbe(data.trainCount, data.testCount, data.targetSize())) {
        return live;
    }
    const double clearLeak = clearShare * (data.hasClasses() ? live.hY : 1);
    if (live.noiselessLeak < clearLeak) {
        live.noiselessLeak = NAN;
        live.noiselessLeakAccuracy = NAN;
        live.noiselessLeakR2 = NAN;
    }
    if (live.iSTAudit < clearLeak || std::isnan(live.noiselessLeak)) {
        live.iSTAudit = NAN;
        live.labelLeakAccuracy = NAN;
        live.leakR2 = NAN;
    }
    return live;
}

std::vector<Text> warningsOf(const Metrics& metrics, const Run& run) {
    // The digits get two thirds. Without a pose to keep strokes sharp, the same error looks worse.
    const double leastRedrawn = run.data.look.isPainted ? 0.6 : 0.5;
    constexpr double clearlyNegativeNats = -0.05;
    std::vector<Text> warnings;
    if (predictsNothing(metrics)) {
        warnings.push_back(
            translatable("Warnings", "The model predicts no better than guessing, so its other figures mean little."));
        warnings.push_back(causeOfGuessing(run));
    } else if (metrics.iTY < clearlyNegativeNats) {
        warnings.push_back(translatable("Warnings", "The bound on I(T;Y) is below 0, so it found nothing: the model "
                                                    "is confidently wrong on held-out samples."));
    }
    if (drawsNothing(metrics)) {
        warnings.push_back(translatable(
            "Warnings", "The drawings are blank, or all alike within a class, so the swaps show nothing of s."));
        warnings.push_back(causeOfBlankDrawings(run));
    } else if (metrics.redrawn < leastRedrawn && !predictsNothing(metrics)) { // a misread class spoils the drawing
        warnings.push_back(translatable("Warnings", "The drawings are poor copies: redrawn is %1, where the class's "
                                                    "mean picture gets 0.")
                               .arg(std::round(100 * metrics.redrawn) / 100));
        warnings.push_back(causeOfPoorDrawings(run));
    }
    if (metrics.swapError > 1 && metrics.redrawn >= leastRedrawn) {
        warnings.push_back(translatable(
            "Warnings", "The swaps are further from the true pictures than a class's mean picture is. So one s means "
                        "other attributes in each class, as when objects start at any angle on a turntable."));
    }
    if (!std::isnan(metrics.swapAccuracy) && isNearChance(metrics.swapJudgeAccuracy, metrics)) {
        warnings.push_back(translatable(
            "Warnings", "The classifier that judges the swaps is no better than guessing on real samples, so "
                        "the swap figure means nothing."));
    }
    if (nearCeiling(metrics)) {
        warnings.push_back(translatable(
            "Warnings",
            "I(X;T) is close to the most that this many held-out samples can show. The true value may be higher."));
    }
    if (metrics.isIncomplete) {
        warnings.push_back(translatable(
            "Warnings", "The audit is incomplete, and may read too low. Measure the run again with its data."));
    }
    for (const auto figure : {&Metrics::iSTAudit, &Metrics::swapAccuracy, &Metrics::swapCorrelation}) {
        if (const std::optional<Text> reason = whyUnknown(metrics, figure)) {
            warnings.push_back(*reason);
        }
    }
    return warnings;
}

} // namespace disenib
