#include "ui/shared/PreviewPanel.h"

#include "model/data/Pictures.h"
#include "ui/shared/Controls.h"
#include "ui/shared/Formats.h"
#include "ui/shared/Theme.h"
#include "ui/shared/ViewUpdater.h"
#include "widgets/BarChart.h"
#include "widgets/ImageGridView.h"

#include <QGridLayout>

namespace disenib {
namespace {

struct Preview {
    ImageGrid source;
    ImageGrid reconstruction;
    QStringList names;
    QList<double> shares;
};

Preview makePreview(const Selection& selection) {
    const Representation& representation = *selection.representation;
    return {{picturesOf(selection.source.pixels, 168)},
            representation.can(Ability::Draw) ? ImageGrid{picturesOf(representation.draw({selection.codes}), 336)}
                                              : ImageGrid(),
            classNames(selection.run->data),
            {selection.codes.y.begin(), selection.codes.y.end()}};
}

} // namespace

PreviewPanel::PreviewPanel(LatentEditor& editor, Kind kind) {
    auto* source = new ImageGridView(32);
    auto* reconstruction = new ImageGridView(32);
    auto* bars = new BarChart(tColour);
    QToolButton* pick = toolButton(tr("Pick an image"), tr("Choose another held-out image as the source."));
    pick->setObjectName("choices");
    const auto name = [](QWidget* view, const char* key, const QString& words) {
        view->setObjectName(key);
        view->setAccessibleName(words);
    };
    name(source, "source", tr("source"));
    name(reconstruction, "reconstruction", tr("redrawn from t and s"));
    name(bars, "classBars", tr("class"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    const bool isLarge = kind == Kind::Large;
    QLabel* arrow = captionLabel("→");
    grid->addWidget(source, 0, 0);
    grid->addWidget(pick, 1, 0, Qt::AlignHCenter);
    grid->addWidget(arrow, 0, 1);
    grid->addWidget(reconstruction, 0, 2, isLarge ? 3 : 1, 1);
    grid->addWidget(captionLabel(reconstruction->accessibleName()), isLarge ? 3 : 1, 2, Qt::AlignHCenter);
    grid->addWidget(bars, 2, 0, isLarge ? 2 : 1, isLarge ? 1 : 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, isLarge ? 2 : 1);
    grid->setRowStretch(0, 5);
    grid->setRowStretch(2, isLarge ? 4 : 0);
    bars->setVisible(isLarge);

    const auto choose = [&editor, pick] {
        chooseImage(editor, pick, pick->mapToGlobal(pick->rect().bottomLeft()),
                    [&editor](const Sample& sample) { editor.setSource(sample); });
    };
    source->makeChoosable();
    connect(source, &ImageGridView::chosen, this, choose);
    connect(pick, &QToolButton::clicked, this, choose);
    connect(&editor, &LatentEditor::changed, this, [=, &editor] {
        const RepresentationPtr& now = editor.selection().representation;
        reconstruction->setPlaceholder(now && !now->can(Ability::Draw) ? tr("A baseline has no s to draw from.")
                                                                       : QString());
    });
    ViewUpdater::attach(this, editor, Follows::EachMove, makePreview, [=](const Preview& preview) {
        source->setGrid(preview.source);
        reconstruction->setGrid(preview.reconstruction);
        bars->setBars(preview.names, preview.shares);
    });
}

} // namespace disenib
