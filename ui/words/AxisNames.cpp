#include "ui/words/AxisNames.h"

#include "model/graph/Pose.h"
#include "model/runs/Messages.h"
#include "ui/words/Formats.h"
#include "ui/kinds/rows/RowGrids.h"

namespace disenib {
namespace {

void nameByEffect(NamedAxis& axis, const Effect& effect, const DataInfo& data) {
    const Text finding =
        effect.namesTheAxis ? translatable("Axes", "It changes %1: r = %2 on %3 decoded images, within classes.")
        : std::abs(effect.correlation) >= strongCorrelation
            ? translatable("Axes", "It changes %1 (r = %2 on %3 decoded images), but another direction does so more.")
            : translatable("Axes",
                           "No measured trait follows it closely. The nearest is %1: r = %2 on %3 decoded images.");
    axis.evidence += '\n' + shown(finding.arg(traitName(effect.trait, data))
                                      .arg(formatNumber(std::abs(effect.correlation)))
                                      .arg(effect.imageCount));
    axis.hasMeaning = effect.namesTheAxis;
    axis.name = effect.namesTheAxis ? traitName(effect.trait, data) : axis.name;
    if (effect.namesTheAxis && effect.correlation < 0) {
        std::swap(axis.low, axis.high);
        std::ranges::reverse(axis.histogram);
    }
}

// By the column that changes most between its two ends, unless an earlier axis has that name.
void nameByColumn(NamedAxis& axis, const Selection& selection, QStringList& taken) {
    const Representation& representation = *selection.representation;
    const std::vector<Field>& fields = selection.run->data.features;
    const auto drawnAt = [&](float place) {
        std::vector<Latent> latents;
        for (int row = 0; row < representation.gallery.count(); row += 1 + representation.gallery.count() / 40) {
            latents.push_back({{{}, axis.moved(representation.codeOf("s", row), place)},
                               representation.targetOf(representation.gallery.label(row))});
        }
        return representation.draw(latents);
    };
    const std::vector<double> changes = columnChanges(fields, drawnAt(axis.low), drawnAt(axis.high));
    const auto strength = [&](std::size_t column) {
        return std::abs(changes[column]) * (fields[column].isNumber() ? 1 : 2.5);
    };
    std::vector<std::size_t> order(fields.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), strength);
    QStringList names;
    std::ranges::for_each(std::span(order).first(std::min<std::size_t>(order.size(), 3)),
                          [&](std::size_t column) { names << columnName(fields[column].name); });
    axis.evidence += '\n' + shown(translatable("Axes", "It changes these most: %1.").arg(names.join(", ")));
    if (fields.size() <= 64 && strength(order.front()) > 1 && !taken.contains(names.first())) {
        axis.name = taken.emplaceBack(names.first());
        axis.hasMeaning = taken.size() <= 3;
        if (changes[order.front()] < 0) {
            std::swap(axis.low, axis.high);
            std::ranges::reverse(axis.histogram);
        }
    }
}

void nameStyleAxis(NamedAxis& axis, const Selection& selection, int index, QStringList& taken) {
    const Settings& settings = selection.run->plan.initial();
    if (const int named = namedPoseSize(settings); index < named) {
        axis.name = shown(poseOf(settings)[index].label);
        axis.evidence = shown(
            translatable("Axes", "Dimension %1 of s, which R applies to every class as %2.").arg(index).arg(axis.name));
        axis.hasMeaning = true;
    } else {
        axis.name = shown(translatable("Axes", "direction %1").arg(index - named + 1));
        axis.evidence = shown(translatable("Axes", "A principal direction of s, with a standard deviation of %1.")
                                  .arg(formatNumber(axis.deviation)));
        if (!selection.run->data.hasImages()) {
            nameByColumn(axis, selection, taken);
        } else if (named == 0 && index < std::ssize(selection.representation->effects.get())) {
            nameByEffect(axis, selection.representation->effects.get()[index], selection.run->data);
        }
    }
    if (const std::string own = nameOf(selection.run->directionNames, axis.direction); !own.empty()) {
        axis.name = QString::fromStdString(own);
        axis.evidence.prepend(shown(translatable("Axes", "Your name for it: %1").arg(own)) + '\n');
        axis.hasMeaning = true;
    }
}

} // namespace

std::vector<NamedAxis> namedAxes(const Selection& selection, const std::string& code) {
    std::vector<NamedAxis> axes;
    QStringList taken;
    for (const Axis& plain : selection.axes(code)) {
        const auto index = static_cast<int>(axes.size());
        NamedAxis& axis = axes.emplace_back(
            NamedAxis{plain, code.c_str() + QString::number(index),
                      shown(translatable("Axes", "Dimension %1 of %2, over the range that held-out samples cover.")
                                .arg(index)
                                .arg(code))});
        if (code == "s" && !selection.rawAxes) {
            nameStyleAxis(axis, selection, index, taken);
        }
    }
    std::ranges::stable_partition(axes, &NamedAxis::hasMeaning);
    return axes;
}

std::size_t unfoldedCount(const std::vector<NamedAxis>& axes) {
    return std::min(axes.size(), std::max<std::size_t>(3, std::ranges::count(axes, true, &NamedAxis::hasMeaning)));
}

} // namespace disenib
