#include "ui/controls/Controls.h"
#include "ui/latents/LatentsPanels.h"
#include "ui/pictures/SourceViews.h"

// The layout of the Latents page, and its panel of the source.

namespace disenib {
namespace {

QWidget* buildSource(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    QWidget* source = stackOf({{makeSourcePicture(editor), 1}, {captionLabel("→"), 0}}, Qt::Horizontal);
    showOnlyFor(Needs::Images, editor, source);
    card->body()->addWidget(stackOf({{source, 1}, {makeRedrawnView(editor), 1}}, Qt::Horizontal), 1);
    card->addToHeader(makePickButton(editor));
    card->addToHeader(makeResetButton(editor));
    return card;
}

Panel sourcePanel() {
    return {.name = "source",
            .title = translatable("Latents", "Source"),
            .hint = translatable("Latents", "Click a point on a map, or drag its ring."),
            .explanation =
                translatable("Latents", "The picked sample, and what R draws from its codes as you move them."),
            .formula = "x′ = R(s, D(t))",
            .build = buildSource};
}

} // namespace

Page latentsPage() {
    const PagePart rightColumn(5, {{sourcePanel(), 2}, {attributesPanel(), 0}, {mistakesPanel(), 4}});
    return {.name = "latents",
            .title = translatable("Pages", "Latents"),
            .groups = {{mapPanel("t"), 6}, {mapPanel("s"), 6}, rightColumn},
            .drawerTitle = translatable("Pages", "Map options, and more"),
            .drawer = {mapOptionsPanel(), traversalPanel(), morphPanel(), swapPanel(), randomStylesPanel()},
            .makeRoom = {"source", "factors", "confusion"}};
}

} // namespace disenib
