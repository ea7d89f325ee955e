#include "ui/EvaluatePage.h"

#include "ui/AttacksCard.h"
#include "ui/Controls.h"
#include "ui/FoolCard.h"
#include "ui/GeneralisationCard.h"
#include "ui/OutliersCard.h"

namespace disenib {

EvaluatePage::EvaluatePage(Workbench& workbench, Exporter& exporter) {
    auto* protocol = new QComboBox;
    protocol->setObjectName("protocol");
    protocol->setAccessibleName(tr("Protocol"));
    protocol->addItems({tr("Standard protocol"), tr("Authors' protocol")});
    QCheckBox* all =
        makeSwitch(workbench, tr("All test images"),
                   tr("Slower, and what a paper should quote. It needs the run's data."), &Choices::onAllImages);
    QLabel* note = captionLabel();
    note->setWordWrap(true);
    connect(protocol, &QComboBox::activated, &workbench, [&workbench](int index) {
        workbench.choose([&](Choices& choices) { choices.attack.protocol = Protocol(index); });
    });
    connect(&workbench, &Workbench::changed, this, [=, &workbench] {
        const Protocol chosen = workbench.selection().attack.protocol;
        protocol->setCurrentIndex(static_cast<int>(chosen));
        all->setEnabled(workbench.session().data() != nullptr);
        note->setText(chosen == Protocol::Standard
                          ? tr("The paper's figures use the authors' protocol, which is kinder.")
                          : tr("Kinder: ε is halved, FGSM is weaker, and images that were wrong before do not count."));
    });
    auto* options = new QHBoxLayout;
    options->addWidget(protocol);
    options->addWidget(all);
    options->addWidget(note, 1);

    auto* fool = new FoolCard(workbench, exporter);
    auto* outliers = new OutliersCard(workbench, exporter);
    const QList<Card*> cards{new AttacksCard(workbench, exporter),        fool,     fool->mapCard(),
                             new GeneralisationCard(workbench, exporter), outliers, outliers->rocCard()};
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(cardSpacing);
    column->addLayout(options);
    for (const QList<Card*>& three : {cards.first(3), cards.last(3)}) {
        column->addWidget(stackOf({{three[0], 1}, {three[1], 1}, {three[2], 1}}, Qt::Horizontal), 1);
    }
}

} // namespace disenib
