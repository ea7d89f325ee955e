#include "ui/live/CodeSliders.h"
#include "ui/shared/Controls.h"
#include "ui/shared/Panel.h"
#include "ui/shared/PreviewPanel.h"
#include "widgets/ImageGridView.h"

namespace disenib {
namespace {

constexpr int offeredCount = 12;

std::vector<int> offeredImages(const Selection& selection) {
    const std::vector<int> order = browsingOrder(selection.run->gallery);
    std::vector<int> images(std::min<std::size_t>(offeredCount, order.size()));
    for (std::size_t place = 0; place < images.size(); ++place) {
        images[place] = order[(selection.firstOffered + place) % order.size()];
    }
    return images;
}

// The source's choices and its preview. The pictures are square, so more height would only part them from their
// captions.
struct PictureRow : QWidget {
    explicit PictureRow(LatentEditor& editor) {
        auto* offered = new ImageGridView;
        offered->setObjectName("choices");
        offered->setAccessibleName(QObject::tr("held-out images"));
        offered->makeChoosable();
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(1);
        grid->setHorizontalSpacing(cardSpacing);
        grid->addWidget(offered, 0, 0);
        grid->addWidget(captionLabel(offered->accessibleName()), 1, 0, Qt::AlignHCenter);
        grid->addWidget(new PreviewPanel(editor, PreviewPanel::Kind::Row), 0, 1, 2, 1);
        grid->setColumnStretch(0, 4);
        grid->setColumnStretch(1, 11);
        connect(offered, &ImageGridView::chosen, this, [&editor](int index) {
            editor.setSource(Sample::of(editor.selection().run->gallery, offeredImages(editor.selection())[index]));
        });
        const auto make = [](const Selection& selection) {
            const std::vector<int> images = offeredImages(selection);
            return ImageGrid{.images = picturesOf(selection.run->gallery.inputs.pick(images), 56),
                             .columns = 4,
                             .marked =
                                 static_cast<int>(std::ranges::find(images, selection.source.index) - images.begin())};
        };
        ViewUpdater::attach(this, editor, Follows::Choices, make,
                            [offered](const ImageGrid& made) { offered->setGrid(made); });
    }
    void resizeEvent(QResizeEvent* /*event*/) override {
        setMaximumHeight(width() / 4 + 3 * fontMetrics().height() / 2);
    }
};

QWidget* buildSliders(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    followWording(editor.session(), card,
                  translatable("Live", "Pick an image, then drag: t changes which digit it is, s how it is written."),
                  translatable("Live", "Pick an image, then drag: t changes its class, and s everything else."),
                  [card](const QString& hint) { card->setHint(hint); });
    QCheckBox* blend = makeBlendSwitch(editor);
    blend->setProperty("isDetail", true);
    card->addToHeader(blend);
    QToolButton* others = card->addButton(QObject::tr("Others"), QObject::tr("Offer other held-out images."));
    QToolButton* randomise =
        card->addButton(QObject::tr("Randomise"), QObject::tr("Take t from one random image and s from another."));
    randomise->setObjectName("randomise");
    card->addToHeader(makeResetButton(editor));
    auto* sliders = new QHBoxLayout;
    sliders->setSpacing(14);
    sliders->addWidget(new CodeSliders(editor, "t"), 3);
    sliders->addWidget(new CodeSliders(editor, "s"), 5);
    card->body()->addStretch();
    card->body()->addWidget(new PictureRow(editor), 1);
    card->body()->addLayout(sliders);
    card->body()->addStretch();

    QObject::connect(others, &QToolButton::clicked, card,
                     [&editor] { editor.choose([](Choices& choices) { choices.firstOffered += offeredCount; }); });
    QObject::connect(randomise, &QToolButton::clicked, &editor, &LatentEditor::randomise);
    return nullptr;
}

} // namespace

Panel slidersPanel() {
    return {.name = "try-it",
            .title = translatable("Live", "Try it"),
            .explanation =
                translatable("Live", "The sliders move the picked image's two codes, and R draws the result. R takes "
                                     "class probabilities, so t reaches the picture through the bars."),
            .formula = "x′ = R(s, p),  p = D(t)",
            .needs = Ability::Predict,
            .build = buildSliders};
}

} // namespace disenib
