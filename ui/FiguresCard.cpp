#include "ui/FiguresCard.h"

#include "ui/Explanations.h"
#include "ui/Summary.h"
#include "ui/Theme.h"

namespace disenib {

FiguresCard::FiguresCard(const Session& session) : Card(tr("Figures")) {
    explain(this, "figures");
    const QList<std::pair<QString, QString>> rows{
        {tr("Accuracy"), tr("How often the decoder names the right class from the noiseless t.")},
        {tr("I(T;Y)"), tr("What t tells of the class, at least. It cannot exceed H(Y).")},
        {tr("I(X;T)"), tr("What t tells of the image. At maximum compression it falls to H(Y).")},
        {tr("I(S;T), audit"), tr("A true lower bound: what a separate probe learns of t's prediction from s.")},
        {tr("I(S;T), critic"), tr("The critic's own estimate. The encoders train to fool it, so it reads low.")},
        {tr("Class from s"), tr("How often the audit's probe names the true class from s alone.")},
        {tr("Error a pixel"), tr("The reconstruction's mean squared error, for pixels from 0 to 1.")},
        {tr("Swaps that work"), tr("How often a separate classifier reads R(s, another class) as that class. It is "
                                   "measured when a run finishes.")},
    };
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    for (const auto& [name, help] : rows) {
        const int row = static_cast<int>(m_values.size());
        QLabel* label = plainLabel(name);
        label->setToolTip(plainTip(help));
        grid->addWidget(label, row, 0);
        grid->addWidget(m_values.emplaceBack(plainLabel()), row, 1, Qt::AlignRight);
    }
    body()->addLayout(grid);
    connect(&session, &Session::changed, this, [this, &session] { refresh(session); });
}

void FiguresCard::refresh(const Session& session) {
    const std::optional<ViewedFigures> figures = viewedFigures(session);
    QStringList values(m_values.size(), "–");
    if (figures) {
        const Metrics& metrics = figures->metrics;
        const auto nats = [](double value) { return formatInformation(value); };
        const double ceiling = figures->full ? figures->full->iXTCeiling : std::log(figures->imageCount);
        values = {formatPercent(metrics.accuracy),
                  nats(metrics.iTY),
                  nearCeiling(metrics.iXT, ceiling) ? tr("%1, near its limit").arg(nats(metrics.iXT))
                                                    : nats(metrics.iXT),
                  nats(metrics.iSTAudit),
                  nats(metrics.iSTCritic),
                  tr("%1, chance %2").arg(formatPercent(metrics.labelLeakAccuracy), formatPercent(figures->chance)),
                  formatNumber(metrics.reconstructionMse, 4),
                  figures->full ? formatPercent(figures->full->swapAccuracy) : tr("when finished")};
        if (!figures->settings.has(Needs::NoisyT)) {
            values[2] = tr("no noise");
        }
        if (!figures->settings.has(Needs::S)) {
            std::fill(values.begin() + 3, values.end(), tr("no s"));
        }
        setHint((figures->full ? tr("Full figures, %1 held-out images.") : tr("Live estimate, %1 held-out images."))
                    .arg(formatCount(figures->imageCount)));
    }
    for (qsizetype row = 0; row < values.size(); ++row) {
        m_values[row]->setText(values[row]);
    }
}

} // namespace disenib
