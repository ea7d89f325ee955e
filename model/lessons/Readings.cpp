#include "model/lessons/Readings.h"

#include "model/live/AttackedImage.h"
#include "model/measuring/Evaluation.h"
#include "model/measuring/Warnings.h"

#include <QRegularExpression>

namespace disenib {
namespace {

struct Sources {
    const Selection& selection;
    const std::vector<RunSummary>& summaries;
    const Progress& progress;

    [[nodiscard]] const Model& model() const { return *selection.representation->model; }
};
using Measure = std::function<double(const Sources&)>;

double figureOf(const RunSummary& summary, double Metrics::*member) {
    // It is no fault of the lesson if the data cannot support a figure, or if no critic trains.
    const bool isUnknown = whyUnknown(summary.latest(), member) || member == &Metrics::iSTCritic;
    if (std::isnan(summary.latest().*member) && !isUnknown) {
        throw Error(
            translatable("Lesson", "The lesson quotes %1, which this run does not have.").arg(findMetric(member).key));
    }
    return summary.latest().*member;
}

// Of the compared baseline with the smallest beta (sign 1), or the largest (-1).
Measure ofSweep(double sign, double Metrics::*figure) {
    return [sign, figure](const Sources& from) {
        const auto end = std::ranges::min_element(from.summaries, {}, [&](const RunSummary& summary) {
            return summary.settings().has(Needs::Beta) ? sign * summary.settings().beta : INFINITY;
        });
        if (end == from.summaries.end() || !end->settings().has(Needs::Beta)) {
            throw Error(translatable("Lesson", "The lesson quotes a sweep, and none is on the Claims page."));
        }
        return figureOf(*end, figure);
    };
}

Measure underAttack(double Robustness::*accuracy) {
    return [accuracy](const Sources& from) {
        const Attack& attack = from.selection.attack;
        return robustnessOf(from.model(), from.selection.run->liveSample(), attack.epsilon, attack.protocol, 1,
                            from.progress).*
               accuracy;
    };
}

AttributeScore firstAttribute(const Sources& from) {
    const std::vector<AttributeScore> scores = from.selection.run->metrics.value_or(Metrics()).attributes;
    return scores.empty() ? throw Error(translatable(
                                "Lesson", "The lesson quotes an attribute, and this run has none that is measured."))
                          : scores.front();
}

double styleInT(const Sources& from) {
    const RunSummary summary = summaryOf(*from.selection.run, {});
    return styleLeftInT(figureOf(summary, &Metrics::iXT), figureOf(summary, &Metrics::iTY));
}

double classOf(const Array& scores) {
    return placeOfLargest(scores.values<float>());
}

double noiseAuroc(const Sources& from) {
    const Array own = from.selection.run->liveSample().inputs;
    return detectOutliers(from.model(), own, noiseImages(own.shape(), from.selection.attack.protocol),
                          from.selection.attack.protocol, from.progress)
        .auroc;
}

std::map<QString, std::pair<std::optional<Unit>, Measure>> measures() {
    using enum Unit;
    const auto redrawn = [](const Sources& from) {
        return classOf(from.model().logits(from.selection.representation->draw({from.selection.codes})));
    };
    decltype(measures()) table{
        {"low_beta_i_ty", {Nats, ofSweep(1, &Metrics::iTY)}},
        {"low_beta_i_xt", {Nats, ofSweep(1, &Metrics::iXT)}},
        {"high_beta_i_ty", {Nats, ofSweep(-1, &Metrics::iTY)}},
        {"high_beta_i_xt", {Nats, ofSweep(-1, &Metrics::iXT)}},
        {"style_in_t", {Nats, styleInT}},
        {"fgsm", {Share, underAttack(&Robustness::fgsm)}},
        {"pgd", {Share, underAttack(&Robustness::pgd)}},
        {"noise_auroc", {Share, noiseAuroc}},
        {"source_class",
         {{}, [](const Sources& from) { return classOf(from.model().logits(from.selection.source.pixels)); }}},
        {"redrawn_class", {{}, redrawn}},
        {"attribute_from_s", {Share, [](const Sources& from) { return firstAttribute(from).fromS; }}},
        {"attribute_from_t", {Share, [](const Sources& from) { return firstAttribute(from).fromT; }}},
        {"attribute_from_input",
         {Share, [](const Sources& from) { return firstAttribute(from).fromInput.value_or(NAN); }}},
        {"attacked_class", {{}, [](const Sources& from) { return attackImage(from.selection).predicted; }}},
    };
    for (const Metric& metric : metricTable()) {
        table[metric.key.c_str()] = {metric.unit, [&metric](const Sources& from) {
                                         const double value =
                                             figureOf(summaryOf(*from.selection.run, {}), metric.member);
                                         return metric.unit == Nats ? std::max(value, 0.0) : value; // as it is plotted
                                     }};
    }
    return table;
}

} // namespace

QStringList readingNames() {
    QStringList names;
    std::ranges::transform(measures(), std::back_inserter(names), [](const auto& entry) { return entry.first; });
    return names;
}

bool needsAudit(const QString& name) {
    static const QRegularExpression late("audit|leak|swap|blur|attribute|right_pose|writer");
    return name.contains(late);
}

Reading takeReading(const QString& name, const Selection& selection, const std::vector<RunSummary>& summaries,
                    const Progress& progress) {
    const auto [unit, measure] = measures().at(name);
    if (!selection.run->data.has(Needs::ImageClasses) &&
        (!unit || QStringList{"fgsm", "pgd", "noise_auroc"}.contains(name))) {
        throw Error(translatable("Lesson", "The lesson quotes %1, which this run does not have.").arg(name));
    }
    return {unit, measure({selection, summaries, progress})};
}

} // namespace disenib
