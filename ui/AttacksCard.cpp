#include "ui/AttacksCard.h"

#include "ui/Theme.h"

namespace disenib {

AttacksCard::AttacksCard(Workbench& workbench, Exporter& exporter)
    : JobCard(workbench, exporter, "attacks", tr("Attacks"),
              tr("No pixel moves by more than ε. Trust PGD, the stronger attack.")) {}

JobCard::Job AttacksCard::job() {
    return [this](const Subject& subject, const Publish& publish, const Progress& progress) {
        constexpr std::array epsilons{0.0, 0.05, 0.1, 0.15, 0.2, 0.3};
        std::vector<Robustness> curve;
        for (const double epsilon : epsilons) {
            const double done = static_cast<double>(curve.size()) / epsilons.size();
            curve.push_back(robustnessOf(*subject.selection.scene->model, subject.images, epsilon, subject.protocol, 1,
                                         stage(progress, done, done + 1.0 / epsilons.size())));
            publish([this, curve, protocol = subject.protocol, count = subject.images.count()] {
                showCurve(curve, protocol, count);
            });
        }
    };
}

void AttacksCard::showCurve(const std::vector<Robustness>& curve, Protocol protocol, int imageCount) {
    const bool isStandard = protocol == Protocol::Standard;
    Chart::Line fgsm{tr("FGSM, one step"), {}, QPen(neutralColour, 2, Qt::DashLine), QCPScatterStyle::ssSquare};
    Chart::Line pgd{tr("PGD, 40 steps"), {}, QPen(mistakeColour, 2), QCPScatterStyle::ssCircle};
    for (const Robustness& point : curve) {
        fgsm.points << QPointF(point.epsilon, 100 * point.fgsm);
        pgd.points << QPointF(point.epsilon, 100 * point.pgd);
    }
    m_plot->setChart({isStandard ? tr("ε, for pixels from 0 to 1") : tr("ε, for pixels from −1 to 1"),
                      isStandard ? tr("accuracy, %") : tr("still right, %"),
                      {fgsm, pgd},
                      {0, 0, 0.3, 100}});
    const Robustness widest =
        std::ranges::max(curve, {}, [](const Robustness& point) { return point.fgsm - point.pgd; });
    const Robustness& quoted = widest.masksGradients() ? widest : curve.back();
    m_finding->setText((widest.masksGradients() ? tr("At ε = %1, FGSM leaves %2 of %4 images right, but PGD only %3. "
                                                     "That gap is gradient masking, not robustness.")
                                                : tr("At ε = %1, FGSM leaves %2 of %4 images right, and PGD %3."))
                           .arg(locale().toString(quoted.epsilon), formatPercent(quoted.fgsm),
                                formatPercent(quoted.pgd), formatCount(imageCount)));
}

} // namespace disenib
