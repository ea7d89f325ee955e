#include "ui/live/TrainingPlot.h"
#include "ui/shared/Controls.h"
#include "ui/shared/GridPanel.h"

namespace disenib {

Panel modelPanel();
Panel metricsPanel();
Panel slidersPanel();

namespace {

// `panel`, with a plot of the run's history that is redrawn only while it is visible.
Panel withHistory(Panel panel, TrainingPlot::Kind kind, const Text& description) {
    panel.figure = {panel.name, description, [kind, title = panel.title](const Selection& selection) {
                        auto plot = std::make_unique<TrainingPlot>(kind, shown(title));
                        plot->showRun(*selection.run);
                        return plot;
                    }};
    panel.build = [kind](Card* card, const PanelContext& context) {
        const Session& session = context.state.session;
        auto* plot = new TrainingPlot(kind, card->accessibleName());
        plot->setObjectName(card->key() + "Plot");
        plot->setMinimumSize(200, 84);
        card->body()->addWidget(plot, 1);
        redrawOn(&session, &Session::changed, plot, 40, [&session, plot] {
            if (session.run()) {
                plot->showRun(*session.run());
                plot->setCursorAt(session.isLive() ? std::nullopt : std::optional<double>(session.viewedState()->step));
                plot->replot();
            }
        });
        return plot;
    };
    return panel;
}

Panel informationPanel() {
    return withHistory(
        {.name = "information",
         .title = translatable("Live", "What t holds"),
         .hint = translatable("Live", "Both curves should meet H(Y): all of the class, and nothing else."),
         .explanation = translatable(
             "Live", "I(T;Y) is what t tells of the class, and I(X;T) all that it tells of the image. H(Y) is all "
                     "there is to know of the class. Where the three meet, t holds the class and nothing else."),
         .formula = "I(T;Y) ≥ H(Y) + mean log D(y|t)\nI(X;T) ≈ mean log [q(t|x) / mean_x′ q(t|x′)]"},
        TrainingPlot::Kind::Information, translatable("Figures", "I(T;Y) and I(X;T) over training"));
}

Panel leakPanel() {
    return withHistory(
        {.name = "leak",
         .title = translatable("Live", "What s and t share: I(S;T)"),
         .hint = translatable("Live", "Lower is better. Trust the audit: the encoders learn to fool the critic."),
         .explanation = translatable(
             "Live",
             "How much s and t have in common. The critic's estimate is what training pushes down, so it reads low. "
             "The audit is a separate probe that tries to name t's prediction C from s, and is a true lower bound."),
         .formula = "I(S;T) ≈ mean W(s, t)\nI(S;T) ≥ H(C) + mean log P(c|s)",
         .needs = Ability::Draw},
        TrainingPlot::Kind::Leak, translatable("Figures", "I(S;T) over training"));
}

Panel errorPanel() {
    return withHistory(
        {.name = "error",
         .title = translatable("Live", "Reconstruction error"),
         .hint = translatable("Live", "It falls as s learns the style."),
         .explanation = translatable(
             "Live",
             "How far the redrawn image is from the real one. Keeping the class out of s costs a little of it."),
         .formula = "mean (R(s, y) − x)²",
         .needs = Ability::Draw,
         .isDetail = true},
        TrainingPlot::Kind::Error, translatable("Figures", "reconstruction error over training"));
}

void addRowChoices(Card* card, ImageGridView* view, AppState& state) {
    LatentEditor& editor = state.editor;
    card->addToHeader(makeClassPager(editor));
    QObject::connect(card->addButton(QObject::tr("Other rows"), QObject::tr("Take s from other held-out images.")),
                     &QToolButton::clicked, &editor, &LatentEditor::drawSwapRows);
    view->makeChoosable();
    QObject::connect(view, &ImageGridView::chosen, view, [&editor, view](int index) {
        chooseImage(editor, view, view->mapToGlobal(view->cellRect(index).bottomRight()),
                    [&editor, row = index / view->grid().columns](const Sample& sample) {
                        editor.choose([&](Choices& choices) { choices.swapRows.at(row) = sample; });
                    });
    });
}

Panel swapGridPanel() {
    return gridPanel(
        {.name = "swap-grid",
         .title = translatable("Live", "Swap grid"),
         .hint = translatable("Live",
                              "Each row should keep its style, and each column its class. Click a row to replace it."),
         .explanation =
             translatable("Live", "Each row takes s from the image on its left, and draws it with every class. If "
                                  "s still holds the class, the rows keep showing the original instead."),
         .formula = "R(E_s(x), y)"},
        translatable("Figures", "five styles in every class"), swapGridImages, Follows::Choices, addRowChoices);
}

} // namespace

Page livePage() {
    return {.name = "live",
            .title = translatable("Pages", "Live"),
            .groups = {{26, {{modelPanel(), 1}, {metricsPanel(), 0}}},
                       {45, {{informationPanel(), 6}, {leakPanel(), 6}, {errorPanel(), 5}}},
                       {55, {{slidersPanel(), 7}, {swapGridPanel(), 5}}}}};
}

} // namespace disenib
