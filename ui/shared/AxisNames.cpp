#include "ui/shared/AxisNames.h"

#include "model/runs/Messages.h"
#include "ui/shared/Theme.h"

namespace disenib {
namespace {

AxisName namePrincipalAxis(const Selection& selection, int index) {
    const std::vector<Axis>& axes = selection.representation->codes.at("s").axes;
    double variance = 1e-12;
    for (const Axis& axis : axes) {
        variance += std::pow(axis.deviation, 2);
    }
    QString name = shown(translatable("Axes", "direction %1").arg(index + 1));
    QStringList lines{shown(translatable("Axes", "Principal direction %1 of s, with %2 of its variance.")
                                .arg(index + 1)
                                .arg(formatPercent(std::pow(axes[index].deviation, 2) / variance)))};
    if (const std::vector<Effect>& effects = selection.representation->effects.get(); index < std::ssize(effects)) {
        const Effect& effect = effects[index];
        const Text finding =
            effect.namesTheAxis ? translatable("Axes", "It changes %1: r = %2 on %3 decoded images, within classes.")
            : std::abs(effect.correlation) >= strongCorrelation
                ? translatable("Axes",
                               "It changes %1 (r = %2 on %3 decoded images), but another direction does so more.")
                : translatable("Axes",
                               "No measured trait follows it closely. The nearest is %1: r = %2 on %3 decoded images.");
        lines << shown(finding.arg(traitName(effect.trait, selection.run->data))
                           .arg(formatNumber(effect.correlation))
                           .arg(effect.imageCount));
        name = effect.namesTheAxis ? traitName(effect.trait, selection.run->data) : name;
    }
    if (const std::string own = nameOf(selection.run->directionNames, axes[index].direction); !own.empty()) {
        name = QString::fromStdString(own);
        lines.prepend(shown(translatable("Axes", "Your name for it: %1").arg(own)));
    }
    return {name, lines.join('\n')};
}

} // namespace

AxisName nameAxis(const Selection& selection, const std::string& code, int index) {
    if (const std::optional<int> pole = selection.axes(code)[index].pole) {
        const std::string& name = selection.run->data.classNames[*pole];
        return {QString::fromStdString(name),
                shown(translatable("Axes", "Towards the centre of class %1 in t, or away from it.").arg(name))};
    }
    if (code == "s" && !selection.rawAxes) {
        return namePrincipalAxis(selection, index);
    }
    const QString letter = code.c_str();
    return {letter + QString::number(index),
            shown(translatable("Axes", "Dimension %1 of %2, over the range that held-out images cover.")
                      .arg(index)
                      .arg(letter))};
}

} // namespace disenib
