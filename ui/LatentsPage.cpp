#include "ui/LatentsPage.h"

#include "ui/Controls.h"
#include "ui/Explanations.h"
#include "ui/FactorsCard.h"
#include "ui/MapCard.h"
#include "ui/PreviewPanel.h"
#include "ui/Theme.h"

#include <QComboBox>

namespace disenib {

LatentsPage::LatentsPage(Workbench& workbench, Exporter& exporter) {
    auto* source = new Card(tr("Source"), tr("Click a point, or drag its ring."));
    explain(source, "source");
    source->body()->addWidget(new PreviewPanel(workbench, PreviewPanel::Kind::Column), 1);
    connect(source->addButton(tr("Reset"), tr("Go back to the image's own codes.")), &QToolButton::clicked, &workbench,
            &Workbench::reset);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(cardSpacing);
    row->addWidget(new MapCard(workbench, exporter, Code::T), 5);
    row->addWidget(new MapCard(workbench, exporter, Code::S), 5);
    row->addWidget(stackOf({{makeOptions(workbench), 0}, {new FactorsCard(workbench.session()), 0}, {source, 1}}), 2);
}

QWidget* LatentsPage::makeOptions(Workbench& workbench) {
    auto* card = new Card(tr("Both maps"));
    explain(card, "map-options");
    card->body()->setSpacing(4);
    auto* colouring = new QComboBox;
    colouring->setObjectName("colouring");
    colouring->setAccessibleName(tr("Colour"));
    connect(&workbench, &Workbench::cleared, colouring, [&workbench, colouring] {
        const DataInfo& data = workbench.selection().run->data;
        QStringList names{tr("class"), tr("mistake"), traitName(Trait::Slant, data),
                          traitName(Trait::StrokeWidth, data)};
        for (const std::string& factor : data.factorNames) {
            names << tr("true %1").arg(factorName(factor));
        }
        const QSignalBlocker quiet(colouring);
        colouring->clear();
        for (const QString& name : names) {
            colouring->addItem(tr("Colour by %1").arg(name));
        }
        colouring->setCurrentIndex(workbench.selection().colouringIndex());
    });
    connect(colouring, &QComboBox::currentIndexChanged, &workbench,
            [&workbench](int index) { workbench.choose([&](Choices& choices) { choices.colourBy(index); }); });
    card->body()->addWidget(colouring);
    card->body()->addWidget(makeSwitch(workbench, tr("Thumbnails"), tr("Zoom in with the wheel to see more of them."),
                                       &Choices::thumbnails));
    return card;
}

} // namespace disenib
