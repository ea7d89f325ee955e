#include "model/lessons/Readings.h"

#include "model/core/Reliability.h"
#include "model/live/AttackedImage.h"
#include "model/measuring/Evaluation.h"

#include <QRegularExpression>

// The table of readings, and how each is measured.

namespace disenib {
namespace {

struct Sources {
    const Selection& selection;
    const std::vector<RunSummary>& summaries;
    const std::optional<ExactFigures>& exact;
    const Progress& progress;

    [[nodiscard]] const Model& model() const { return *selection.representation->model; }
};
using Measure = std::function<double(const Sources&)>;

struct ReadingRule {
    std::optional<Unit> unit; // none for a class
    Measure measure;
    Needs needs = Needs::Nothing; // of the data
};

[[noreturn]] void throwNotInRun(const QString& name) {
    throw Error(translatable("Lesson", "The lesson quotes %1, which this run does not have.").arg(name));
}

double figureOf(const RunSummary& summary, double Metrics::*member) {
    // It is no fault of the lesson if the data cannot support a figure, or if no critic trains.
    const bool mayBeUnknown = whyUnknown(summary.latest(), member) || member == &Metrics::iSTCritic;
    if (std::isnan(summary.latest().*member) && !mayBeUnknown) {
        throwNotInRun(QString::fromStdString(findMetric(member).key));
    }
    return summary.latest().*member;
}

Measure ofOpenRun(const Metric& metric) {
    return [&metric](const Sources& from) {
        const double value = figureOf(summaryOf(*from.selection.run, {}), metric.member);
        return metric.unit == Unit::Nats ? std::max(value, 0.0) : value; // as it is plotted
    };
}

enum class SweepEnd : std::uint8_t { LowBeta, HighBeta };

const RunSummary& runAtEnd(const std::vector<RunSummary>& summaries, SweepEnd end) {
    const RunSummary* found = nullptr;
    for (const RunSummary& summary : summaries) {
        if (!summary.settings().has(Needs::Beta)) {
            continue;
        }
        const double beta = summary.settings().beta;
        if (found == nullptr || (end == SweepEnd::LowBeta && beta < found->settings().beta) ||
            (end == SweepEnd::HighBeta && beta > found->settings().beta)) {
            found = &summary;
        }
    }
    if (found == nullptr) {
        throw Error(translatable("Lesson", "The lesson quotes a sweep, and none is on the Claims page."));
    }
    return *found;
}

Measure ofSweep(SweepEnd end, double Metrics::*figure) {
    return [end, figure](const Sources& from) { return figureOf(runAtEnd(from.summaries, end), figure); };
}

Measure ofSmallWorld(const std::string& key) {
    return [key](const Sources& from) {
        if (!from.exact) {
            throw Error(translatable("Lesson", "The lesson quotes the Exact page, and no step has shown it."));
        }
        return from.exact->byKey().at(key);
    };
}

Measure underAttack(double Robustness::*accuracy) {
    return [accuracy](const Sources& from) {
        const Attack& attack = from.selection.attack;
        const Robustness robustness = robustnessOf(from.model(), from.selection.run->liveSample(), attack.epsilon,
                                                   attack.protocol, 1, from.progress);
        return robustness.*accuracy;
    };
}

AttributeScore firstAttribute(const Sources& from) {
    const std::optional<Metrics>& metrics = from.selection.run->metrics;
    if (!metrics || metrics->attributes.empty()) {
        throw Error(translatable("Lesson", "The lesson quotes an attribute, and this run has none that is measured."));
    }
    return metrics->attributes.front();
}

double attributeFromS(const Sources& from) {
    return firstAttribute(from).fromS;
}

double attributeFromT(const Sources& from) {
    return firstAttribute(from).fromT;
}

double attributeFromInput(const Sources& from) {
    return firstAttribute(from).fromInput.value_or(NAN);
}

double sourceClass(const Sources& from) {
    return placeOfLargest(from.model().logits(from.selection.source.pixels).values<float>());
}

double redrawnClass(const Sources& from) {
    const Array redrawn = from.selection.representation->draw({from.selection.codes});
    return placeOfLargest(from.model().logits(redrawn).values<float>());
}

double attackedClass(const Sources& from) {
    return attackImage(from.selection).predicted;
}

double noiseAuroc(const Sources& from) {
    const Protocol protocol = from.selection.attack.protocol;
    const Array own = from.selection.run->liveSample().inputs;
    return detectOutliers(from.model(), own, noiseImages(own.shape(), protocol), protocol, from.progress).auroc;
}

std::map<QString, ReadingRule> readingRules() {
    std::map<QString, ReadingRule> rules{
        {"low_beta_i_ty", {Unit::Nats, ofSweep(SweepEnd::LowBeta, &Metrics::iTY)}},
        {"low_beta_i_xt", {Unit::Nats, ofSweep(SweepEnd::LowBeta, &Metrics::iXT)}},
        {"high_beta_i_ty", {Unit::Nats, ofSweep(SweepEnd::HighBeta, &Metrics::iTY)}},
        {"high_beta_i_xt", {Unit::Nats, ofSweep(SweepEnd::HighBeta, &Metrics::iXT)}},
        {"attribute_from_s", {Unit::Share, attributeFromS}},
        {"attribute_from_t", {Unit::Share, attributeFromT}},
        {"attribute_from_input", {Unit::Share, attributeFromInput}},
        {"fgsm", {Unit::Share, underAttack(&Robustness::fgsm), Needs::ImageClasses}},
        {"pgd", {Unit::Share, underAttack(&Robustness::pgd), Needs::ImageClasses}},
        {"noise_auroc", {Unit::Share, noiseAuroc, Needs::ImageClasses}},
        {"source_class", {std::nullopt, sourceClass, Needs::ImageClasses}},
        {"redrawn_class", {std::nullopt, redrawnClass, Needs::ImageClasses}},
        {"attacked_class", {std::nullopt, attackedClass, Needs::ImageClasses}},
    };
    for (const Metric& metric : metricTable()) {
        rules[QString::fromStdString(metric.key)] = {metric.unit, ofOpenRun(metric)};
    }
    for (const auto& [key, unused] : ExactFigures().byKey()) {
        rules["exact_" + QString::fromStdString(key)] = {Unit::Nats, ofSmallWorld(key)};
    }
    return rules;
}

} // namespace

QStringList readingNames() {
    QStringList names;
    for (const auto& [name, rule] : readingRules()) {
        names << name;
    }
    return names;
}

bool needsAudit(const QString& name) {
    static const QRegularExpression late("audit|leak|swap|blur|attribute|right_pose|writer");
    return name.contains(late);
}

Reading takeReading(const QString& name, const Selection& selection, const std::vector<RunSummary>& summaries,
                    const std::optional<ExactFigures>& exact, const Progress& progress) {
    const ReadingRule rule = readingRules().at(name);
    if (!selection.run->data.has(rule.needs)) {
        throwNotInRun(name);
    }
    return {rule.unit, rule.measure({selection, summaries, exact, progress})};
}

} // namespace disenib
