#include "ui/GeneralisationCard.h"

#include "model/core/Study.h"
#include "model/runs/Messages.h"
#include "ui/Theme.h"

namespace disenib {
namespace {

constexpr int stepsOnFew = 600;

// DisenIB and a baseline: the open one, or else VIB.
std::vector<Settings> plansOnFew(const Session& session) {
    const Method open = session.settings().method;
    std::vector<Settings> plans;
    for (const Method method : {Method::DisenIb, open == Method::DisenIb ? Method::Vib : open}) {
        for (const int count : {100, 300, 1000}) {
            Settings& plan = plans.emplace_back(session.settingsFor(method));
            plan.trainImages = count;
            plan.steps = std::min(plan.steps, stepsOnFew);
        }
    }
    return plans;
}

} // namespace

GeneralisationCard::GeneralisationCard(Workbench& workbench, Exporter& exporter)
    : JobCard(workbench, exporter, "generalisation", tr("Generalisation"),
              tr("A wide gap between training and test means memorising.")) {
    m_figure->addItems({tr("Accuracy"), tr("Cross-entropy")});
    m_figure->setAccessibleName(tr("The figure to plot"));
    QToolButton* few =
        toolButton(tr("Train on few images"),
                   tr("Train DisenIB and a baseline for %1 steps on 100, 300 and 1,000 images.").arg(stepsOnFew));
    few->setObjectName("trainOnFew");
    auto* row = new QHBoxLayout;
    row->addWidget(m_figure);
    row->addWidget(few);
    row->addStretch();
    body()->insertLayout(body()->indexOf(m_plot), row);
    connect(m_figure, &QComboBox::currentIndexChanged, this, &GeneralisationCard::redraw);
    connect(few, &QToolButton::clicked, this, [this] {
        m_trainsOnFew = true;
        measure();
    });
}

JobCard::Job GeneralisationCard::job() {
    const Session& session = m_workbench.session();
    return [this, &engine = session.engine(),
            plans = std::exchange(m_trainsOnFew, false) ? plansOnFew(session) : std::vector<Settings>()](
               const Subject& subject, const Publish& publish, const Progress& progress) {
        if (!subject.data) {
            throw Error(translatable("Evaluate", "This needs the run's training images, which were not found."));
        }
        const double ownShare = plans.empty() ? 1 : 0.1;
        Results results{generalisationOf(*subject.selection.scene->model, *subject.selection.run, *subject.data,
                                         stage(progress, 0, ownShare))};
        const auto show = [&] {
            publish([this, results] {
                m_results = results;
                redraw();
            });
        };
        show();
        const auto report = [&](int index, const Run& run) {
            if (run.isFinished()) {
                const Generalisation fits = generalisationOf(*engine.model(run, *run.state), run, *subject.data);
                results.onFew[plans[index].method][fits.trainCount] = fits;
                show();
            }
        };
        trainAll(engine, plans, *subject.data, false, report, stage(progress, ownShare, 1));
    };
}

void GeneralisationCard::clearResults() {
    JobCard::clearResults();
    m_results.reset();
}

void GeneralisationCard::redraw() {
    if (!m_results) {
        return;
    }
    const bool ofAccuracy = m_figure->currentIndex() == 0;
    Chart chart{tr("training images"), ofAccuracy ? tr("accuracy, %") : withUnit(tr("cross-entropy")), {}, {}, true};
    const auto add = [&](const QString& name, const std::map<int, Generalisation>& points, const QColor& colour) {
        Chart::Line train{{}, {}, QPen(withAlpha(colour, 0.6F), 1.5, Qt::DashLine), QCPScatterStyle::ssCross};
        Chart::Line test{name,
                         {},
                         QPen(colour, 2),
                         chart.lines.size() == 2 ? QCPScatterStyle::ssSquare
                         : chart.lines.empty()   ? QCPScatterStyle::ssCircle
                                                 : QCPScatterStyle::ssTriangle};
        for (const auto& [count, fits] : points) {
            train.points << QPointF(count, ofAccuracy ? 100 * fits.train.accuracy : inUnits(fits.train.crossEntropy));
            test.points << QPointF(count, ofAccuracy ? 100 * fits.test.accuracy : inUnits(fits.test.crossEntropy));
        }
        if (chart.lines.empty()) {
            train.labels << tr("training");
            test.labels << tr("test");
        }
        chart.lines << train << test;
    };
    const Generalisation& own = m_results->own;
    add(tr("This run"), {{own.trainCount, own}}, compressionColour);
    for (const auto& [method, points] : m_results->onFew) {
        add(shown(infoOf(method).label), points, seriesColour(method == Method::DisenIb ? 0 : 1));
    }
    if (m_results->onFew.empty()) {
        const double top = ofAccuracy ? 100 : 1.3 * inUnits(std::max(own.train.crossEntropy, own.test.crossEntropy));
        const double bottom = ofAccuracy ? std::max(0.0, 100 * std::min(own.train.accuracy, own.test.accuracy) - 5) : 0;
        chart.view = QRectF(QPointF(std::min(100, own.trainCount), bottom), QPointF(2.0 * own.trainCount, top));
    }
    m_plot->setChart(chart);
    m_finding->setText(tr("Training: %1, cross-entropy %2. Test: %3, %4.")
                           .arg(formatPercent(own.train.accuracy), formatNumber(inUnits(own.train.crossEntropy), 3),
                                formatPercent(own.test.accuracy), formatInformation(own.test.crossEntropy, 3)));
}

} // namespace disenib
