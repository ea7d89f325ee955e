#include "model/lessons/Readings.h"

#include "model/core/Evaluation.h"
#include "model/live/AttackedImage.h"

namespace disenib {
namespace {

struct Sources {
    const Selection& selection;
    const std::vector<Trial>& trials;
    const Progress& progress;

    [[nodiscard]] const Model& model() const { return *selection.scene->model; }
};
using Gauge = std::function<double(const Sources&)>;

double figureOf(const Trial& trial, double Figures::*figure) {
    const Field<Figures>& field = *std::ranges::find(figureFields, figure, &Field<Figures>::member);
    if (!trial.settings().has(field.needs) || (figure == &Figures::swapAccuracy && !trial.figures)) {
        throw Error(translatable("Lesson", "The lesson quotes %1, which this run does not have.").arg(field.key));
    }
    return trial.latest().*figure;
}

Gauge ofRun(double Figures::*figure) {
    return [figure](const Sources& from) { return figureOf(trialOf(*from.selection.run, {}), figure); };
}

// Of the compared baseline with the smallest beta (sign 1), or the largest (-1).
Gauge ofSweep(double sign, double Figures::*figure) {
    return [sign, figure](const Sources& from) {
        const auto end = std::ranges::min_element(from.trials, {}, [&](const Trial& trial) {
            return trial.settings().has(Needs::Beta) ? sign * trial.settings().beta : INFINITY;
        });
        if (end == from.trials.end() || !end->settings().has(Needs::Beta)) {
            throw Error(translatable("Lesson", "The lesson quotes a sweep, and none is on the Compare page."));
        }
        return figureOf(*end, figure);
    };
}

Gauge underAttack(double Robustness::*accuracy) {
    return [accuracy](const Sources& from) {
        const Attack& attack = from.selection.attack;
        return robustnessOf(from.model(), from.selection.run->liveSample(), attack.epsilon, attack.protocol, 1,
                            from.progress).*
               accuracy;
    };
}

double classOf(const Array& scores) {
    return static_cast<double>(std::ranges::max_element(scores.values<float>()) - scores.values<float>().begin());
}

double noiseAuroc(const Sources& from) {
    const Array own = from.selection.run->liveSample().pixels;
    return detectOutliers(from.model(), own, noiseImages(own.shape(), from.selection.attack.protocol), from.progress)
        .auroc;
}

const std::map<QString, std::pair<Reading::Kind, Gauge>>& gauges() {
    using enum Reading::Kind;
    static const std::map<QString, std::pair<Reading::Kind, Gauge>> table{
        {"accuracy", {Share, ofRun(&Figures::accuracy)}},
        {"h_y", {Information, ofRun(&Figures::hY)}},
        {"i_ty", {Information, ofRun(&Figures::iTY)}},
        {"i_xt", {Information, ofRun(&Figures::iXT)}},
        {"i_st_audit", {Information, ofRun(&Figures::iSTAudit)}},
        {"i_st_critic", {Information, ofRun(&Figures::iSTCritic)}},
        {"label_leak_accuracy", {Share, ofRun(&Figures::labelLeakAccuracy)}},
        {"reconstruction_mse", {Plain, ofRun(&Figures::reconstructionMse)}},
        {"swap_accuracy", {Share, ofRun(&Figures::swapAccuracy)}},
        {"low_beta_i_ty", {Information, ofSweep(1, &Figures::iTY)}},
        {"low_beta_i_xt", {Information, ofSweep(1, &Figures::iXT)}},
        {"high_beta_i_ty", {Information, ofSweep(-1, &Figures::iTY)}},
        {"high_beta_i_xt", {Information, ofSweep(-1, &Figures::iXT)}},
        {"fgsm", {Share, underAttack(&Robustness::fgsm)}},
        {"pgd", {Share, underAttack(&Robustness::pgd)}},
        {"noise_auroc", {Share, noiseAuroc}},
        {"source_class",
         {Class, [](const Sources& from) { return classOf(from.model().logits(from.selection.source.pixels)); }}},
        {"redrawn_class",
         {Class,
          [](const Sources& from) {
              return classOf(from.model().logits(from.selection.scene->draw({from.selection.codes}, 1)));
          }}},
        {"attacked_class", {Class, [](const Sources& from) { return attackImage(from.selection).predicted; }}},
    };
    return table;
}

} // namespace

QStringList readingNames() {
    QStringList names;
    std::ranges::transform(gauges(), std::back_inserter(names), [](const auto& entry) { return entry.first; });
    return names;
}

Reading takeReading(const QString& name, const Selection& selection, const std::vector<Trial>& trials,
                    const Progress& progress) {
    const auto& [kind, gauge] = gauges().at(name);
    return {kind, gauge({selection, trials, progress})};
}

} // namespace disenib
