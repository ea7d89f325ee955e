#include "model/live/Recordings.h"
#include "ui/live/TrainingPlot.h"
#include "ui/panels/Controls.h"
#include "ui/words/Glossary.h"
#include "ui/panels/Panel.h"

namespace disenib {

Panel modelPanel();
Panel metricsPanel();
Panel flowPanel();
Panel swapGridPanel();
Panel swapTablePanel();

namespace {

// The runs that differ from `run` only in their way and their seed: from the user's `twins`, or else the recorded ones.
RunsByWay otherWaysOf(const Run& run, const RunsByWay& twins) {
    RunsByWay others;
    for (const RunsByWay* known : {&twins, &recordedWays()}) {
        for (const auto& [way, other] : *known) {
            const Settings& theirs = other->plan.initial();
            Settings settings = withWay(run.plan.initial(), way, theirs.independenceWeight);
            settings.classMap = theirs.classMap;
            settings.seed = theirs.seed;
            settings.threads = theirs.threads;
            if (way != wayOf(run) && settings == theirs && run.data.fingerprint == other->data.fingerprint) {
                others.emplace(way, other);
            }
        }
    }
    return others;
}

// `panel`, with a plot of the run's history that is redrawn only while it is visible.
Panel withHistory(Panel panel, TrainingPlot::Kind kind, const Text& description) {
    panel.figure = {panel.name, description, [kind, title = panel.title](const Selection& selection) {
                        auto plot = std::make_unique<TrainingPlot>(kind, title.of(&selection.run->data));
                        plot->showRun(*selection.run, otherWaysOf(*selection.run, {}));
                        return plot;
                    }};
    panel.build = [kind, hint = std::exchange(panel.hint, {})](Card* card, const PanelContext& context) {
        const Session& session = context.state.session;
        auto* caption = new TermLabel;
        caption->setWordWrap(true);
        caption->setProperty("explains", true);
        caption->setForegroundRole(QPalette::PlaceholderText);
        followWording(session, caption, hint, [caption](const QString& text) { caption->setWords(text); });
        card->body()->addWidget(caption);
        auto* plot = new TrainingPlot(kind, card->accessibleName());
        plot->setObjectName(card->key() + "Plot");
        plot->setMinimumSize(150, 84);
        card->body()->addWidget(plot, 1);
        redrawOn(&session, &Session::viewChanged, plot, 40, [&session, &state = context.state, plot] {
            if (session.run()) {
                Run run = *session.run();
                if (session.interimMetrics()) { // so that the plot has the figures that the gauges and lessons give
                    run.metrics = session.interimMetrics();
                }
                plot->showRun(run, otherWaysOf(run, state.runs.twins()));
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
         .title = translatable("Live", "I(T;Y) and I(X;T)"),
         .hint = Wording(translatable("Live", "I(T;Y) should rise, and I(X;T) fall, to H(Y)."))
                     .forNumber(translatable("Live", "I(T;Y) is a lower bound, from ranks.")),
         .explanation = translatable(
             "Live", "I(T;Y) is what t tells of the class, and I(X;T) all that it tells of the image. H(Y) is all "
                     "there is to know of the class. Where the three meet, t holds the class and nothing else. The "
                     "estimate of I(X;T) cannot pass the logarithm of the number of samples, so in the grey band the "
                     "truth may be higher. A diamond is the full figure. The faint curves are I(X;T) in the other "
                     "ways, which are recorded unless you have trained them."),
         .formula = "I(T;Y) ≥ H(Y) + mean log D(y|t)\nI(X;T) ≈ mean log [q(t|x) / mean_x′ q(t|x′)]"},
        TrainingPlot::Kind::Information, translatable("Figures", "I(T;Y) and I(X;T) over training"));
}

Panel leakPanel() {
    return withHistory({.name = "leak",
                        .title = translatable("Live", "I(S;T)"),
                        .hint = Wording(translatable("Live", "The class left in s should fall to 0."))
                                    .forDigits(translatable("Live", "The digit left in s should fall to 0."))
                                    .forRows(translatable("Live", "What is left of %1 in s."))
                                    .forNumber(translatable("Live", "What is left of %1 in s.")),
                        .explanation = translatable(
                            "Live", "How much of the class is left in the s on the screen, at least. The curve is from "
                                    "a quick probe, which finds only "
                                    "a part of it, and the diamond is the full audit. Where a critic trains, its own "
                                    "estimate is dotted. It reads low, because the encoders learn to fool it. "
                                    "Where s needs noise, the dashed curve is the noisy s that is exported. The faint "
                                    "curves are the other ways, which are recorded unless you have trained them."),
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

} // namespace

Page livePage() {
    return {.name = "live",
            .title = translatable("Pages", "Live"),
            .groupsRun = Qt::Vertical,
            .groups = {{flowPanel(), 60},
                       {40, {{swapGridPanel(), 7}, {swapTablePanel(), 10}, {informationPanel(), 5}, {leakPanel(), 5}}}},
            .drawerTitle = translatable("Pages", "Settings and figures"),
            .drawer = {modelPanel(), metricsPanel(), errorPanel()},
            .makeRoom = {"try-it", "swap-grid", "swap-table"}};
}

} // namespace disenib
