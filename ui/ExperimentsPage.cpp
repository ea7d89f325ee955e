#include "ui/ExperimentsPage.h"

#include "ui/Controls.h"
#include "ui/MistakesCard.h"
#include "ui/SheetCard.h"
#include "ui/Theme.h"

namespace disenib {

ExperimentsPage::ExperimentsPage(Workbench& workbench, Exporter& exporter) {
    QToolButton* again = toolButton(tr("Draw again"), tr("Draw other styles."));
    connect(again, &QToolButton::clicked, this,
            [&workbench] { workbench.choose([](Choices& choices) { ++choices.styleSeed; }); });
    const auto sheet = [&](const SheetCard::Spec& spec) { return new SheetCard(workbench, exporter, spec); };
    QWidget* morph = sheet({"morph",
                            tr("Morph"),
                            tr("With s alone the class should stay, and with t alone the style."),
                            Follows::Choices,
                            {makeBlendSwitch(workbench)}});
    QWidget* styles = sheet({"random-styles",
                             tr("Random styles"),
                             tr("Each row is a style that no image has."),
                             Follows::Choices,
                             {makeClassPager(workbench), again}});
    QWidget* traversal = sheet({"traversal", tr("Traversal"),
                                tr("Each row moves A along one direction, over the data's range."), Follows::Steering});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(cardSpacing);
    row->addWidget(stackOf({{makeSwap(workbench, exporter), 8}, {morph, 10}, {styles, 11}}), 9);
    row->addWidget(traversal, 9);
    row->addWidget(new MistakesCard(workbench, exporter), 8);
}

QWidget* ExperimentsPage::makeSwap(Workbench& workbench, Exporter& exporter) {
    QToolButton* pickA = toolButton(tr("Pick A"), tr("A is the source on every page."));
    QToolButton* pickB = toolButton(tr("Pick B"), tr("B is for swaps and morphs."));
    auto* card = new SheetCard(workbench, exporter,
                               {"swap",
                                tr("Swap"),
                                tr("The style of one image, and the class of the other."),
                                Follows::Choices,
                                {pickA, pickB}});
    const auto pick = [&workbench, card](bool isSource) {
        if (workbench.selection().run) {
            chooseImage(workbench, card, card->mapToGlobal(card->rect().bottomLeft()),
                        [&workbench, isSource](const Sample& sample) {
                            isSource ? workbench.setSource(sample)
                                     : workbench.choose([&](Choices& choices) { choices.partner = sample; });
                        });
        }
    };
    pickB->setObjectName("pickB");
    card->grid()->makeChoosable();
    connect(pickA, &QToolButton::clicked, card, [pick] { pick(true); });
    connect(pickB, &QToolButton::clicked, card, [pick] { pick(false); });
    connect(card->grid(), &ImageGrid::chosen, card,
            [pick](int index) { pick(index % 2 == 0); }); // the image that gives its s
    return card;
}

} // namespace disenib
