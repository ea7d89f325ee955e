#include "ui/shared/Controls.h"
#include "ui/shared/GridPanel.h"

namespace disenib {

Panel mistakesPanel();

namespace {

void addPairChoices(Card* card, ImageGridView* view, AppState& state) {
    QToolButton* pickA = card->addButton(QObject::tr("Pick A"), QObject::tr("A is the source on every page."));
    QToolButton* pickB = card->addButton(QObject::tr("Pick B"), QObject::tr("B is for swaps and morphs."));
    const auto pick = [&editor = state.editor, card](bool isSource) {
        chooseImage(editor, card, card->mapToGlobal(card->rect().bottomLeft()),
                    [&editor, isSource](const Sample& sample) {
                        isSource ? editor.setSource(sample)
                                 : editor.choose([&](Choices& choices) { choices.partner = sample; });
                    });
    };
    pickB->setObjectName("pickB");
    view->makeChoosable();
    QObject::connect(pickA, &QToolButton::clicked, card, [pick] { pick(true); });
    QObject::connect(pickB, &QToolButton::clicked, card, [pick] { pick(false); });
    QObject::connect(view, &ImageGridView::chosen, card,
                     [pick](int index) { pick(index % 2 == 0); }); // the one that gives its s
}

void addDrawAgain(Card* card, ImageGridView* /*view*/, AppState& state) {
    card->addToHeader(makeClassPager(state.editor));
    QObject::connect(card->addButton(QObject::tr("Draw again"), QObject::tr("Draw other styles.")),
                     &QToolButton::clicked, card,
                     [&state] { state.editor.choose([](Choices& choices) { ++choices.styleSeed; }); });
}

Figure animated(QList<Frame> (*frames)(const Selection&)) {
    return {.animation = [frames](const Engine&, const Selection& selection, const Progress&) {
        return frames(selection);
    }};
}

} // namespace

Page experimentsPage() {
    const Panel swap = gridPanel(
        {.name = "swap",
         .title = translatable("Experiments", "Swap"),
         .hint = translatable("Experiments", "The style of one image, and the class of the other."),
         .explanation =
             translatable("Experiments",
                          "Two images trade their codes: each result has the style of one and the class of the other."),
         .formula = "R(s_A, D(t_B)),  R(s_B, D(t_A))"},
        translatable("Figures", "the source and the partner, with their codes swapped"), swapImages, Follows::Choices,
        addPairChoices);
    const Panel morph = gridPanel(
        {.name = "morph",
         .title = translatable("Experiments", "Morph"),
         .hint = translatable("Experiments", "With s alone the class should stay, and with t alone the style."),
         .explanation = translatable("Experiments", "The codes move in a straight line from one image to the other."),
         .formula = "z = (1 − α)·z_A + α·z_B",
         .figure = animated(morphFrames)},
        translatable("Figures", "from the source to the partner"), morphImages, Follows::Choices,
        [](Card* card, ImageGridView*, AppState& state) { card->addToHeader(makeBlendSwitch(state.editor)); });
    const Panel styles = gridPanel(
        {.name = "random-styles",
         .title = translatable("Experiments", "Random styles"),
         .hint = translatable("Experiments", "Each row is a style that no image has."),
         .explanation = translatable("Experiments", "Each row is a new s, drawn at random like those of real images."),
         .formula = "s ~ N(μ, Σ)",
         .isDetail = true},
        translatable("Figures", "new styles in every class"), randomStylesImages, Follows::Choices, addDrawAgain);
    const Panel traversal = gridPanel(
        {.name = "traversal",
         .title = translatable("Experiments", "Traversal"),
         .hint = translatable("Experiments", "Each row moves A along one direction, over the data's range."),
         .explanation =
             translatable("Experiments", "Each row moves one direction of a code, and leaves the rest alone."),
         .formula = "z + α·v",
         .figure = animated(traversalFrames)},
        translatable("Figures", "the source, moved along each direction"), traversalImages, Follows::Steering);
    return {
        .name = "experiments",
        .title = translatable("Pages", "Experiments"),
        .groups = {{9, {{swap, 8}, {morph, 10}, {styles, 11}}}, {9, {{traversal, 1}}}, {8, {{mistakesPanel(), 1}}}}};
}

} // namespace disenib
