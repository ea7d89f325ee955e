#include "ui/PreviewPanel.h"

#include "ui/Refresher.h"
#include "ui/Theme.h"
#include "widgets/BarChart.h"
#include "widgets/Card.h"
#include "widgets/ImageGrid.h"

namespace disenib {
namespace {

struct Preview {
    Sheet source;
    Sheet reconstruction;
    QStringList names;
    QList<double> probabilities;
};

Preview makePreview(const Selection& selection, bool ownOnly) {
    constexpr int side = 168;
    if (ownOnly && selection.source.index >= 0) {
        return {{}, {}, classNames(selection.run->data), QList<double>(selection.scene->classCount)};
    }
    const Model& model = *selection.scene->model;
    const Array p = model.classify(stacked({selection.codes.t}), selection.temperature());
    const Array& x = selection.source.pixels;
    return {{{ownOnly ? toPicture(x, 0, 1).scaledToHeight(side * 2) : picturesOf(x, side).first()}},
            selection.scene->hasS() ? Sheet{picturesOf(model.reconstruct(stacked({selection.codes.s}), p), side)}
                                    : Sheet(),
            classNames(selection.run->data),
            {p.values<float>().begin(), p.values<float>().end()}};
}

} // namespace

PreviewPanel::PreviewPanel(Workbench& workbench, Kind kind) {
    const bool ownOnly = kind == Kind::OwnPicture;
    auto* source = new ImageGrid(56);
    auto* reconstruction = new ImageGrid(56);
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
    connect(&workbench, &Workbench::cleared, this, [=, &workbench] {
        const bool hasS = workbench.selection().run->plan.initial().has(Needs::S);
        reconstruction->setPlaceholder(!hasS     ? tr("A baseline has no s to draw from.")
                                       : ownOnly ? tr("The model's copy appears here.")
                                                 : QString());
    });
    Refresher::attach(
        this, workbench, Follows::EachMove,
        [ownOnly](const Selection& selection) { return makePreview(selection, ownOnly); },
        [=](const Preview& preview) {
            source->setSheet(preview.source);
            reconstruction->setSheet(preview.reconstruction);
            bars->setBars(preview.names, preview.probabilities);
        });
}

} // namespace disenib
