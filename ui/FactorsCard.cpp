#include "ui/FactorsCard.h"

#include "ui/Explanations.h"
#include "ui/Summary.h"
#include "ui/Theme.h"

#include <QGridLayout>

namespace disenib {

FactorsCard::FactorsCard(const Session& session) : Card(tr("True factors")), m_table(new QGridLayout) {
    explain(this, "factors");
    setObjectName("factors");
    setToolTip(plainTip(tr("R²: the share of each factor's variance, on held-out images, that a fresh probe recovers "
                           "from the noisy code. 1 is all of it.")));
    m_table->setVerticalSpacing(2);
    body()->addLayout(m_table);
    setCell(0, 0, tr("R² from"));
    for (const Code code : bothCodes) {
        const int column = code == Code::T ? 1 : 2;
        setCell(0, column, letterOf(code));
        m_table->itemAtPosition(0, column)->widget()->setStyleSheet(headingStyleOf(code));
    }
    setWanted(false);
    connect(&session, &Session::changed, this, [this, &session] { refresh(session); });
}

void FactorsCard::setCell(int row, int column, const QString& text) {
    if (m_table->itemAtPosition(row, column) == nullptr) {
        m_table->addWidget(plainLabel(), row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    }
    static_cast<QLabel*>(m_table->itemAtPosition(row, column)->widget())->setText(text);
}

void FactorsCard::refresh(const Session& session) {
    const std::vector<std::string> names = session.run() ? session.run()->data.factorNames : std::vector<std::string>();
    setWanted(!names.empty());
    const std::optional<ViewedFigures> figures = viewedFigures(session);
    const std::vector<FactorScore> scores =
        figures && figures->full ? figures->full->factors : std::vector<FactorScore>();
    setHint(scores.empty() ? tr("Measured when the run finishes.") : tr("s should hold them, and t not."));
    for (int index = 0; index < std::max<int>(std::ssize(names), m_table->rowCount() - 1); ++index) {
        const QString unknown = index < std::ssize(names) ? "–" : "";
        setCell(index + 1, 0, index < std::ssize(names) ? factorName(names[index]) : QString());
        setCell(index + 1, 1, index < std::ssize(scores) ? formatNumber(scores[index].fromT) : unknown);
        setCell(index + 1, 2, index < std::ssize(scores) ? formatNumber(scores[index].fromS) : unknown);
    }
}

} // namespace disenib
