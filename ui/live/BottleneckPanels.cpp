#include "model/core/Reliability.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/live/LivePanels.h"
#include "ui/live/TermGauge.h"
#include "ui/panels/CodeMap.h"
#include "ui/panels/ComparisonCharts.h"
#include "widgets/values/ValueSlider.h"

// The Live page for the ordinary bottleneck, which has t alone.
namespace disenib {
namespace {

QWidget* buildBottleneckMap(Card* card, const PanelContext& context) {
    auto* map = new CodeMap("t");
    map->setObjectName("bottleneckMap");
    map->makeBare();
    map->showNoise();
    map->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    map->follow(context.state.editor, withPlainMap);
    card->body()->addWidget(map, 1);
    for (const TermGauge::Kind kind : {TermGauge::Kind::Accuracy, TermGauge::Kind::StyleInT}) {
        auto* gauge = new TermGauge(kind);
        gauge->follow(context.state.session);
        card->body()->addWidget(optionalInLessons(gauge));
    }
    return map;
}

// The recorded runs, if they are on the open run's data, and the open run with the way that it came.
Chart planeOfBottleneck(const Session& session, bool isRecorded, bool showsDisenIb) {
    const Run& run = *session.run();
    const Metrics now = viewedFigures(session);
    std::vector<RunSummary> recorded = recordedPlane();
    std::erase_if(recorded, [&](const RunSummary& other) {
        return other.fingerprint != run.data.fingerprint || (other.settings().has(Needs::S) && !showsDisenIb);
    });
    Chart chart = informationPlane(Comparison(recorded));
    Chart::Line way{.pen = QPen(withAlpha(mistakeColour, 0.4F), 1)};
    for (const Metrics& point : isRecorded ? std::vector<Metrics>() : run.history) {
        way.points << QPointF(inUnits(point.iXT), inUnits(std::max(point.iTY, 0.0)));
    }
    const QPointF end(inUnits(now.iXT), inUnits(std::max(now.iTY, 0.0)));
    if (recorded.empty() && !std::isnan(now.hY)) {
        const double ceiling = labelCeilingOf(run.data, now.hY).nats;
        addFeasibleRegion(chart, inUnits(now.hY), {end}, inUnits(ceiling));
    }
    chart.lines << way
                << Chart::Line{.name = QObject::tr("this run"),
                               .points = {end},
                               .pen = QPen(mistakeColour),
                               .shape = QCPScatterStyle::ssCircle,
                               .markSize = 13};
    return chart;
}

QWidget* makeBetaSlider(const PanelContext& context) {
    const Session& session = context.state.session;
    auto* slider = new ValueSlider(compressionColour);
    slider->setObjectName("betaSlider");
    slider->setAccessibleName("β");
    slider->setMaximum(recordedBetas.size() - 1);
    slider->setSingleStep(1);
    slider->setPageStep(1);
    QLabel* value = plainLabel();
    value->setMinimumWidth(value->fontMetrics().horizontalAdvance(formatNumber(0, 3)));
    QWidget* whole = stackOf({{plainLabel("β"), 0}, {slider, 1}, {value, 0}}, Qt::Horizontal);
    whole->setObjectName("betaSlider");
    whole->setStyleSheet("QLabel { font-weight: 600; color: " + compressionColour.name() + '}');
    QObject::connect(&session, &Session::runChanged, slider, [=, &session] {
        const double beta = session.run()->plan.at(session.run()->step()).beta;
        const auto place = std::ranges::lower_bound(recordedBetas, beta) - recordedBetas.begin();
        whole->setVisible(session.run()->has(Needs::Beta));
        slider->display(0, slider->maximum(), static_cast<double>(place), 0);
        value->setText(QLocale().toString(beta));
    });
    QObject::connect(slider, &QSlider::valueChanged, whole, [&context, &session](int place) {
        Settings settings = session.settings();
        settings.beta = recordedBetas.at(place);
        startTrial(context, settings);
    });
    return whole;
}

QWidget* buildBottleneckPlane(Card* card, const PanelContext& context) {
    constexpr int redrawMilliseconds = 40;
    const AppState& state = context.state;
    auto* plot = new ChartPlot;
    plot->setObjectName("bottleneckPlane");
    plot->setAccessibleName(QObject::tr("Information plane, standard protocol"));
    card->addToHeader(optionalInLessons(makeTermSwitches(context)));
    card->body()->addWidget(optionalInLessons(makeBetaSlider(context)));
    card->body()->addWidget(plot, 1);
    redrawOn(&state.session, &Session::viewChanged, plot, redrawMilliseconds, [plot, &state] {
        if (state.session.run()) { // a lesson comes to DisenIB later
            plot->setChart(planeOfBottleneck(state.session, state.document.isRecorded(), !state.isOfLesson));
        }
    });
    return plot;
}

} // namespace

Panel bottleneckMapPanel() {
    return {.name = "bottleneck-map",
            .title = translatable("Live", "One code, t"),
            .explanation = translatable(
                "Live", "The ordinary bottleneck has only t. Each point is a held-out sample, in the colour of its "
                        "class. The rings are the noise on t, of one standard deviation. Where a cluster is wider than "
                        "its ring, t can tell its samples apart, and so holds some of their style. The map shows "
                        "two of t's dimensions, so rings that overlap here may lie apart in another."),
            .build = buildBottleneckMap};
}

Panel bottleneckPlanePanel() {
    return {.name = "bottleneck-plane",
            .title = translatable("Live", "The price of β"),
            .explanation = translatable(
                "Live", "The bottleneck pays β for each nat that t keeps of the input. Each point is a run: what t "
                        "keeps, against what it tells of the class. The star is the ideal. On the built-in digits, "
                        "the slider moves through recorded runs of VIB. Otherwise it trains a run for each price."),
            .formula = "min −I(T;Y) + β·I(X;T)",
            .build = buildBottleneckPlane};
}

} // namespace disenib
