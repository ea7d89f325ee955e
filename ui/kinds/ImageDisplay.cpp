#include "ui/kinds/Displays.h"

#include "model/data/pictures/Pictures.h"
#include "model/graph/Pose.h"
#include "model/storage/Messages.h"
#include "ui/controls/ViewUpdater.h"
#include "ui/kinds/ImageChooser.h"
#include "ui/words/Formats.h"
#include "widgets/pictures/PullView.h"

// How the window shows inputs that are images.

namespace disenib {
namespace {

Text findingOf(const Effect& effect) {
    if (effect.namesTheAxis) {
        return translatable("Axes", "It changes %1: r = %2 on %3 decoded images, within classes.");
    }
    if (std::abs(effect.correlation) >= strongCorrelation) {
        return translatable("Axes", "It changes %1 (r = %2 on %3 decoded images), but another direction does so more.");
    }
    return translatable("Axes",
                        "No measured trait follows it closely. The nearest is %1: r = %2 on %3 decoded images.");
}

void nameByEffect(NamedAxis& axis, const Effect& effect, const DataInfo& data) {
    const QString trait = traitName(effect.trait, data);
    const QString correlation = formatNumber(std::abs(effect.correlation));
    axis.evidence += '\n' + shown(findingOf(effect).arg(trait).arg(correlation).arg(effect.imageCount));
    if (!effect.namesTheAxis) {
        return;
    }
    axis.name = trait;
    axis.hasMeaning = true;
    if (effect.correlation < 0) {
        axis.reverse();
    }
}

// On a worker.
ImageGrid redrawnPicture(const Selection& selection) {
    constexpr int side = 336;
    if (!selection.representation->canDraw()) {
        return {};
    }
    return {.images = picturesOf(selection.representation->draw({selection.codes}), side)};
}

std::array<float, 2> pulledPlaceOf(QPointF point) {
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

class ImageDisplay : public InputDisplay {
public:
    [[nodiscard]] QStringList describeInput(const DataInfo& /*data*/, const Samples& /*samples*/,
                                            int /*index*/) const override {
        return {};
    }

    void nameDirection(NamedAxis& axis, const Selection& selection, int index, QStringList& /*taken*/) const override {
        if (namedPoseSize(selection.run->plan.initial()) > 0) {
            return; // the pose's own dimensions have the traits' names
        }
        const std::vector<Effect>& effects = selection.representation->effects.get();
        if (index < std::ssize(effects)) {
            nameByEffect(axis, effects[index], selection.run->data);
        }
    }

    [[nodiscard]] FlowLayout flowLayout() const override {
        return {.inputStretch = 5, .outputStretch = 10, .isOutputSquare = true};
    }

    // A picture whose strokes can be pulled.
    [[nodiscard]] QWidget* makeRedrawnView(LatentEditor& editor) const override {
        auto* view = new PullView;
        view->setObjectName("reconstruction");
        QObject::connect(&editor, &LatentEditor::changed, view, [view, &editor] {
            const RepresentationPtr& representation = editor.selection().representation;
            const bool isBaseline = representation && !representation->canDraw();
            view->setPlaceholder(isBaseline ? QObject::tr("A baseline has no s to draw from.") : QString());
        });
        QObject::connect(view, &PullView::grabbed, &editor, &LatentEditor::grab);
        QObject::connect(view, &PullView::pulled, &editor, [&editor](QPointF from, QPointF to) {
            editor.pull({pulledPlaceOf(from), pulledPlaceOf(to)});
        });
        ViewUpdater::attach(view, editor, Follows::EachMove, redrawnPicture,
                            [view](const ImageGrid& grid) { view->setGrid(grid); });
        return view;
    }

    void chooseSample(LatentEditor& editor, QWidget* parent, QPoint place, const UseSample& use) const override {
        auto* chooser = new ImageChooser(editor, parent, use);
        chooser->openAt(place);
    }
};

} // namespace

const InputDisplay& inputDisplayOf(const DataInfo& data) {
    static const ImageDisplay images;
    return *inputDisplays.partFor(data, &images);
}

void chooseSample(LatentEditor& editor, QWidget* parent, QPoint place, const UseSample& use) {
    const RunPtr run = editor.selection().run;
    if (run) {
        inputDisplayOf(run->data).chooseSample(editor, parent, place, use);
    }
}

} // namespace disenib
