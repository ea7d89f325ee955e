#include "model/live/AttackedImage.h"
#include "ui/claims/ClaimPanels.h"
#include "ui/controls/ViewUpdater.h"
#include "ui/panels/CodeMap.h"

// The map of t, with an arrow for what the attack does to the source.

namespace disenib {
namespace {

struct MoveUnderAttack {
    CodeMap::Content content;
    Vector before; // t; empty until there is a model
    Vector after;
};

// `content` is that of the last call, and is computed again only for another model. It runs on a worker.
MoveUnderAttack moveUnderAttack(const Selection& selection, CodeMap::Content& content) {
    if (selection.representation != content.selection.representation) {
        const Selection withUsualChoices{{}, selection.run, selection.representation};
        content = CodeMap::compute(withUsualChoices, "t", content);
    }
    return {content, selection.own.t, attackImage(selection).t};
}

void showMoveUnderAttack(CodeMap& map, const MoveUnderAttack& move) {
    if (move.content.selection.representation != map.content().selection.representation) {
        map.setContent(move.content);
    }
    if (move.before.empty()) {
        map.setArrow(std::nullopt);
    } else {
        map.setArrow(QLineF(map.placeOf(move.before), map.placeOf(move.after)));
    }
}

QWidget* buildAttackMap(Card* card, const PanelContext& context) {
    auto* map = new CodeMap("t");
    map->setObjectName("attackMap");
    card->body()->addWidget(map, 1);
    QObject::connect(map, &CodeMap::sampleChosen, &context.state.editor, &LatentEditor::setSource);
    const auto content = std::make_shared<CodeMap::Content>(); // only the updater's jobs use it
    const auto make = [content](const Selection& selection) { return moveUnderAttack(selection, *content); };
    const auto show = [map](const MoveUnderAttack& move) { showMoveUnderAttack(*map, move); };
    ViewUpdater::attach(card, context.state.editor, Follows::Choices, make, show);
    return map;
}

} // namespace

Panel attackMapPanel() {
    return {.name = "attack-map",
            .title = translatable("Claims", "Where t moves"),
            .hint = translatable("Claims", "From the source to the attacked image."),
            .explanation = translatable(
                "Claims", "A small change to the image can carry its t all the way to another class's cluster."),
            .formula = "E_t(x) → E_t(x′)",
            .needs = Needs::ImageClasses,
            .build = buildAttackMap};
}

} // namespace disenib
