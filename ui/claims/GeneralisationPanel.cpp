// The claims that one model and a chart settle, but for outliers.

#include "model/runs/Messages.h"
#include "ui/claims/ClaimView.h"
#include "ui/words/Formats.h"
#include "ui/panels/Theme.h"

namespace disenib {
namespace {

using Subject = Measurement::Subject;
using Result = Measurement::Result;

void showCompression(const ClaimView& view, ChartPlot& plot, const Subject& subject, const Result& result) {
    if (!result.information) {
        return;
    }
    const Metrics& now = *result.information;
    const auto curve = [&](double Metrics::*figure, const QPen& pen) {
        Chart::Line line{shown(findMetric(figure).label), {}, pen};
        for (const Metrics& point : subject.run->history) {
            line.points << QPointF(point.step, inUnits(std::max(point.*figure, 0.0)));
        }
        return line;
    };
    plot.setChart(
        {QObject::tr("step"),
         unitName(),
         {curve(&Metrics::iTY, QPen(tColour, 2)), curve(&Metrics::iXT, QPen(compressionColour, 2, Qt::DotLine)),
          curve(&Metrics::hY, QPen(neutralColour, 1.2, Qt::DashLine))}});
    if (std::isnan(now.iXT)) {
        view.say(Verdict::Fails, QObject::tr("Without noise, nothing limits what t holds."));
        return;
    }
    const double gap = std::max(std::abs(now.iXT - now.hY), now.hY - now.iTY) / now.hY;
    view.say(verdictOf(-gap, -0.05, -0.15),
             QObject::tr("I(X;T) is %1 and I(T;Y) is %2, where H(Y) is %3.")
                 .arg(formatNumber(inUnits(now.iXT)), formatNumber(inUnits(now.iTY)), formatInformation(now.hY)));
}

void showGeneralisation(const ClaimView& view, ChartPlot& plot, const Subject& subject, const Result& result) {
    if (!result.generalisation) {
        return;
    }
    const Generalisation& own = *result.generalisation;
    Chart chart{QObject::tr("training images"), QObject::tr("test accuracy, %"), {}, {}, true};
    QList<std::pair<QString, double>> means; // DisenIB's first, by the order of the names
    for (const auto& [method, points] : result.onFewSamples) {
        const bool hasS = findMethod(method).hasS;
        const Settings& open = subject.run->plan.initial();
        Chart::Line line{shown(hasS && open.has(Needs::S) ? creditOf(open) : findMethod(method).label),
                         {},
                         QPen(seriesColour(hasS ? 0 : 1), 2),
                         hasS ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssSquare};
        double mean = 0;
        for (const auto& [count, accuracy] : points) {
            line.points << QPointF(count, 100 * accuracy);
            mean += accuracy / static_cast<double>(points.size());
        }
        chart.lines << line;
        means.append({line.name, mean});
    }
    chart.lines << Chart::Line{QObject::tr("the run"),
                               {QPointF(own.trainCount, 100 * own.test.accuracy)},
                               QPen(compressionColour),
                               QCPScatterStyle::ssTriangle};
    plot.setChart(chart);
    const QString fits = QObject::tr("The run: %1 in training, %2 in test.")
                             .arg(formatPercent(own.train.accuracy), formatPercent(own.test.accuracy));
    if (means.size() == 2 && chart.lines[0].points.size() == chart.lines[1].points.size()) {
        view.say(verdictOf(means[0].second - means[1].second, 0.01, 0),
                 QObject::tr("On few images, the mean is %2 for %1, and %4 for %3. %5")
                     .arg(means[0].first, formatPercent(means[0].second), means[1].first,
                          formatPercent(means[1].second), fits));
    } else {
        view.finding->setText(fits);
    }
}

void showAttacks(const ClaimView& view, ChartPlot& plot, const Subject& subject, const Result& result) {
    if (result.attacks.empty()) {
        return;
    }
    const bool isStandard = subject.protocol == Protocol::Standard;
    Chart::Line fgsm{
        QObject::tr("FGSM, one step"), {}, QPen(neutralColour, 2, Qt::DashLine), QCPScatterStyle::ssSquare};
    Chart::Line pgd{QObject::tr("PGD, many steps"), {}, QPen(mistakeColour, 2), QCPScatterStyle::ssCircle};
    for (const Robustness& point : result.attacks) {
        fgsm.points << QPointF(point.epsilon, 100 * point.fgsm);
        pgd.points << QPointF(point.epsilon, 100 * point.pgd);
    }
    plot.setChart({isStandard ? QObject::tr("ε, for pixels from 0 to 1") : QObject::tr("ε, for pixels from −1 to 1"),
                   isStandard ? QObject::tr("accuracy, %") : QObject::tr("still right, %"),
                   {fgsm, pgd},
                   {0, 0, 0.3, 100}});
    if (const auto quoted = std::ranges::find(result.attacks, 0.1, &Robustness::epsilon);
        quoted != result.attacks.end()) {
        view.say(verdictOf(quoted->pgd / result.attacks.front().pgd, 0.8, 0.4),
                 (quoted->masksGradients()
                      ? QObject::tr("At ε = %1, FGSM leaves %2 right, but PGD only %3: that gap is gradient masking.")
                      : QObject::tr("At ε = %1, FGSM leaves %2 right, and PGD %3."))
                     .arg(formatNumber(0.1, 1), formatPercent(quoted->fgsm), formatPercent(quoted->pgd)));
    }
}

auto measured(Measurement Measurements::*which, const Text& activity, const ShowResult& show) {
    return [=](Card* card, const PanelContext& context) {
        return addMeasuredClaim(card, context.state, context.state.measurements.*which, shown(activity), show);
    };
}

} // namespace

Panel compressionPanel() {
    return {.name = "compression",
            .title = translatable("Claims", "Maximum compression"),
            .hint = translatable("Claims", "t keeps the class, and nothing else."),
            .explanation = translatable("Claims", "It holds if I(X;T) and I(T;Y) are both within 5% of H(Y), and in "
                                                  "part within 15%. The curves are the live estimates of the run."),
            .formula = "I(X;T) = I(T;Y) = H(Y)",
            .needs = Needs::Classes,
            .build = measured(&Measurements::compression, translatable("Claims", "Measuring what t holds…"),
                              showCompression)};
}

Panel generalisationPanel() {
    return {.name = "generalisation",
            .title = translatable("Claims", "Generalisation"),
            .hint = translatable("Claims", "It learns more from few images."),
            .explanation =
                translatable("Claims",
                             "DisenIB and a baseline train for %1 steps on 100, 300 and 1,000 images, with one seed. "
                             "It holds if DisenIB leads by a point on average, and in part if it leads by less.")
                    .arg(stepsOnFewSamples),
            .needs = Needs::ImageClasses,
            .build = measured(&Measurements::generalisation,
                              translatable("Claims", "Reading the training and the test images…"), showGeneralisation)};
}

Panel attacksPanel() {
    return {.name = "attacks",
            .title = translatable("Claims", "Attacks"),
            .hint = translatable("Claims", "Small changes do not fool it."),
            .explanation = translatable(
                "Claims",
                "An attack nudges each pixel by up to ε, to make the model err. FGSM takes one step, and PGD many "
                "small ones. It holds if PGD at 0.1 leaves 80% of the accuracy, and in part if it leaves 40%."),
            .formula = "x′ = clip(x + ε·sign ∇ₓL),  L = max_{c≠y} z_c − z_y",
            .needs = Needs::ImageClasses,
            .build = measured(&Measurements::attacks, translatable("Claims", "Attacking the held-out images…"),
                              showAttacks)};
}

} // namespace disenib
