#include "ui/controls/Controls.h"
#include "ui/kinds/Displays.h"
#include "ui/latents/LatentsPanels.h"
#include "ui/panels/Panel.h"
#include "ui/pictures/PathGrids.h"

// The grids of pictures on the Latents page.
namespace disenib {
namespace {

void choosePartner(LatentEditor& editor, QWidget* anchor) {
    const QPoint place = anchor->mapToGlobal(anchor->rect().bottomLeft());
    chooseSample(editor, anchor, place, [&editor](const Sample& sample) {
        editor.choose([&](Choices& choices) { choices.partner = sample; });
    });
}

void addPartnerChoice(Card* card, ImageGridView* /*view*/, AppState& state) {
    QToolButton* pick = card->addButton(QObject::tr("Pick B"),
                                        QObject::tr("A is the source, and B the other image of swaps and morphs."));
    pick->setObjectName("pickB");
    QObject::connect(pick, &QToolButton::clicked, card, [&state, pick] { choosePartner(state.editor, pick); });
}

void addDrawAgain(Card* card, ImageGridView* /*view*/, AppState& state) {
    card->addToHeader(makeClassPager(state.editor));
    QToolButton* again = card->addButton(QObject::tr("Draw again"), QObject::tr("Draw other styles."));
    QObject::connect(again, &QToolButton::clicked, card,
                     [&state] { state.editor.choose([](Choices& choices) { ++choices.styleSeed; }); });
}

Figure animated(QList<Frame> (*frames)(const Selection&)) {
    Figure figure;
    figure.animation = [frames](const Engine&, const Selection& selection, const Progress&) {
        return frames(selection);
    };
    return figure;
}

} // namespace

Panel swapPanel() {
    return gridPanel(
        {.name = "swap",
         .title = translatable("Latents", "Swap"),
         .hint = translatable("Latents", "The style of one image, and the class of the other."),
         .explanation = translatable(
             "Latents", "Two images trade their codes: each result has the style of one and the class of the other."),
         .formula = "R(s_A, D(t_B)),  R(s_B, D(t_A))"},
        translatable("Figures", "the source and the partner, with their codes swapped"), swapImages, Follows::Choices,
        addPartnerChoice);
}

Panel morphPanel() {
    return gridPanel(
        {.name = "morph",
         .title = translatable("Latents", "Morph"),
         .hint = translatable("Latents", "From the source to another image."),
         .explanation = translatable("Latents", "The codes move in a straight line from one image to the other. With s "
                                                "alone the class should stay, and with t alone the style."),
         .formula = "z = (1 − α)·z_A + α·z_B",
         .figure = animated(morphFrames)},
        translatable("Figures", "from the source to the partner"), morphImages, Follows::Choices, addPartnerChoice);
}

Panel randomStylesPanel() {
    return gridPanel(
        {.name = "random-styles",
         .title = translatable("Latents", "Random styles"),
         .hint = translatable("Latents", "Each row is a style that no image has."),
         .explanation = translatable("Latents", "Each row is a new s, drawn at random like those of real images."),
         .formula = "s ~ N(μ, Σ)"},
        translatable("Figures", "new styles in every class"), randomStylesImages, Follows::Choices, addDrawAgain);
}

Panel traversalPanel() {
    return gridPanel(
        {.name = "traversal",
         .title = translatable("Latents", "Traversal"),
         .hint = translatable("Latents", "Each row moves one slider from end to end."),
         .explanation = translatable("Latents", "Each row moves one direction of a code, and leaves the rest alone."),
         .formula = "z + α·v",
         .figure = animated(traversalFrames)},
        translatable("Figures", "the source, moved along each direction"), traversalImages, Follows::Steering);
}

} // namespace disenib
