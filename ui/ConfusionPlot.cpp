#include "ui/ConfusionPlot.h"

#include "model/runs/Exports.h"
#include "ui/Theme.h"

namespace disenib {
namespace {

QList<QList<int>> confusionCounts(const Scene& scene) {
    QList<QList<int>> counts(scene.classCount, QList<int>(scene.classCount));
    for (int image = 0; image < scene.gallery.count(); ++image) {
        ++counts[scene.gallery.label(image)][scene.predictions[image]];
    }
    return counts;
}

} // namespace

ConfusionPlot::ConfusionPlot() : MatrixPlot(tColour, mistakeColour) {
    setAccessibleName(tr("Held-out images, by class and by reading"));
    xAxis->setLabel(tr("read from t as"));
    yAxis->setLabel(tr("true class"));
}

void ConfusionPlot::setSelection(const Selection& selection) {
    selection.scene ? setCounts(classNames(selection.run->data), confusionCounts(*selection.scene)) : setCounts({}, {});
}

QByteArray ConfusionPlot::toCsv(const Selection& selection) {
    QStringList names = classNames(selection.run->data);
    std::ranges::transform(names, names.begin(), csvText);
    QString csv = "true_class," + names.join(',') + '\n';
    for (const QList<int>& row : confusionCounts(*selection.scene)) {
        csv += names.takeFirst();
        for (const int count : row) {
            csv += ',' + QString::number(count);
        }
        csv += '\n';
    }
    return csv.toUtf8();
}

} // namespace disenib
