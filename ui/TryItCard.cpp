#include "ui/TryItCard.h"

#include "ui/Controls.h"
#include "ui/Explanations.h"
#include "ui/PreviewPanel.h"
#include "ui/SliderPanel.h"
#include "ui/Theme.h"
#include "widgets/ImageGrid.h"

namespace disenib {
namespace {

constexpr int choiceColumns = 4;
constexpr int choiceCount = 12;

} // namespace

TryItCard::TryItCard(Workbench& workbench) : Card(tr("Try it")), m_workbench(workbench), m_choiceGrid(new ImageGrid) {
    explain(this, "try-it");
    followWording(workbench.session(), this,
                  tr("Pick an image, then drag: t changes which digit it is, s how it is written."),
                  tr("Pick an image, then drag: t changes its class, and s everything else."),
                  [this](const QString& hint) { setHint(hint); });
    QCheckBox* blend = makeBlendSwitch(workbench);
    blend->setProperty("isDetail", true);
    addToHeader(blend);
    QToolButton* others = addButton(tr("Others"), tr("Offer other held-out images."));
    QToolButton* randomise = addButton(tr("Randomise"), tr("Take t from one random image and s from another."));
    QToolButton* reset = addButton(tr("Reset"), tr("Go back to the image's own codes."));
    randomise->setObjectName("randomise");
    reset->setObjectName("reset");
    m_choiceGrid->setObjectName("choices");
    m_choiceGrid->setAccessibleName(tr("held-out images"));
    m_choiceGrid->makeChoosable();

    auto* pictures = new QGridLayout(m_pictures);
    pictures->setContentsMargins({});
    pictures->setVerticalSpacing(1);
    pictures->setHorizontalSpacing(cardSpacing);
    pictures->addWidget(m_choiceGrid, 0, 0);
    pictures->addWidget(captionLabel(m_choiceGrid->accessibleName()), 1, 0, Qt::AlignHCenter);
    pictures->addWidget(new PreviewPanel(workbench, PreviewPanel::Kind::Row), 0, 1, 2, 1);
    pictures->setColumnStretch(0, 4);
    pictures->setColumnStretch(1, 11);
    auto* sliders = new QHBoxLayout;
    sliders->setSpacing(14);
    sliders->addWidget(new SliderPanel(workbench, Code::T), 3);
    sliders->addWidget(new SliderPanel(workbench, Code::S), 5);
    body()->addStretch();
    body()->addWidget(m_pictures, 1);
    body()->addLayout(sliders);
    body()->addStretch();

    connect(others, &QToolButton::clicked, this, [this] {
        m_firstChoice += choiceCount;
        showChoices();
    });
    connect(randomise, &QToolButton::clicked, &workbench, &Workbench::randomise);
    connect(reset, &QToolButton::clicked, &workbench, &Workbench::reset);
    connect(m_choiceGrid, &ImageGrid::chosen, this, [this](int index) {
        m_workbench.setSource(Sample::of(m_workbench.selection().run->gallery, m_choices[index]));
    });
    connect(&workbench, &Workbench::cleared, this, &TryItCard::showChoices);
    connect(&workbench, &Workbench::changed, this, &TryItCard::markSource);
}

// The pictures are square, so more height would only part them from their captions.
void TryItCard::resizeEvent(QResizeEvent* event) {
    Card::resizeEvent(event);
    m_pictures->setMaximumHeight(width() / 4 + fontMetrics().height());
}

void TryItCard::showChoices() {
    if (!m_workbench.selection().run) {
        return;
    }
    const ImageSet& gallery = m_workbench.selection().run->gallery;
    const std::vector<int> order = browsingOrder(gallery);
    m_choices.clear();
    for (int i = 0; i < std::min(choiceCount, gallery.count()); ++i) {
        m_choices.push_back(order[(m_firstChoice + i) % order.size()]);
    }
    m_choiceGrid->setSheet({picturesOf(gallery.subset(m_choices).pixels, 56), choiceColumns});
    markSource();
}

void TryItCard::markSource() {
    m_choiceGrid->setMarked(
        static_cast<int>(std::ranges::find(m_choices, m_workbench.selection().source.index) - m_choices.begin()));
}

} // namespace disenib
