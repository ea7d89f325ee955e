#include "model/core/Reliability.h"
#include "ui/claims/ClaimPanels.h"
#include "ui/claims/ClaimView.h"
#include "ui/controls/Controls.h"
#include "ui/panels/ComparisonCharts.h"

// The claim that a baseline pays for compression in prediction, in the information plane.

namespace disenib {
namespace {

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

// The finished runs of the last baseline among `runs`, on its data, by rising β.
std::vector<RunSummary> lastSweepAmong(std::vector<RunSummary> runs) {
    std::erase_if(runs, [](const RunSummary& run) { return !run.metrics || !run.settings().has(Needs::Beta); });
    if (runs.empty()) {
        return runs;
    }
    const RunSummary last = runs.back();
    std::erase_if(runs, [&last](const RunSummary& run) {
        return run.settings().method != last.settings().method || run.fingerprint != last.fingerprint ||
               run.isRecorded != last.isRecorded;
    });
    std::ranges::sort(runs, {}, [](const RunSummary& run) { return run.settings().beta; });
    return runs;
}

void judgeTradeOff(const ClaimView& view, const std::vector<RunSummary>& summaries) {
    const std::vector<RunSummary> sweep = lastSweepAmong(summaries);
    if (sweep.empty() || sweep.front().settings().beta == sweep.back().settings().beta) {
        view.finding->setText(QObject::tr("A verdict needs a baseline at two values of β."));
        return;
    }
    const RunSummary& low = sweep.front();
    const RunSummary& high = sweep.back();
    if (const std::optional<Text> reason = whyNoVerdict(low.latest())) {
        view.say(Verdict::None, shown(*reason));
        return;
    }
    const double compressed = low.latest().iXT - high.latest().iXT;
    const double lost = low.latest().iTY - high.latest().iTY;
    const bool isBesideOwnRuns = low.isRecorded && !std::ranges::all_of(summaries, &RunSummary::isRecorded);
    const QString pattern = isBesideOwnRuns
                                ? QObject::tr("From β = %1 to %2, the recorded I(X;T) falls by %3, and I(T;Y) by %4.")
                                : QObject::tr("From β = %1 to %2, I(X;T) falls by %3, and I(T;Y) by %4.");
    view.say(verdictIfAtLeast(std::min(compressed, lost), {.holds = 0.1, .inPart = 0.02}),
             pattern.arg(QLocale().toString(low.settings().beta), QLocale().toString(high.settings().beta),
                         formatNumber(inUnits(compressed)), formatInformation(lost)));
}

bool areOnRecordedData(const std::vector<RunSummary>& runs) {
    return std::ranges::count(runs, recordedPlane().front().fingerprint, &RunSummary::fingerprint) == std::ssize(runs);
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
    constexpr int millisecondsBetweenRedraws = 300;
    redrawOn(&state.runs, &RunSet::changed, plot, millisecondsBetweenRedraws, [=, &state] {
        const std::vector<RunSummary> own = state.runs.summaries();
        std::vector<RunSummary> summaries = recordedPlane();
        if (state.isOfLesson || (state.runs.hasOthers() && !areOnRecordedData(own))) {
            summaries = own;
            view.stamp->setText(QObject::tr("The compared runs"));
        } else if (state.runs.hasOthers()) {
            summaries.insert(summaries.end(), own.begin(), own.end());
            view.stamp->setText(QObject::tr("Recorded and compared runs"));
        } else {
            view.stamp->setText(QObject::tr("Recorded runs"));
        }
        plot->setChart(informationPlane(Comparison(summaries)));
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

} // namespace

Panel planePanel() {
    return {.name = "information-plane",
            .title = translatable("Claims", "The β trade-off"),
            .hint = translatable("Claims", "A baseline pays for compression in prediction."),
            .explanation = translatable(
                "Claims", "Each run is a point: what t keeps of the image, against what it tells of the class. No run "
                          "can leave the shaded region. A baseline moves along a curve as β grows. DisenIB's objective "
                          "is least at the corner, where the image fixes the label. It holds if both figures fall by "
                          "0.1 nats from the least β to the greatest."),
            .formula = "I(T;Y) ≤ min(I(X;T), H(Y))\nIB: min −I(T;Y) + β·I(X;T)",
            .build = buildPlane,
            .figure = {"plane", translatable("Figures", "the path in the information plane"), planeOfOneRun}};
}

} // namespace disenib
