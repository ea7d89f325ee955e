#include "ui/LatentsPage.h"

#include "ui/Controls.h"
#include "ui/MapCard.h"
#include "ui/PreviewPanel.h"
#include "ui/Theme.h"

#include <QComboBox>

namespace disenib {

LatentsPage::LatentsPage(Workbench& workbench, Exporter& exporter) {
    auto* source = new Card(tr("Source"), tr("Click a point, or drag its ring."));
    source->body()->addWidget(new PreviewPanel(workbench, PreviewPanel::Kind::Column), 1);
    connect(source->addButton(tr("Reset"), tr("Go back to the image's own codes.")), &QToolButton::clicked, &workbench,
            &Workbench::reset);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(cardSpacing);
    row->addWidget(new MapCard(workbench, exporter, Code::T), 5);
    row->addWidget(new MapCard(workbench, exporter, Code::S), 5);
    row->addWidget(stackOf({{makeOptions(workbench), 0}, {source, 1}}), 2);
}

QWidget* LatentsPage::makeOptions(Workbench& workbench) {
    auto* card = new Card(tr("Maps"));
    card->body()->setSpacing(4);
    const auto addChoice = [&](const char* name, const QString& title, const QStringList& options, auto apply) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->addItems(options);
        card->body()->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, &workbench,
                [&workbench, apply](int index) { workbench.choose([&](Choices& choices) { apply(choices, index); }); });
        return box;
    };
    addChoice("projection", tr("Projection"),
              {tr("Principal components"), tr("Best-separating plane"), tr("Two dimensions")},
              [](Choices& choices, int index) {
                  choices.projections.t.kind = choices.projections.s.kind = Projection::Kind(index);
              })
        ->setToolTip(plainTip(
            tr("Principal components show the most variance. The best-separating plane shows the classes as far "
               "apart as they get, and so reveals a leak. It is fitted on half of the images, and shows the other "
               "half.")));
    addChoice("colouring", tr("Colour"),
              {tr("Colour by class"), tr("Colour by mistake"), tr("Colour by slant"), tr("Colour by stroke width")},
              [](Choices& choices, int index) { choices.colouring = Colouring(index); });
    card->body()->addWidget(makeSwitch(workbench, tr("Thumbnails"), tr("Zoom in with the wheel to see more of them."),
                                       &Choices::thumbnails));
    return card;
}

} // namespace disenib
