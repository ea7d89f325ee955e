#include "ui/pictures/SourceViews.h"

#include "model/data/pictures/Pictures.h"
#include "ui/controls/Controls.h"
#include "ui/kinds/Displays.h"
#include "widgets/pictures/ImageGridView.h"

// Views of the source and of what R makes of its steered codes.

namespace disenib {
namespace {

void chooseSource(LatentEditor& editor, QWidget* anchor) {
    chooseSample(editor, anchor, anchor->mapToGlobal(anchor->rect().bottomLeft()),
                 [&editor](const Sample& sample) { editor.setSource(sample); });
}

ImageGrid sourcePictureOf(const Selection& selection) {
    constexpr int side = 168;
    return {.images = picturesOf(selection.source.pixels, side)};
}

} // namespace

QWidget* makeSourcePicture(LatentEditor& editor) {
    auto* view = new ImageGridView(32);
    view->setObjectName("source");
    view->setAccessibleName(QObject::tr("source"));
    view->makeChoosable();
    QObject::connect(view, &ImageGridView::chosen, view, [&editor, view] { chooseSource(editor, view); });
    ViewUpdater::attach(view, editor, Follows::Choices, sourcePictureOf,
                        [view](const ImageGrid& grid) { view->setGrid(grid); });
    return view;
}

QToolButton* makePickButton(LatentEditor& editor) {
    QToolButton* button = toolButton({}, QObject::tr("Choose another held-out sample as the source."));
    button->setObjectName("choices");
    const Wording label = translatable("Live", "Pick");
    followWording(editor.session(), button, label, [button](const QString& text) { button->setText(text); });
    QObject::connect(button, &QToolButton::clicked, button, [&editor, button] { chooseSource(editor, button); });
    return button;
}

QWidget* makeRedrawnView(LatentEditor& editor) {
    QList<std::pair<QWidget*, int>> views;
    std::vector displays{&inputDisplayOf(DataInfo())};
    for (const auto& [needs, display] : inputDisplays.parts()) {
        displays.push_back(display);
    }
    for (const InputDisplay* display : displays) {
        QWidget* view = display->makeRedrawnView(editor);
        view->setAccessibleName(QObject::tr("drawn again from t and s"));
        views.append({view, 1});
        if (display != displays.front()) { // until a run is open
            view->hide();
        }
        QObject::connect(&editor, &LatentEditor::cleared, view,
                         [=, &editor] { view->setVisible(display == &inputDisplayOf(editor.selection().run->data)); });
    }
    return stackOf(views);
}

} // namespace disenib
