#include "ui/kinds/Displays.h"

#include "model/core/Samples.h"
#include "ui/controls/Theme.h"
#include "ui/kinds/ClassSteering.h"
#include "ui/kinds/PointColours.h"

// How the window shows a target that is a class.

namespace disenib {
namespace {

double medianOf(QList<double> values) {
    const auto middle = values.begin() + values.size() / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

QPointF medianPlace(const QList<QPointF>& places, const QList<int>& points) {
    QList<double> xs;
    QList<double> ys;
    for (const int point : points) {
        xs << places[point].x();
        ys << places[point].y();
    }
    return {medianOf(xs), medianOf(ys)};
}

// A class is labelled if it has a place of its own, where its points lie much nearer to its middle than the others do.
// The label goes to the point that is nearest to that middle.
QList<int> pointsToLabel(const QList<QPointF>& places, const QList<int>& classOfPoint) {
    constexpr int enoughPoints = 30; // fewer may lie close together by chance
    QMap<int, QList<int>> pointsOfClass;
    for (int point = 0; point < classOfPoint.size(); ++point) {
        pointsOfClass[classOfPoint[point]] << point;
    }

    QList<int> labelled;
    for (const auto& [label, members] : pointsOfClass.asKeyValueRange()) {
        const QPointF middle = medianPlace(places, members);
        QList<double> ownDistances;
        QList<double> otherDistances;
        int nearest = members.first();
        double leastDistance = INFINITY;
        for (int point = 0; point < classOfPoint.size(); ++point) {
            const double distance = QLineF(middle, places[point]).length();
            if (classOfPoint[point] != label) {
                otherDistances << distance;
                continue;
            }
            ownDistances << distance;
            if (distance <= leastDistance) {
                leastDistance = distance;
                nearest = point;
            }
        }
        const double mostSpread = members.size() < enoughPoints ? 0.25 : 0.5;
        if (otherDistances.empty() || medianOf(ownDistances) < mostSpread * medianOf(otherDistances)) {
            labelled << nearest;
        }
    }
    return labelled;
}

PointColours coloursOfClasses(const Selection& selection, std::span<const int> indices, const QList<QPointF>& places) {
    const std::span<const int> targets = selection.representation->gallery.targets.values<int>();
    const Field classes{.categories = selection.run->data.classNames};
    PointColours colours = coloursOf(classes, Vector(targets.begin(), targets.end()), indices);
    colours.labelledPoints = pointsToLabel(places, colours.groupOfPoint);
    return colours;
}

PointColours coloursOfMistakes(const Representation& representation, std::span<const int> indices) {
    PointColours colours;
    colours.groups.append(
        {QCoreApplication::translate("disenib::CodeMap", "read rightly"), neutralColour, QCPScatterStyle::ssCircle, 2});
    colours.groups.append(
        {QCoreApplication::translate("disenib::CodeMap", "mistaken"), mistakeColour, QCPScatterStyle::ssSquare, 8});
    for (const int index : indices) {
        const bool isRight = representation.predictions[index] == representation.gallery.label(index);
        colours.groupOfPoint << (isRight ? 0 : 1);
    }
    return colours;
}

class ClassDisplay : public TargetDisplay {
public:
    [[nodiscard]] QString describeTruth(const DataInfo& data, const Samples& samples, int index) const override {
        return classNames(data)[samples.label(index)];
    }

    [[nodiscard]] QString describePoint(const Selection& selection, int index) const override {
        const QStringList names = classNames(selection.run->data);
        const int truth = selection.representation->gallery.label(index);
        const int prediction = selection.representation->predictions[index];
        if (prediction == truth) {
            return names[truth];
        }
        return QCoreApplication::translate("disenib::CodeMap", "%1, read as %2").arg(names[truth], names[prediction]);
    }

    // The likeliest class, and on a second line its share unless that is nearly all.
    [[nodiscard]] QString describeReading(const DataInfo& data, const Vector& y) const override {
        constexpr float sureShare = 0.9F;
        const int label = placeOfLargest(y);
        QString name = classNames(data)[label];
        if (y[label] >= sureShare) {
            return name;
        }
        return name + '\n' + QLocale().toString(qRound(100 * y[label])) + QLocale().percent();
    }

    [[nodiscard]] float valueOf(const Samples& samples, int index) const override {
        return static_cast<float>(samples.label(index));
    }

    [[nodiscard]] Axis rangeOf(const Samples& /*samples*/) const override { return {}; }

    [[nodiscard]] double informationScale(const Samples& samples) const override { return labelEntropy(samples); }

    // From the steered class to the next one.
    [[nodiscard]] Traversal traversalOf(const Selection& selection) const override {
        const Vector& y = selection.codes.y;
        return {.from = y, .toLabel = (placeOfLargest(y) + 1) % selection.representation->classCount};
    }

    [[nodiscard]] PointColours colourPoints(const Selection& selection, std::span<const int> indices,
                                            const QList<QPointF>& places) const override {
        if (selection.colouring == Colouring::Class) {
            return coloursOfClasses(selection, indices, places);
        }
        return coloursOfMistakes(*selection.representation, indices);
    }

    [[nodiscard]] std::unique_ptr<TargetSteering> makeSteering(LatentEditor& editor, ValueSlider* slider,
                                                               QBoxLayout* row) const override {
        return std::make_unique<ClassSteering>(editor, slider, row);
    }
};

} // namespace

const TargetDisplay& targetDisplayOf(const DataInfo& data) {
    static const ClassDisplay classes;
    return *targetDisplays.partFor(data, &classes);
}

} // namespace disenib
