#include "model/live/Recordings.h"
#include "ui/controls/Following.h"
#include "ui/live/LivePanels.h"
#include "ui/live/TrainingPlot.h"

// The Live page's plots of a run's history.

namespace disenib {
namespace {

// Whether `other` differs from `run` only in its way, its seed and its threads.
bool isSameRunInWay(const Run& run, const Run& other) {
    const Settings& theirs = other.plan.initial();
    Settings ours = run.plan.initial();
    if (wayOf(ours) == Way::NotAtAll || wayOf(theirs) == Way::NotAtAll) {
        ours.independenceWeight = theirs.independenceWeight;
    }
    ours.way = theirs.way;
    ours.seed = theirs.seed;
    ours.threads = theirs.threads;
    return ours == theirs && run.data.fingerprint == other.data.fingerprint;
}

// `run` in the other ways: from the user's `twins`, or else from the recordings.
RunsByWay otherWaysOf(const Run& run, const RunsByWay& twins) {
    RunsByWay others;
    for (const RunsByWay* known : {&twins, &recordedWays()}) {
        for (const auto& [way, other] : *known) {
            if (way != run.way() && isSameRunInWay(run, *other)) {
                others.emplace(way, other);
            }
        }
    }
    return others;
}

void redrawHistory(TrainingPlot* plot, const AppState& state) {
    const Session& session = state.session;
    if (!session.run()) {
        return;
    }
    const Run& run = *session.run();
    // While the audit is improving, the plot has the same figures as the gauges and the lessons.
    const std::optional<Metrics>& fullMetrics = session.interimMetrics() ? session.interimMetrics() : run.metrics;
    plot->showRun(run, fullMetrics, otherWaysOf(run, state.runs.twins()));
    if (session.isLive()) {
        plot->setCursorAt(std::nullopt);
    } else {
        plot->setCursorAt(session.viewedState()->step);
    }
    plot->replot();
}

QWidget* buildHistory(Card* card, const AppState& state, TrainingPlot::Kind kind) {
    constexpr int redrawMilliseconds = 40;
    auto* plot = new TrainingPlot(kind, card->accessibleName());
    plot->setObjectName(card->key() + "Plot");
    plot->setMinimumSize(150, 84);
    card->body()->addWidget(plot, 1);
    redrawOn(&state.session, &Session::viewChanged, plot, redrawMilliseconds,
             [plot, &state] { redrawHistory(plot, state); });
    return plot;
}

// `panel`, with a plot of the run's history as its content and as its figure.
Panel withHistory(Panel panel, TrainingPlot::Kind kind, const Text& description) {
    panel.hintLinksTerms = true;
    panel.build = [kind](Card* card, const PanelContext& context) { return buildHistory(card, context.state, kind); };
    panel.figure.name = panel.name;
    panel.figure.description = description;
    panel.figure.plot = [kind, title = panel.title](const Selection& selection) {
        const Run& run = *selection.run;
        auto plot = std::make_unique<TrainingPlot>(kind, title.of(&run.data));
        plot->showRun(run, run.metrics, otherWaysOf(run, {}));
        return plot;
    };
    return panel;
}

} // namespace

Panel informationPanel() {
    return withHistory(
        {.name = "information",
         .title = translatable("Live", "I(T;Y) and I(X;T)"),
         .hint = translatable("Live", "I(T;Y) should rise, and I(X;T) fall, to H(Y)."),
         .explanation = translatable(
             "Live", "I(T;Y) is what t tells of the class, and I(X;T) all that it tells of the image. H(Y) is all "
                     "there is to know of the class. Where the three meet, t holds the class and nothing else. Both "
                     "curves are lower bounds, and the green band reaches up to an upper bound on I(X;T). The blue "
                     "shade is I(X;T|C), what t holds beyond the class C that it reads. A diamond is the full figure. "
                     "The faint curves are I(X;T) in the other ways, which are recorded unless you have trained them. "
                     "With random labels, no code can tell more of them than the ceiling."),
         .formula = "I(T;Y) ≥ H(Y) + mean log D(y|t)\nI(X;T) ≈ mean log [q(t|x) / mean_x′ q(t|x′)]"},
        TrainingPlot::Kind::Information, translatable("Figures", "I(T;Y) and I(X;T) over training"));
}

Panel leakPanel() {
    return withHistory(
        {.name = "leak",
         .title = translatable("Live", "I(S;T)"),
         .hint = Wording(translatable("Live", "Its proxy is the class left in s, I(S;Y)."),
                         translatable("Live", "Its proxy is the digit left in s, I(S;Y).")),
         .explanation =
             translatable("Live", "I(S;T) cannot be computed. This plot shows I(S;Y) in its place: how much of the "
                                  "class a probe reads in the s on the screen. The two agree where t holds the class "
                                  "and nothing else. Style that both codes hold is not counted. I(S;T) cannot exceed "
                                  "I(X;T), so the curve stops there, and I(S;Y) is then drawn apart. The curve is from "
                                  "a quick probe, and the diamond is the full audit. Where a critic trains, its own "
                                  "estimate is dotted. Where s needs noise, the dashed curve is I(S;Y) of the noisy s "
                                  "that is exported. The faint curves are the other ways, which are recorded unless "
                                  "you have trained them."),
         .formula = "I(S;T) ≈ min(I(S;Y), I(X;T))\nI(S;Y) ≥ H(Y) + mean log P(y|s)",
         .needs = Needs::S},
        TrainingPlot::Kind::Leak, translatable("Figures", "I(S;T) over training"));
}

Panel errorPanel() {
    return withHistory({.name = "error",
                        .title = translatable("Live", "Reconstruction error"),
                        .hint = translatable("Live", "It falls as s learns the rest."),
                        .explanation = translatable(
                            "Live", "How far the redrawn image is from the real one. The critic raises it a little."),
                        .formula = "mean (R(s, y) − x)²",
                        .needs = Needs::S},
                       TrainingPlot::Kind::Error, translatable("Figures", "reconstruction error over training"));
}

} // namespace disenib
