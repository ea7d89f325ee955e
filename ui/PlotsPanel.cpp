#include "ui/PlotsPanel.h"

#include "model/runs/Messages.h"
#include "ui/Theme.h"
#include "widgets/Card.h"
#include "widgets/LivePlot.h"

namespace disenib {
namespace {

QVector<double> column(const std::vector<Metrics>& history, double Metrics::*metric) {
    QVector<double> values;
    for (const Metrics& point : history) {
        values << point.*metric;
    }
    return values;
}

LivePlot::Mark markOf(const Change& change) {
    const Setting& setting = findSetting(change.key);
    const QString value = QLocale().toString(change.value);
    const QString detail = PlotsPanel::tr("%1 set to %2").arg(shown(setting.label), value);
    const QMap<std::string, QString> labels{{"independence_weight", change.value == 0
                                                                        ? PlotsPanel::tr("indep. off")
                                                                        : PlotsPanel::tr("indep. %1").arg(value)},
                                            {"prediction_weight", PlotsPanel::tr("pred. %1").arg(value)},
                                            {"reconstruction_weight", PlotsPanel::tr("recon. %1").arg(value)},
                                            {"learning_rate", PlotsPanel::tr("rate %1").arg(value)},
                                            {"steps", PlotsPanel::tr("more")}};
    return {static_cast<double>(change.step), labels.value(change.key, value), detail};
}

} // namespace

PlotsPanel::PlotsPanel(const Session& session) : m_session(session), m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->setSpacing(6);
    LivePlot* information = addPlot("informationPlot", tr("What t holds"),
                                    tr("Both curves should meet H(Y): all of the digit, and nothing else."),
                                    new LivePlot(tr("step"), tr("nats"), Qt::AlignBottom | Qt::AlignRight, 2), 6);
    addCurve(information, tr("I(T;Y)"), QPen(tColour, 2), &Metrics::iTY);
    addCurve(information, tr("I(X;T)"), QPen(compressionColour, 2), &Metrics::iXT);
    addCurve(information, tr("H(Y)"), QPen(neutralColour, 1.2, Qt::DashLine), &Metrics::hY);
    LivePlot* leak = addPlot("leakPlot", tr("What s and t share: I(S;T)"),
                             tr("Lower is better. Trust the audit: the encoders learn to fool the critic."),
                             new LivePlot(tr("step"), tr("nats"), Qt::AlignTop | Qt::AlignRight, 2), 6);
    addCurve(leak, tr("audit"), QPen(sColour, 2), &Metrics::iSTAudit);
    addCurve(leak, tr("critic"), QPen(criticColour, 1.5), &Metrics::iSTCritic);
    LivePlot* error = addPlot("errorPlot", tr("Reconstruction error"), tr("It falls as s learns the handwriting."),
                              new LivePlot(tr("step"), tr("MSE a pixel"), Qt::AlignTop | Qt::AlignRight, 4), 5);
    addCurve(error, tr("R(s, y) against x"), QPen(neutralColour, 2), &Metrics::reconstructionMse);

    m_redraw.setSingleShot(true);
    m_redraw.setInterval(40);
    connect(&m_redraw, &QTimer::timeout, this, &PlotsPanel::redraw);
    connect(&session, &Session::changed, this, [this] {
        if (isVisible() && !m_redraw.isActive()) {
            m_redraw.start();
        }
    });
    for (LivePlot* plot : m_plots) {
        connect(&session, &Session::runReplaced, plot, &LivePlot::resetZoom);
    }
}

LivePlot* PlotsPanel::addPlot(const QString& name, const QString& title, const QString& hint, LivePlot* plot,
                              int stretch) {
    plot->setObjectName(name);
    plot->setAccessibleName(title);
    plot->setMinimumSize(260, 84);
    auto* card = new Card(title, hint);
    card->body()->addWidget(plot, 1);
    m_layout->addWidget(card, stretch);
    return m_plots.emplaceBack(plot);
}

void PlotsPanel::addCurve(LivePlot* plot, const QString& name, const QPen& pen, double Metrics::*metric) {
    m_curves << Curve{plot, plot->addSeries(name, pen), metric};
}

void PlotsPanel::showEvent(QShowEvent* /*event*/) {
    m_redraw.start();
}

void PlotsPanel::redraw() {
    if (!m_session.run()) {
        return;
    }
    const Run& run = *m_session.run();
    const double end =
        std::max<double>(run.plan.lastStep(), run.originalHistory.empty() ? 0 : run.originalHistory.back().step);
    const double entropy = labelEntropy(run.gallery);
    for (const auto& [plot, series, metric] : m_curves) {
        if (metric == &Metrics::hY) {
            plot->setSeries(series, {0, end}, {entropy, entropy});
        } else {
            plot->setSeries(series, column(run.history, &Metrics::step), column(run.history, metric));
            plot->setGhost(series, column(run.originalHistory, &Metrics::step), column(run.originalHistory, metric));
        }
    }
    QList<LivePlot::Mark> marks;
    if (!run.originalHistory.empty()) {
        marks << LivePlot::Mark{static_cast<double>(run.forkStep), tr("fork"),
                                tr("Forked here; the faint curves are the original")};
    }
    std::ranges::transform(run.plan.changes(), std::back_inserter(marks), markOf);

    const std::array heights{1.15 * entropy, 0.4 * entropy, 0.05};
    for (qsizetype index = 0; index < m_plots.size(); ++index) {
        LivePlot* plot = m_plots[index];
        plot->setExtent(end, heights.at(index));
        plot->setMarks(marks);
        plot->setCursorAt(m_session.isLive() ? std::nullopt : std::optional<double>(m_session.viewedState()->step));
        plot->replot();
    }
}

} // namespace disenib
