#include "ui/shared/PreviewPanel.h"

#include "model/data/Pictures.h"
#include "ui/shared/Theme.h"
#include "ui/shared/ViewUpdater.h"
#include "widgets/BarChart.h"
#include "widgets/Card.h"
#include "widgets/ImageGridView.h"

namespace disenib {
namespace {

struct Preview {
    ImageGrid source;
    ImageGrid reconstruction;
    QStringList names;
    QList<double> probabilities;
};

Preview makePreview(const Selection& selection, bool ownOnly) {
    constexpr int side = 168;
    if (ownOnly && selection.source.index >= 0) {
        return {{}, {}, classNames(selection.run->data), QList<double>(selection.representation->classCount)};
    }
    const Model& model = *selection.representation->model;
    const Array p = model.classify(stacked({selection.codes.t}), selection.temperature());
    const Array& x = selection.source.pixels;
    return {{{ownOnly ? toPicture(x, 0, 1).scaledToHeight(side * 2) : picturesOf(x, side).first()}},
            selection.representation->can(Ability::Draw)
                ? ImageGrid{picturesOf(model.reconstruct(stacked({selection.codes.s}), p), side)}
                : ImageGrid(),
            classNames(selection.run->data),
            {p.values<float>().begin(), p.values<float>().end()}};
}

} // namespace

PreviewPanel::PreviewPanel(LatentEditor& editor, Kind kind) {
    const bool ownOnly = kind == Kind::OwnPicture;
    auto* source = new ImageGridView(56);
    auto* reconstruction = new ImageGridView(56);
    auto* bars = new BarChart(tColour);
    auto* layout = new QBoxLayout(kind == Kind::Column ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    layout->setContentsMargins({});
    const auto add = [&](QWidget* view, const char* name, const QString& caption, int stretch) {
        view->setObjectName(name);
        view->setAccessibleName(caption);
        auto* captioned = new QVBoxLayout;
        captioned->setSpacing(1);
        captioned->addWidget(view, 1);
        captioned->addWidget(captionLabel(caption), 0, Qt::AlignHCenter);
        layout->addLayout(captioned, stretch);
    };
    add(source, "source", ownOnly ? tr("prepared image x") : tr("source x"), 3);
    add(reconstruction, "reconstruction", tr("reconstruction"), 3);
    add(bars, "classBars", tr("class: p = D(t)"), kind == Kind::Column ? 2 : 4);
    if (ownOnly) {
        source->setPlaceholder(tr("Your drawing appears here."));
    }
    connect(&editor, &LatentEditor::changed, this, [=, &editor] {
        const RepresentationPtr& now = editor.selection().representation;
        reconstruction->setPlaceholder(now && !now->can(Ability::Draw) ? tr("A baseline has no s to draw from.")
                                       : ownOnly                       ? tr("The model's copy appears here.")
                                                                       : QString());
    });
    ViewUpdater::attach(
        this, editor, Follows::EachMove,
        [ownOnly](const Selection& selection) { return makePreview(selection, ownOnly); },
        [=](const Preview& preview) {
            source->setGrid(preview.source);
            reconstruction->setGrid(preview.reconstruction);
            bars->setBars(preview.names, preview.probabilities);
        });
}

} // namespace disenib
