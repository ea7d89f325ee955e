#include "model/runs/RunFile.h"
#include "ui/compare/ComparisonCharts.h"
#include "ui/shared/Controls.h"
#include "ui/shared/FilePickers.h"
#include "ui/shared/GridPanel.h"

namespace disenib {

Panel comparisonPanel();

namespace {

constexpr std::array curveMetrics{&Metrics::iTY, &Metrics::iXT, &Metrics::accuracy, &Metrics::iSTAudit,
                                  &Metrics::reconstructionMse};

QLayout* makeCompareCommands(const PanelContext& context) {
    RunSet& runs = context.state.runs;
    auto* row = new QHBoxLayout;
    const auto addButton = [row](const char* name, const QString& text, const QString& tip, const auto& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(plainTip(tip));
        row->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, button, act);
        return button;
    };
    auto* baseline = new QComboBox;
    baseline->setObjectName("baseline");
    baseline->setAccessibleName(QObject::tr("The baseline to sweep"));
    baseline->setToolTip(baseline->accessibleName());
    for (const Method& method : methodTable()) {
        if (method.beta > 0) {
            baseline->addItem(shown(method.label), method.name.c_str());
        }
    }
    remember(context.state, "baseline", baseline, "currentIndex", &QComboBox::currentIndexChanged);
    QPushButton* sweep = addButton(
        "sweep", QObject::tr("Sweep β"),
        QObject::tr("Train this baseline at eight values of β, and DisenIB once, with the current data and settings."),
        [&runs, baseline] { runs.sweep(baseline->currentData().toString().toStdString()); });
    row->addWidget(baseline);
    QPushButton* twins = addButton("twins", QObject::tr("Train twins"),
                                   QObject::tr("Train DisenIB twice from one seed, with Independence on and off."),
                                   [&runs] { runs.trainTwins(); });
    addButton(
        "addRuns", QObject::tr("Add runs…"), QObject::tr("Add saved runs, or the summary of a sweep."), [&runs, sweep] {
            pickFilesToOpen(sweep, QObject::tr("Add runs"),
                            {"runs", QObject::tr("Runs and sweep summaries"), {QString(runSuffix).mid(1), "json"}},
                            [&runs](const QStringList& paths) { runs.open(paths); });
        });
    QProgressBar* progress = slimProgressBar();
    QLabel* left = plainLabel();
    row->addWidget(progress, 1);
    row->addWidget(left);
    QPushButton* cancel = addButton("cancelLab", QObject::tr("Cancel"),
                                    QObject::tr("Stop training. Finished runs stay."), [&runs] { runs.cancel(); });
    row->addStretch();
    QObject::connect(&runs, &RunSet::changed, progress, [=, &runs] {
        const std::optional<double> done = runs.progress();
        const std::optional<double> seconds = runs.secondsLeft();
        progress->setValue(qRound(done.value_or(0) * progress->maximum()));
        left->setText(seconds ? QObject::tr("%1 left").arg(clockTime(*seconds)) : QObject::tr("Training…"));
        std::ranges::for_each(QList<QWidget*>{progress, left, cancel}, [&](QWidget* part) { part->setHidden(!done); });
        std::ranges::for_each(QList{sweep, twins}, [&](QWidget* button) { button->setEnabled(!done); });
    });
    return row;
}

QWidget* buildPlane(Card* card, const PanelContext& context) {
    auto* plot = new ChartPlot;
    auto* closeUp = new QCheckBox(QObject::tr("Close up"));
    plot->setObjectName("plane");
    plot->setAccessibleName(QObject::tr("Information plane, standard protocol"));
    closeUp->setToolTip(plainTip(QObject::tr("Show only the part where the runs end.")));
    remember(context.state, "closeUp", closeUp, "checked", &QCheckBox::toggled);
    card->addToHeader(closeUp);
    card->body()->addWidget(plot, 1);
    const auto redraw = [=, &runs = context.state.runs] {
        plot->setChart(informationPlane(Comparison(runs.summaries()), closeUp->isChecked()));
    };
    redrawOn(&context.state.runs, &RunSet::changed, plot, 300, redraw);
    QObject::connect(closeUp, &QCheckBox::toggled, plot, &Plot::resetZoom);
    QObject::connect(closeUp, &QCheckBox::toggled, plot, redraw);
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
    QObject::connect(&runs, &RunSet::twinsStarted, metric,
                     [metric] { metric->setCurrentText(shown(findMetric(&Metrics::iSTAudit).label)); });
    return plot;
}

// It is hidden while there are none.
QWidget* buildTwins(Card* card, const PanelContext& context) {
    RunSet& runs = context.state.runs;
    ImageGridView* view = addGridView(card, "twinGrids");
    auto* jobs = new JobQueue;
    jobs->setParent(card);
    card->setWanted(false);
    QObject::connect(jobs, &JobQueue::failed, &context.state, &AppState::showProblem);
    QObject::connect(&runs, &RunSet::changed, card, [=, &runs, last = std::vector<RunPtr>()]() mutable {
        card->setWanted(!runs.twins().empty());
        if (std::exchange(last, runs.twins()) != runs.twins() && !last.empty()) {
            jobs->submitLatest([view, &engine = runs.session().engine(), twins = last](const JobQueue::Job& /*job*/) {
                return [view, grid = twinsImages(engine, *twins[0], *twins[1])] { view->setGrid(grid); };
            });
        }
    });
    return view;
}

} // namespace

Page comparePage() {
    const Panel plane{
        .name = "information-plane",
        .title = translatable("Compare", "Information plane"),
        .hint = translatable("Compare", "Best is the corner. Faint lines are the paths of training."),
        .explanation = translatable(
            "Compare",
            "Each run is a point: what t keeps of the image, against what it tells of the class. No run can leave "
            "the shaded region. A baseline moves along a curve as β grows; DisenIB aims straight at the corner."),
        .formula = "I(T;Y) ≤ min(I(X;T), H(Y))\nIB: min −I(T;Y) + β·I(X;T)",
        .build = buildPlane,
        .figure = {"plane", translatable("Figures", "the path in the information plane"), planeOfOneRun}};
    const Panel curves{.name = "curves",
                       .title = translatable("Compare", "Curves"),
                       .hint = translatable("Compare", "Live estimates. A band spans the seeds."),
                       .explanation = translatable(
                           "Compare", "One live figure of each compared run, step by step. Runs that differ in their "
                                      "seed alone share a line, their mean."),
                       .build = buildCurves};
    const Panel twins{.name = "twins",
                      .title = translatable("Compare", "Twins"),
                      .hint = translatable(
                          "Compare", "One seed, with Independence on and off. Each column should show its own class."),
                      .explanation = translatable(
                          "Compare", "Two runs that share their first weights, their images and their noise. Any "
                                     "difference between them is the work of the I(S;T) term."),
                      .formula = "−I(T;Y) − I(X;S,Y) + λ·I(S;T),  λ > 0 | λ = 0",
                      .build = buildTwins};
    return {.name = "compare",
            .title = translatable("Pages", "Compare"),
            .groupsRun = Qt::Vertical,
            .toolbar = makeCompareCommands,
            .groups = {{2, {{plane, 5}, {curves, 4}, {twins, 4}}}, {1, {{comparisonPanel(), 1}}}}};
}

} // namespace disenib
