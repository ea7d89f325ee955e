#include "model/storage/Messages.h"
#include "ui/claims/ClaimPanels.h"
#include "ui/claims/MeasuredClaim.h"
#include "ui/controls/Theme.h"
#include "ui/words/Formats.h"

// The claim that small changes to an image do not fool the model.

namespace disenib {
namespace {

Chart attacksChart(const std::vector<Robustness>& attacks, Protocol protocol) {
    Chart::Line fgsm{.name = QObject::tr("FGSM, one step"),
                     .pen = QPen(neutralColour, 2, Qt::DashLine),
                     .shape = QCPScatterStyle::ssSquare};
    Chart::Line pgd{
        .name = QObject::tr("PGD, many steps"), .pen = QPen(mistakeColour, 2), .shape = QCPScatterStyle::ssCircle};
    for (const Robustness& point : attacks) {
        fgsm.points << QPointF(point.epsilon, 100 * point.fgsm);
        pgd.points << QPointF(point.epsilon, 100 * point.pgd);
    }
    const bool isStandard = protocol == Protocol::Standard;
    return {.xTitle = isStandard ? QObject::tr("ε, for pixels from 0 to 1") : QObject::tr("ε, for pixels from −1 to 1"),
            .yTitle = isStandard ? QObject::tr("accuracy, %") : QObject::tr("still right, %"),
            .lines = {fgsm, pgd},
            .view = QRectF(0, 0, 0.3, 100)};
}

void showAttacks(const ClaimView& view, ChartPlot& plot, const Measurement::Subject& subject,
                 const Measurement::Result& result) {
    if (result.attacks.empty()) {
        return;
    }
    plot.setChart(attacksChart(result.attacks, subject.protocol));

    constexpr double judgedEpsilon = 0.1;
    const auto judged = std::ranges::find(result.attacks, judgedEpsilon, &Robustness::epsilon);
    if (judged == result.attacks.end()) {
        return; // it is not measured yet
    }
    const double chance = subject.figures().chanceAccuracy; // no attack can take this much from a model that guesses
    const double shareOfLeadLeft = (judged->pgd - chance) / (result.attacks.front().pgd - chance);
    const bool hasLead = result.attacks.front().pgd > chance;
    const QString pattern =
        judged->masksGradients()
            ? QObject::tr("At ε = %1, FGSM leaves %2 right, but PGD only %3: that gap is gradient masking.")
            : QObject::tr("At ε = %1, FGSM leaves %2 right, and PGD %3.");
    view.say(hasLead ? verdictIfAtLeast(shareOfLeadLeft, {.holds = 0.8, .inPart = 0.4}) : Verdict::None,
             pattern.arg(formatNumber(judgedEpsilon, 1), formatPercent(judged->fgsm), formatPercent(judged->pgd)));
}

QWidget* buildAttacks(Card* card, const PanelContext& context) {
    const QString activity = shown(translatable("Claims", "Attacking the held-out images…"));
    return addMeasuredClaim(card, context.state, context.state.measurements.attacks, activity, showAttacks);
}

} // namespace

Panel attacksPanel() {
    return {.name = "attacks",
            .title = translatable("Claims", "Attacks"),
            .hint = translatable("Claims", "Small changes do not fool it."),
            .explanation = translatable(
                "Claims",
                "An attack nudges each pixel by up to ε, to make the model err. FGSM takes one step, and PGD many "
                "small ones. It holds if PGD at 0.1 leaves 80% of the accuracy's lead over guessing, and in "
                "part if it leaves 40%."),
            .formula = "x′ = clip(x + ε·sign ∇ₓL),  L = max_{c≠y} z_c − z_y",
            .needs = Needs::ImageClasses,
            .build = buildAttacks};
}

} // namespace disenib
