#include "ui/kinds/AxisNames.h"

#include "model/graph/Pose.h"
#include "model/storage/Messages.h"
#include "ui/kinds/Displays.h"
#include "ui/words/Formats.h"

// The names of the directions that the sliders move along.

namespace disenib {
namespace {

void nameAsDimension(NamedAxis& axis, const std::string& code, int index) {
    const Text evidence = translatable("Axes", "Dimension %1 of %2, over the range that held-out samples cover.");
    axis.name = QString::fromStdString(code) + QString::number(index);
    axis.evidence = shown(evidence.arg(index).arg(code));
}

// The axes of s are the pose's dimensions or those that follow attributes, and then the principal directions of the
// rest.
void nameAsStyle(NamedAxis& axis, const Selection& selection, int index, QStringList& taken) {
    const Settings& settings = selection.run->plan.initial();
    const int poseSize = namedPoseSize(settings);
    if (index < poseSize) {
        const Text evidence = translatable("Axes", "Dimension %1 of s, which R applies to every class as %2.");
        axis.name = shown(poseOf(settings)[index].label);
        axis.evidence = shown(evidence.arg(index).arg(axis.name));
        axis.hasMeaning = true;
    } else if (!axis.attribute.empty()) {
        const Text evidence = translatable("Axes", "This direction of s follows %1: r = %2 on held-out images, within "
                                                   "classes. Training never saw that attribute.");
        axis.name = QString::fromStdString(axis.attribute);
        axis.evidence = shown(evidence.arg(axis.name).arg(formatNumber(axis.correlation)));
        axis.hasMeaning = true;
        taken << axis.name;
    } else {
        const Text evidence = translatable("Axes", "A principal direction of s, with a standard deviation of %1.");
        axis.name = shown(translatable("Axes", "direction %1").arg(index - poseSize + 1));
        axis.evidence = shown(evidence.arg(formatNumber(axis.deviation)));
        inputDisplayOf(selection.run->data).nameDirection(axis, selection, index, taken);
    }
}

void applyUsersName(NamedAxis& axis, const Run& run) {
    const std::string name = nameOf(run.directionNames, axis.direction);
    if (name.empty()) {
        return;
    }
    axis.name = QString::fromStdString(name);
    axis.evidence.prepend(shown(translatable("Axes", "Your name for it: %1").arg(name)) + '\n');
    axis.hasMeaning = true;
}

} // namespace

void NamedAxis::reverse() {
    std::swap(low, high);
    std::ranges::reverse(histogram);
}

std::vector<NamedAxis> namedAxes(const Selection& selection, const std::string& code) {
    const std::vector<Axis>& plainAxes = selection.axes(code);
    std::vector<NamedAxis> axes;
    QStringList taken;
    for (int index = 0; index < std::ssize(plainAxes); ++index) {
        NamedAxis axis{plainAxes[index]};
        if (code == "s" && !selection.rawAxes) {
            nameAsStyle(axis, selection, index, taken);
            applyUsersName(axis, *selection.run);
        } else {
            nameAsDimension(axis, code, index);
        }
        axes.push_back(axis);
    }
    std::ranges::stable_partition(axes, &NamedAxis::hasMeaning);
    return axes;
}

std::size_t unfoldedCount(const std::vector<NamedAxis>& axes) {
    constexpr std::size_t leastShown = 3;
    const std::size_t withMeaning = std::ranges::count_if(axes, &NamedAxis::hasMeaning);
    return std::min(axes.size(), std::max(leastShown, withMeaning));
}

} // namespace disenib
