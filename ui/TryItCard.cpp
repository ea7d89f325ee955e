#include "ui/TryItCard.h"

#include "ui/Theme.h"
#include "widgets/BarChart.h"
#include "widgets/ImageGrid.h"
#include "widgets/SliderBank.h"

#include <QCheckBox>
#include <QScrollArea>

namespace disenib {
namespace {

constexpr int choiceColumns = 4;
constexpr int choiceCount = 12;
constexpr double softTemperature = 3;

} // namespace

TryItCard::TryItCard(const Session& session, Workbench& workbench)
    : Card(tr("Try it"), tr("Pick an image, then drag: t changes which digit it is, s how it is written.")),
      m_session(session), m_workbench(workbench), m_choiceGrid(new ImageGrid), m_source(new ImageGrid(56)),
      m_reconstruction(new ImageGrid(56)),
      m_bars(new BarChart(tColour)), m_sliders{new SliderBank(tColour, 1), new SliderBank(sColour, 3)} {
    auto* soften = new QCheckBox(tr("Blend digits"));
    soften->setToolTip(plainTip(tr("A display temperature of %1 on the bars, so that one digit turns into the next "
                                   "gradually. It changes no figure.")
                                    .arg(softTemperature)));
    addToHeader(soften);
    QToolButton* others = addButton(tr("Other images"), tr("Offer other held-out images."));
    QToolButton* randomise = addButton(tr("Randomise"), tr("Take t from one random image and s from another."));
    QToolButton* reset = addButton(tr("Reset"), tr("Go back to the image's own codes."));
    randomise->setObjectName("randomise");
    reset->setObjectName("reset");
    body()->addLayout(makePictures(), 1);
    body()->addWidget(makeSliders());

    connect(soften, &QCheckBox::toggled, this,
            [this](bool on) { m_workbench.setTemperature(on ? softTemperature : 1); });
    connect(others, &QToolButton::clicked, this, [this] {
        m_firstChoice += choiceCount;
        showChoices();
    });
    connect(randomise, &QToolButton::clicked, &workbench, &Workbench::randomise);
    connect(reset, &QToolButton::clicked, &workbench, &Workbench::reset);
    connect(m_choiceGrid, &ImageGrid::chosen, this, [this](int index) { m_workbench.setSource(m_choices[index]); });
    connect(&session, &Session::runReplaced, this, &TryItCard::showChoices);
    connect(&workbench, &Workbench::codesChanged, this, &TryItCard::showCodes);
    connect(&workbench, &Workbench::previewChanged, this, &TryItCard::showPreview);
}

QLayout* TryItCard::makePictures() {
    m_choiceGrid->setChoosable(true);
    const QList<std::tuple<QWidget*, const char*, QString, int>> panels{
        {m_choiceGrid, "choices", tr("held-out images"), 4},
        {m_source, "source", tr("source x"), 3},
        {m_reconstruction, "reconstruction", tr("reconstruction"), 3},
        {m_bars, "classBars", tr("which digit: p = D(t)"), 4}};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    int column = 0;
    for (const auto& [widget, name, caption, stretch] : panels) {
        widget->setObjectName(name);
        widget->setAccessibleName(caption);
        grid->addWidget(widget, 0, column);
        grid->addWidget(captionLabel(caption), 1, column, Qt::AlignHCenter);
        grid->setColumnStretch(column++, stretch);
    }
    return grid;
}

QWidget* TryItCard::makeSliders() {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(0);
    for (const Code code : bothCodes) {
        const int column = static_cast<int>(code);
        QLabel* heading = plainLabel(code == Code::T ? tr("t: which digit") : tr("s: how it is written"));
        heading->setStyleSheet(QString("font-weight: 600; color: %1").arg(colourOf(code).name()));
        grid->addWidget(heading, 0, column);
        grid->addWidget(m_sliders[code], 1, column);
        grid->setColumnStretch(column, code == Code::T ? 2 : 5);
        m_sliders[code]->setObjectName(code == Code::T ? "tSliders" : "sSliders");
        connect(m_sliders[code], &SliderBank::moved, this, [this, code](int index, double value) {
            if (m_workbench.scene()) {
                Vector steered = m_workbench.code(code);
                steered[index] = static_cast<float>(value);
                m_workbench.setCode(code, steered);
            }
        });
    }
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setBackgroundRole(QPalette::Base);
    scroll->setFixedHeight(4 * 20 + fontMetrics().height() + 8);
    return scroll;
}

void TryItCard::showChoices() {
    if (!m_session.run()) {
        return;
    }
    const ImageSet& gallery = m_session.run()->gallery;
    const std::vector<int> order = browsingOrder(gallery);
    m_choices.clear();
    for (int i = 0; i < std::min(choiceCount, gallery.count()); ++i) {
        m_choices.push_back(order[(m_firstChoice + i) % order.size()]);
    }
    m_choiceGrid->setContent({picturesOf(gallery.subset(m_choices).pixels, 56), choiceColumns});
    showCodes();
}

void TryItCard::showCodes() {
    m_choiceGrid->setMarked(static_cast<int>(std::ranges::find(m_choices, m_workbench.source()) - m_choices.begin()));
    m_source->setContent({picturesOf(m_session.run()->gallery.subset(std::array{m_workbench.source()}).pixels, 168)});
    const ScenePtr& scene = m_workbench.scene();
    if (!scene) {
        return;
    }
    for (const Code code : bothCodes) {
        const Vector own = m_workbench.sourceCode(code);
        const Vector steered = m_workbench.code(code);
        QList<SliderBank::Entry> entries;
        for (std::size_t i = 0; i < own.size(); ++i) {
            const Axis& axis = scene->axes[code][i];
            entries.append({(code == Code::T ? tr("t%1") : tr("s%1")).arg(i), axis.low, axis.high, steered[i], own[i]});
        }
        m_sliders[code]->setEntries(entries);
    }
}

void TryItCard::showPreview() {
    const Preview& preview = m_workbench.preview();
    const auto probabilities = preview.probabilities.values<float>();
    m_reconstruction->setContent({picturesOf(preview.reconstruction, 168)});
    m_bars->setBars(classNames(m_session.run()->data), QList<double>(probabilities.begin(), probabilities.end()));
}

} // namespace disenib
