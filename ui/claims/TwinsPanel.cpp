#include "model/live/Opening.h"
#include "model/measuring/Warnings.h"
#include "model/runs/RunFile.h"
#include "ui/claims/ClaimView.h"
#include "ui/claims/ComparisonCharts.h"
#include "ui/panels/Controls.h"
#include "ui/saving/FilePickers.h"
#include "ui/pictures/GridPanel.h"

namespace disenib {

// The panels that compare several runs, but for their table.

namespace {

constexpr std::array curveMetrics{&Metrics::iTY, &Metrics::iXT, &Metrics::accuracy, &Metrics::iSTAudit,
                                  &Metrics::reconstructionMse};

QComboBox* makeBaselineBox(AppState& state) {
    auto* box = new QComboBox;
    box->setObjectName("baseline");
    box->setAccessibleName(QObject::tr("The baseline to sweep"));
    box->setToolTip(box->accessibleName());
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(5);
    for (const Method& method : methodTable()) {
        if (method.beta > 0) {
            box->addItem(shown(method.label), method.name.c_str());
        }
    }
    remember(state, "baseline", box, "currentIndex", &QComboBox::currentIndexChanged);
    return box;
}

void judgeTradeOff(const ClaimView& view, std::vector<RunSummary> runs) {
    std::erase_if(runs, [](const RunSummary& run) { return !run.metrics || !run.settings().has(Needs::Beta); });
    std::erase_if(runs, [last = runs.empty() ? RunSummary() : runs.back()](const RunSummary& run) {
        return run.settings().method != last.settings().method || run.fingerprint != last.fingerprint;
    });
    std::ranges::sort(runs, {}, [](const RunSummary& run) { return run.settings().beta; });
    if (runs.empty() || runs.front().settings().beta == runs.back().settings().beta) {
        view.finding->setText(QObject::tr("A verdict needs a baseline at two values of β."));
        return;
    }
    const double compressed = runs.front().latest().iXT - runs.back().latest().iXT;
    const double lost = runs.front().latest().iTY - runs.back().latest().iTY;
    view.say(verdictOf(std::min(compressed, lost), 0.1, 0.02),
             QObject::tr("From β = %1 to %2, I(X;T) falls by %3, and I(T;Y) by %4.")
                 .arg(QLocale().toString(runs.front().settings().beta), QLocale().toString(runs.back().settings().beta),
                      formatNumber(inUnits(compressed)), formatInformation(lost)));
}

QWidget* buildPlane(Card* card, const PanelContext& context) {
    AppState& state = context.state;
    auto* plot = new ChartPlot;
    plot->setObjectName("plane");
    plot->setAccessibleName(QObject::tr("Information plane, standard protocol"));
    const ClaimView view(card, plot);
    QComboBox* baseline = makeBaselineBox(state);
    view.addOption(optionalInLessons(baseline));
    view.button->setObjectName("sweep");
    view.button->setToolTip(plainTip(QObject::tr(
        "Train this baseline at eight values of β, and DisenIB once, with the current data and settings.")));
    QObject::connect(view.button, &QToolButton::clicked, card,
                     [&state, baseline] { state.runs.sweep(baseline->currentData().toString().toStdString()); });
    QObject::connect(&state.runs, &RunSet::changed, card,
                     [&state, view] { view.button->setEnabled(!state.runs.progress()); });
    redrawOn(&state.runs, &RunSet::changed, plot, 300, [=, &state] {
        const bool isRecorded = !state.isOfLesson && !state.runs.hasOthers();
        const std::vector<RunSummary> summaries = isRecorded ? recordedPlane() : state.runs.summaries();
        plot->setChart(informationPlane(Comparison(summaries)));
        view.stamp->setText(isRecorded ? QObject::tr("Recorded runs") : QObject::tr("The compared runs"));
        judgeTradeOff(view, summaries);
    });
    return plot;
}

std::unique_ptr<Plot> planeOfOneRun(const Selection& selection) {
    auto plot = std::make_unique<ChartPlot>();
    plot->setAccessibleName(QObject::tr("Information plane, standard protocol"));
    plot->setChart(informationPlane(Comparison({summaryOf(*selection.run, {})})));
    return plot;
}

QWidget* buildCurves(Card* card, const PanelContext& context) {
    RunSet& runs = context.state.runs;
    auto* plot = new ChartPlot;
    auto* metric = new QComboBox;
    plot->setObjectName("curves");
    plot->setAccessibleName(QObject::tr("Runs over training"));
    metric->setAccessibleName(QObject::tr("The figure to plot"));
    for (const auto member : curveMetrics) {
        metric->addItem(shown(findMetric(member).label));
    }
    remember(context.state, "curve", metric, "currentIndex", &QComboBox::currentIndexChanged);
    card->addToHeader(metric);
    card->body()->addWidget(plot, 1);
    const auto redraw = [=, &runs] {
        plot->setChart(
            trainingCurves(Comparison(runs.summaries()), findMetric(curveMetrics.at(metric->currentIndex()))));
    };
    redrawOn(&runs, &RunSet::changed, plot, 300, redraw);
    QObject::connect(metric, &QComboBox::currentIndexChanged, plot, redraw);

    return plot;
}

QString judgeDisentangling(const Run& run) {
    const QString credit = shown(creditOf(run.plan.initial()));
    if (!run.metrics) {
        return QObject::tr("Training %1: step %2 of %3.")
            .arg(credit, formatCount(run.step()), formatCount(run.plan.lastStep()));
    }
    const Metrics& figures = *run.metrics;
    for (const auto figure : {&Metrics::iSTAudit, &Metrics::swapAccuracy}) {
        if (const std::optional<Text> reason = whyUnknown(figures, figure)) {
            return QObject::tr("With %1: %2").arg(credit, shown(*reason));
        }
    }
    const double leak = std::max(figures.iSTAudit, figures.noiselessLeak);
    const QString evidence = QObject::tr("With %1, s leaks %2.").arg(credit, formatInformation(leak));
    if (!run.data.hasClasses()) {
        return evidence;
    }
    const bool swapsWork = figures.swapAccuracy > 0.95;
    return verdictText(verdictOf(swapsWork ? -leak / figures.hY : -1, -0.05, -0.4), evidence);
}

QWidget* buildTwins(Card* card, const PanelContext& context) {
    RunSet& runs = context.state.runs;
    ImageGridView* grids = addGridView(card, "twinGrids");
    const ClaimView view(card, grids);
    grids->setPlaceholder(QObject::tr("Drawing the swaps…"));
    auto* jobs = new JobQueue;
    jobs->setParent(card);
    view.button->setToolTip(plainTip(QObject::tr("Train DisenIB from one seed, once in each way.")));
    QObject::connect(view.button, &QToolButton::clicked, &runs, &RunSet::trainTwins);
    QObject::connect(&runs, &RunSet::changed, card, [&runs, view] { view.button->setEnabled(!runs.progress()); });
    QObject::connect(jobs, &JobQueue::failed, &context.state, &AppState::showProblem);
    redrawOn(&runs, &RunSet::changed, card, 100, [=, &runs, last = std::make_shared<RunsByWay>()] {
        const RunsByWay& twins = runs.twins().empty() ? recordedWays() : runs.twins();
        if (std::exchange(*last, twins) == twins) {
            return;
        }
        view.stamp->setText(runs.twins().empty() ? QObject::tr("Recorded runs") : QObject::tr("Your twins"));
        QStringList verdicts;
        for (const auto& [way, run] : twins) {
            if (way != Way::NotAtAll || !run->metrics) {
                verdicts << judgeDisentangling(*run);
            }
        }
        view.finding->setText(verdicts.join('\n'));
        jobs->submitLatest([grids, &engine = runs.session().engine(), twins,
                            open = runs.session().data()](const JobQueue::Job& /*job*/) {
            DatasetPtr data = open;
            std::vector<Run> shownRuns;
            for (const auto& [way, run] : twins) {
                if (run->lacksGallery()) {
                    data = dataOf(*run, data);
                }
                shownRuns.push_back(run->lacksGallery() ? withGallery(*run, *data) : *run);
            }
            return [grids, grid = twinsImages(engine, shownRuns)] { grids->setGrid(grid); };
        });
    });
    return grids;
}

} // namespace

Panel planePanel() {
    return {.name = "information-plane",
            .title = translatable("Claims", "The β trade-off"),
            .hint = translatable("Claims", "A baseline pays for compression in prediction."),
            .explanation = translatable(
                "Claims",
                "Each run is a point: what t keeps of the image, against what it tells of the class. No run can leave "
                "the shaded region. A baseline moves along a curve as β grows; DisenIB aims straight at the corner. It "
                "holds if both figures fall by 0.1 nats from the least β to the greatest."),
            .formula = "I(T;Y) ≤ min(I(X;T), H(Y))\nIB: min −I(T;Y) + β·I(X;T)",
            .build = buildPlane,
            .figure = {"plane", translatable("Figures", "the path in the information plane"), planeOfOneRun}};
}

Panel curvesPanel() {
    return {.name = "curves",
            .title = translatable("Claims", "Curves"),
            .hint = translatable("Claims", "Live estimates. A band spans the seeds."),
            .explanation =
                translatable("Claims", "One live figure of each compared run, step by step. Runs that differ in their "
                                       "seed alone share a line, their mean."),
            .build = buildCurves};
}

Panel twinsPanel() {
    return {.name = "twins",
            .title = translatable("Claims", "Disentangling"),
            .hint = translatable("Claims", "The I(S;T) term keeps the class out of s."),
            .explanation = translatable(
                "Claims",
                "These runs share their first weights, their images and their noise. Any "
                "difference between them is the work of the way in which I(S;T) is lowered. With 95% of the swaps "
                "working, it holds if s, also without its noise, leaks under 5% of the class, and in part under 40%."),
            .formula = "−I(T;Y) − I(X;S,Y) + λ·I(S;T),  λ > 0 | λ = 0",
            .build = buildTwins};
}

} // namespace disenib
