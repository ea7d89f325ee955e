#include "ui/PlotsPanel.h"

#include "ui/Theme.h"

namespace disenib {

PlotsPanel::PlotsPanel(const Session& session, Exporter& exporter) : m_session(session) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing);
    const auto add = [&](TrainingPlot::Kind kind, const QString& figure, const QString& hint, int stretch) {
        TrainingPlot* plot = m_plots.emplaceBack(new TrainingPlot(kind));
        plot->setObjectName(figure + "Plot");
        plot->setMinimumSize(200, 84);
        auto* card = new Card(plot->accessibleName(), hint);
        card->body()->addWidget(plot, 1);
        exporter.offer(card, figure, plot);
        layout->addWidget(card, stretch);
        connect(&session, &Session::runReplaced, plot, &LivePlot::resetZoom);
    };
    add(TrainingPlot::Kind::Information, "information",
        tr("Both curves should meet H(Y): all of the class, and nothing else."), 6);
    add(TrainingPlot::Kind::Leak, "leak",
        tr("Lower is better. Trust the audit: the encoders learn to fool the critic."), 6);
    add(TrainingPlot::Kind::Error, "error", tr("It falls as s learns the style."), 5);

    m_redraw.setSingleShot(true);
    m_redraw.setInterval(40);
    connect(&m_redraw, &QTimer::timeout, this, &PlotsPanel::redraw);
    connect(&session, &Session::changed, this, [this] {
        if (isVisible() && !m_redraw.isActive()) {
            m_redraw.start();
        }
    });
}

void PlotsPanel::showEvent(QShowEvent* /*event*/) {
    m_redraw.start();
}

void PlotsPanel::redraw() {
    if (!m_session.run()) {
        return;
    }
    for (TrainingPlot* plot : m_plots) {
        plot->showRun(*m_session.run());
        plot->setCursorAt(m_session.isLive() ? std::nullopt : std::optional<double>(m_session.viewedState()->step));
        plot->replot();
    }
}

} // namespace disenib
