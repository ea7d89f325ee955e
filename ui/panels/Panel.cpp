#include "ui/panels/Panel.h"

#include "model/runs/Messages.h"
#include "ui/panels/Controls.h"
#include "ui/saving/SaveMenu.h"

namespace disenib {

Card* Panel::makeCard(const PanelContext& context) const {
    auto* card = new Card({});
    LatentEditor& editor = context.state.editor;
    card->setObjectName(name);

    followWording(context.state.session, card, title, [card](const QString& text) { card->setTitle(text); });
    if (!hint.plain.isEmpty()) {
        followWording(context.state.session, card, hint, [card](const QString& text) { card->setHint(text); });
    }
    if (needs != Needs::Nothing) {
        card->setWanted(DataInfo().has(needs));
        QObject::connect(&editor, &LatentEditor::cleared, card,
                         [&editor, card, needs = needs] { card->setWanted(editor.selection().run->data.has(needs)); });
    }
    card->makePanel(name, shown(explanation), formula);
    if (QWidget* view = build(card, context)) {
        addSaveMenu(card, context.state, figure, view);
        if (auto* plot = qobject_cast<Plot*>(view)) { // a zoom means nothing in another unit
            remember(context.state, name + "/zoom/" + QString::number(inUnits(1)), plot, "zoom", &Plot::zoomChanged);
            QObject::connect(&context.state.session, &Session::runReplaced, plot, &Plot::resetZoom);
        }
    }
    QObject::connect(&editor, &LatentEditor::changed, card, [&editor, card, needs = needs] {
        if (const Selection& now = editor.selection(); now.representation) {
            card->setUnavailable(isMet(needs, Needs::S, now.representation->canDraw())
                                     ? QString()
                                     : shown(whyNoS(now.run->plan.initial().method)));
        }
    });
    return card;
}

std::vector<Panel> PagePart::panels() const {
    std::vector<Panel> all = panel ? std::vector{*panel} : std::vector<Panel>();
    for (const PagePart& part : parts) {
        std::ranges::copy(part.panels(), std::back_inserter(all));
    }
    return all;
}

} // namespace disenib
