#include "ui/panels/Panel.h"

#include "model/storage/Messages.h"
#include "ui/controls/Controls.h"
#include "ui/saving/Saving.h"
#include "ui/words/Glossary.h"

// Builds a card from a panel's declaration.
namespace disenib {
namespace {

void addHintWithTerms(Card* card, const Session& session, const Wording& hint) {
    auto* label = new TermLabel;
    label->setWordWrap(true);
    label->setProperty("explains", true);
    label->setForegroundRole(QPalette::PlaceholderText);
    followWording(session, label, hint, [label](const QString& text) { label->setWords(text); });
    card->body()->addWidget(label);
}

void wantOnlyFor(Needs needs, Card* card, const LatentEditor& editor) {
    card->setWanted(DataInfo().has(needs)); // until a run is open
    QObject::connect(&editor, &LatentEditor::cleared, card,
                     [=, &editor] { card->setWanted(editor.selection().run->data.has(needs)); });
}

void coverIfMethodLacks(Needs needs, Card* card, const Selection& selection) {
    if (!selection.representation) {
        return;
    }
    if (isMet(needs, Needs::S, selection.representation->canDraw())) {
        card->setUnavailable({});
    } else {
        card->setUnavailable(shown(whyNoS(selection.run->plan.initial().method)));
    }
}

void keepZoom(Plot* plot, AppState& state, const QString& panelName) {
    const QString key = panelName + "/zoom/" + QString::number(inUnits(1)); // a zoom means nothing in another unit
    remember(state, key, plot, "zoom", &Plot::zoomChanged);
    QObject::connect(&state.session, &Session::runReplaced, plot, &Plot::resetZoom);
}

} // namespace

Card* Panel::makeCard(const PanelContext& context) const {
    const Session& session = context.state.session;
    const LatentEditor& editor = context.state.editor;
    auto* card = new Card({});
    card->setObjectName(name);
    followWording(session, card, title, [card](const QString& text) { card->setTitle(text); });
    if (needs != Needs::Nothing) {
        wantOnlyFor(needs, card, editor);
    }
    card->makePanel(name, shown(explanation), formula);
    if (hintLinksTerms) {
        addHintWithTerms(card, session, hint);
    } else if (!hint.plain.isEmpty()) {
        followWording(session, card, hint, [card](const QString& text) { card->setHint(text); });
    }

    QWidget* view = build(card, context);
    if (view != nullptr) {
        addSaveMenu(card, context.state, figure, view);
    }
    if (auto* plot = qobject_cast<Plot*>(view)) {
        keepZoom(plot, context.state, name);
    }
    QObject::connect(&editor, &LatentEditor::changed, card,
                     [&editor, card, needs = needs] { coverIfMethodLacks(needs, card, editor.selection()); });
    return card;
}

std::vector<Panel> PagePart::panels() const {
    std::vector<Panel> all;
    if (panel) {
        all.push_back(*panel);
    }
    for (const PagePart& part : parts) {
        const std::vector<Panel> inner = part.panels();
        all.insert(all.end(), inner.begin(), inner.end());
    }
    return all;
}

ImageGridView* addGridView(Card* card, const QString& name, int stretch) {
    auto* view = new ImageGridView;
    view->setObjectName(name);
    view->setAccessibleName(card->accessibleName());
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->body()->addWidget(view, stretch);
    return view;
}

Panel gridPanel(Panel panel, const Text& description, ImageGrid (*grid)(const Selection&), Follows follows,
                const std::function<void(Card*, ImageGridView*, AppState&)>& addControls) {
    // Every grid is drawn from s, so that is added to what the panel asks for.
    panel.needs = panel.needs == Needs::ImageClasses ? Needs::ImageClassesAndS : Needs::ImagesAndS;
    panel.figure.name = panel.name;
    panel.figure.description = description;
    panel.figure.grid = grid;
    panel.build = [=](Card* card, const PanelContext& context) {
        ImageGridView* view = addGridView(card, card->key());
        if (addControls) {
            addControls(card, view, context.state);
        }
        ViewUpdater::attach(card, context.state.editor, follows, grid,
                            [view](const ImageGrid& made) { view->setGrid(made); });
        return view;
    };
    return panel;
}

} // namespace disenib
