#include "ui/controls/Controls.h"
#include "ui/live/FlowView.h"
#include "ui/live/LivePanels.h"

// The Live page's main panel, with the objective in its header.

namespace disenib {
namespace {

QWidget* buildFlow(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    QToolButton* randomise =
        toolButton(QObject::tr("Randomise"), QObject::tr("Take t from one random sample and s from another."));
    randomise->setObjectName("randomise");
    randomise->setProperty("isDetail", true);
    QObject::connect(randomise, &QToolButton::clicked, &editor, &LatentEditor::randomise);
    card->addToHeader(optionalInLessons(makeTermSwitches(context)));
    card->addToHeader(optionalInLessons(randomise));
    card->addToHeader(optionalInLessons(makeResetButton(editor)));
    card->body()->addWidget(new FlowView(context.state), 1);
    return card;
}

} // namespace

Panel flowPanel() {
    return {
        .name = "try-it",
        .title = translatable("Live", "One image, two codes"),
        .explanation = translatable(
            "Live",
            "The model boils the input down to two codes, t and s, and draws it again from them. Click a network to "
            "see what it does.\n"
            "Each point on a map is a held-out sample, in the colour of its class. Training should shrink t to one "
            "point for each class, and mix the colours in s.\n"
            "Each term of the objective is a switch. The rings on the map of t are its noise, of one standard "
            "deviation. Only what survives that noise counts in I(X;T).\n"
            "To steer the picture, move a slider, drag the ring on a map, or pull a stroke. Ctrl+Z undoes a pull."),
        .build = buildFlow};
}

} // namespace disenib
