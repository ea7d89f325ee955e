#include "ui/evaluate/MeasurementView.h"
#include "ui/shared/Theme.h"

namespace disenib {
namespace {

void showAttacks(const MeasurementView& view, const std::vector<Robustness>& curve,
                 const Measurement::Subject& subject) {
    const bool isStandard = subject.protocol == Protocol::Standard;
    Chart::Line fgsm{
        QObject::tr("FGSM, one step"), {}, QPen(neutralColour, 2, Qt::DashLine), QCPScatterStyle::ssSquare};
    Chart::Line pgd{QObject::tr("PGD, 40 steps"), {}, QPen(mistakeColour, 2), QCPScatterStyle::ssCircle};
    for (const Robustness& point : curve) {
        fgsm.points << QPointF(point.epsilon, 100 * point.fgsm);
        pgd.points << QPointF(point.epsilon, 100 * point.pgd);
    }
    view.plot->setChart(
        {isStandard ? QObject::tr("ε, for pixels from 0 to 1") : QObject::tr("ε, for pixels from −1 to 1"),
         isStandard ? QObject::tr("accuracy, %") : QObject::tr("still right, %"),
         {fgsm, pgd},
         {0, 0, 0.3, 100}});
    const Robustness widest =
        std::ranges::max(curve, {}, [](const Robustness& point) { return point.fgsm - point.pgd; });
    const Robustness& quoted = widest.masksGradients() ? widest : curve.back();
    view.finding->setText((widest.masksGradients()
                               ? QObject::tr("At ε = %1, FGSM leaves %2 of %4 images right, but PGD only %3. "
                                             "That gap is gradient masking, not robustness.")
                               : QObject::tr("At ε = %1, FGSM leaves %2 of %4 images right, and PGD %3."))
                              .arg(QLocale().toString(quoted.epsilon), formatPercent(quoted.fgsm),
                                   formatPercent(quoted.pgd), formatCount(subject.heldOut.count())));
}

QWidget* buildAttacks(Card* card, const PanelContext& context) {
    Measurement& attacks = context.state.measurements.attacks;
    const auto show = [&attacks](const MeasurementView& view, const Measurement::Result& result) {
        if (const auto& subject = attacks.subject(); subject && !result.attacks.empty()) {
            showAttacks(view, result.attacks, *subject);
        }
    };
    return MeasurementView(card, context.state, attacks, show).plot;
}

} // namespace

Panel attacksPanel() {
    return {.name = "attacks",
            .title = translatable("Evaluate", "Attacks"),
            .hint = translatable("Evaluate", "No pixel moves by more than ε. Trust PGD, the stronger attack."),
            .explanation = translatable(
                "Evaluate",
                "An attack nudges each pixel to make the model err. FGSM takes one step, and PGD forty small "
                "ones. A model that resists FGSM alone only hides its gradient."),
            .formula = "x′ = clip(x + ε·sign ∇ₓL),  L = max_{c≠y} z_c − z_y",
            .needs = Ability::Predict,
            .build = buildAttacks};
}

} // namespace disenib
