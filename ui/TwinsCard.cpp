#include "ui/TwinsCard.h"

#include "ui/Sheets.h"

namespace disenib {

TwinsCard::TwinsCard(Lab& lab, Exporter& exporter)
    : Card(tr("Twins"), tr("One seed, with Independence on and off. Each column should show its own class.")),
      m_lab(lab) {
    m_grid->setObjectName("twinGrids");
    m_grid->setAccessibleName(tr("Swap grids of the twins"));
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body()->addWidget(m_grid, 1);
    exporter.offerView(this, "twins", m_grid);
    connect(&lab, &Lab::changed, this, &TwinsCard::follow);
    setWanted(false);
    QTimer::singleShot(0, this, &TwinsCard::follow);
}

void TwinsCard::follow() {
    setWanted(!m_lab.twins().empty());
    if (std::exchange(m_shown, m_lab.twins()) == m_lab.twins() || m_shown.empty()) {
        return;
    }
    m_painter.submitLatest(
        [this, &engine = m_lab.session().engine(), twins = m_shown](const Worker::Job& job) {
            job.reply([this, sheet = twinsSheet(engine, *twins[0], *twins[1])] { m_grid->setSheet(sheet); });
        },
        [this](const QString& problem) { emit m_lab.failed(problem); });
}

} // namespace disenib
