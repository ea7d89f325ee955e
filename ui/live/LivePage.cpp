#include "model/live/Recordings.h"
#include "ui/live/TrainingPlot.h"
#include "ui/shared/Controls.h"
#include "ui/shared/GridPanel.h"
#include "ui/shared/Summary.h"
#include "ui/shared/Theme.h"

namespace disenib {

Panel modelPanel();
Panel metricsPanel();
Panel slidersPanel();
Panel swapTablePanel();

namespace {

// The run that differs from `run` only in having Independence off: one that the user has trained, or the recorded one.
const Run* twinOf(const Run& run, const AppState& state) {
    for (const std::vector<RunPtr>* twins : {&state.runs.twins(), &recordedTwins()}) {
        Settings settings = run.plan.initial();
        if (const Run* twin = twins->empty() ? nullptr : twins->back().get();
            twin != nullptr && settings.independenceWeight > 0) {
            settings.independenceWeight = 0;
            settings.seed = twin->plan.initial().seed;
            settings.threads = twin->plan.initial().threads;
            if (settings == twin->plan.initial() && run.data.fingerprint == twin->data.fingerprint) {
                return twin;
            }
        }
    }
    return nullptr;
}

// `panel`, with a plot of the run's history that is redrawn only while it is visible.
Panel withHistory(Panel panel, TrainingPlot::Kind kind, const Text& description) {
    panel.figure = {panel.name, description, [kind, title = panel.title](const Selection& selection) {
                        auto plot = std::make_unique<TrainingPlot>(kind, title.of(&selection.run->data));
                        plot->showRun(*selection.run);
                        return plot;
                    }};
    panel.build = [kind](Card* card, const PanelContext& context) {
        const Session& session = context.state.session;
        auto* plot = new TrainingPlot(kind, card->accessibleName());
        plot->setObjectName(card->key() + "Plot");
        plot->setMinimumSize(150, 84);
        card->body()->addWidget(plot, 1);
        redrawOn(&session, &Session::changed, plot, 40, [&session, &state = context.state, plot] {
            if (session.run()) {
                plot->showRun(*session.run(), twinOf(*session.run(), state));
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
         .hint = Wording(translatable("Live", "The closer to the dashed line, the better."))
                     .forRows(translatable("Live", "I(T;Y) cannot pass the dashed line."))
                     .forNumber(translatable("Live", "I(T;Y) is a lower bound, from ranks.")),
         .explanation = translatable(
             "Live", "I(T;Y) is what t tells of the class, and I(X;T) all that it tells of the image. H(Y) is all "
                     "there is to know of the class. Where the three meet, t holds the class and nothing else."),
         .formula = "I(T;Y) ≥ H(Y) + mean log D(y|t)\nI(X;T) ≈ mean log [q(t|x) / mean_x′ q(t|x′)]"},
        TrainingPlot::Kind::Information, translatable("Figures", "I(T;Y) and I(X;T) over training"));
}

Panel leakPanel() {
    return withHistory(
        {.name = "leak",
         .title = translatable("Live", "I(S;T)"),
         .hint = Wording(translatable("Live", "The critic looks before the class map, and misses much."))
                     .forRows(translatable("Live", "The critic reads low, as s learns to fool it."))
                     .forNumber(translatable("Live", "The critic reads low, as s learns to fool it.")),
         .explanation = translatable(
             "Live",
             "How much of the class is left in the s on the screen, at least. During training a quick probe finds only "
             "a part of it. When the run ends, the full audit gives the last point. The critic sees the code before "
             "the class map, and reads low because the encoder learns to fool it. Where s needs noise, the dashed "
             "curve is the noisy s that is "
             "exported. The twin is the same run without Independence; unless you have trained one, it is recorded."),
         .formula = "I(S;T) ≈ I(S;Y) ≥ H(Y) + mean log P(y|s)",
         .needs = Needs::S},
        TrainingPlot::Kind::Leak, translatable("Figures", "I(S;T) over training"));
}

Panel errorPanel() {
    return withHistory(
        {
            .name = "error",
            .title = translatable("Live", "Reconstruction error"),
            .hint = translatable("Live", "It falls as s learns the rest."),
            .explanation = translatable(
                "Live",
                "How far the redrawn image is from the real one. Keeping the class out of s costs a little of it."),
            .formula = "mean (R(s, y) − x)²",
            .needs = Needs::S,
        },
        TrainingPlot::Kind::Error, translatable("Figures", "reconstruction error over training"));
}

QLabel* makeSwapRate(const Session& session) {
    QLabel* rate = plainLabel();
    rate->setObjectName("swapRate");
    rate->setProperty("explains", true);
    rate->setStyleSheet(headingStyleOf("s"));
    rate->setToolTip(plainTip(shown(findMetric(&Metrics::swapAccuracy).explanation)));
    QObject::connect(&session, &Session::changed, rate, [&session, rate] {
        const double share = viewedMetrics(session).value_or(ViewedMetrics()).metrics.swapAccuracy;
        rate->setText(std::isnan(share) ? QString() : QObject::tr("%1 work").arg(formatValue(share, Unit::Share)));
    });
    return rate;
}

void addRowChoices(Card* card, ImageGridView* view, AppState& state) {
    LatentEditor& editor = state.editor;
    card->addToHeader(makeSwapRate(state.session));
    card->addToHeader(makeClassPager(editor));
    QToolButton* others = card->addButton(QObject::tr("Other rows"), QObject::tr("Take s from other held-out images."));
    others->setProperty("isDetail", true);
    QObject::connect(others, &QToolButton::clicked, &editor, &LatentEditor::drawSwapRows);
    view->makeChoosable();
    QObject::connect(view, &ImageGridView::chosen, view, [&editor, view](int index) {
        chooseImage(editor, view, view->mapToGlobal(view->cellRect(index).bottomRight()),
                    [&editor, row = index / view->grid().columns](const Sample& sample) {
                        row == 0 ? editor.setSource(sample)
                                 : editor.choose([&](Choices& choices) { choices.swapRows.at(row) = sample; });
                    });
    });
}

Panel swapGridPanel() {
    return gridPanel(
        {.name = "swap-grid",
         .title = Wording(translatable("Live", "Any style draws any class"))
                      .forDigits(translatable("Live", "Any hand writes any digit"))
                      .forNumber(translatable("Live", "Any style with any %1")),
         .hint =
             Wording(translatable("Live", "Each row should keep its style, and each column its class."))
                 .forNumber(translatable("Live", "The columns are quantiles of %1. Each row should keep all else.")),
         .explanation = translatable(
             "Live", "Each row takes s from the image on its left, and draws it with every class. The first follows "
                     "the sliders. If s still holds the class, the pictures break up. Click a row to replace it."),
         .formula = "R(E_s(x), y)"},
        translatable("Figures", "five styles in every class"), swapGridImages, Follows::Steering, addRowChoices);
}

} // namespace

Page livePage() {
    return {
        .name = "live",
        .title = translatable("Pages", "Live"),
        .groups = {{slidersPanel(), 37},
                   {63,
                    {{swapGridPanel(), 6}, {swapTablePanel(), 6}, {6, {{informationPanel(), 1}, {leakPanel(), 1}}}}}},
        .drawerTitle = translatable("Pages", "Model and settings"),
        .drawer = {modelPanel(), metricsPanel(), errorPanel()},
        .makeRoom = {"try-it"}};
}

} // namespace disenib
