#include "ui/pictures/SourceViews.h"

#include "model/data/Pictures.h"
#include "ui/panels/Controls.h"
#include "ui/kinds/rows/RowGrids.h"
#include "ui/panels/Theme.h"
#include "widgets/pictures/PullView.h"

namespace disenib {
namespace {

void chooseSource(LatentEditor& editor, QWidget* anchor) {
    chooseImage(editor, anchor, anchor->mapToGlobal(anchor->rect().bottomLeft()),
                [&editor](const Sample& sample) { editor.setSource(sample); });
}

struct Redrawn {
    ImageGrid picture;
    ValueGrid row;
};

Redrawn redraw(const Selection& selection) {
    if (!selection.run->data.hasImages()) {
        return {.row = redrawnRow(selection)};
    }
    if (!selection.representation->canDraw()) {
        return {};
    }
    return {.picture = {picturesOf(selection.representation->draw({selection.codes}), 336)}};
}

} // namespace

QWidget* makeSourcePicture(LatentEditor& editor) {
    auto* view = new ImageGridView(32);
    view->setObjectName("source");
    view->setAccessibleName(QObject::tr("source"));
    view->makeChoosable();
    QObject::connect(view, &ImageGridView::chosen, view, [&editor, view] { chooseSource(editor, view); });
    ViewUpdater::attach(
        view, editor, Follows::Choices,
        [](const Selection& selection) { return ImageGrid{picturesOf(selection.source.pixels, 168)}; },
        [view](const ImageGrid& grid) { view->setGrid(grid); });
    return view;
}

QToolButton* makePickButton(LatentEditor& editor) {
    QToolButton* button = toolButton({}, QObject::tr("Choose another held-out sample as the source."));
    button->setObjectName("choices");
    const Wording nextRow = Wording(translatable("Live", "Pick")).forRows(translatable("Live", "Next row"));
    followWording(editor.session(), button, nextRow, [button](const QString& text) { button->setText(text); });
    QObject::connect(button, &QToolButton::clicked, button, [&editor, button] { chooseSource(editor, button); });
    return button;
}

QWidget* makeRedrawnView(LatentEditor& editor) {
    auto* picture = new PullView;
    auto* row = new ValueTable(sColour);
    picture->setObjectName("reconstruction");
    row->setObjectName("redrawnRow");
    picture->setAccessibleName(QObject::tr("drawn again from t and s"));
    row->setAccessibleName(picture->accessibleName());
    QWidget* both = stackOf({{picture, 1}, {row, 1}});
    row->hide();
    QObject::connect(&editor, &LatentEditor::cleared, both, [=, &editor] {
        picture->setVisible(editor.selection().run->data.hasImages());
        row->setVisible(!editor.selection().run->data.hasImages());
    });
    QObject::connect(&editor, &LatentEditor::changed, both, [=, &editor] {
        const RepresentationPtr& now = editor.selection().representation;
        picture->setPlaceholder(now && !now->canDraw() ? QObject::tr("A baseline has no s to draw from.") : QString());
    });
    QObject::connect(picture, &PullView::grabbed, &editor, &LatentEditor::grab);
    QObject::connect(picture, &PullView::pulled, &editor, [&editor](QPointF from, QPointF to) {
        const auto placeOf = [](QPointF point) {
            return std::array{static_cast<float>(point.x()), static_cast<float>(point.y())};
        };
        editor.pull({placeOf(from), placeOf(to)});
    });
    ViewUpdater::attach(both, editor, Follows::EachMove, redraw, [=](const Redrawn& redrawn) {
        picture->setGrid(redrawn.picture);
        row->setGrid(redrawn.row);
    });
    return both;
}

} // namespace disenib
