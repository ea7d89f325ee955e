#include "ui/FoolCard.h"

#include "model/live/AttackedImage.h"
#include "model/runs/Messages.h"
#include "ui/Controls.h"
#include "ui/JobCard.h"
#include "ui/Refresher.h"
#include "ui/Theme.h"
#include "widgets/BarChart.h"
#include "widgets/ImageGrid.h"
#include "widgets/ValueSlider.h"

namespace disenib {
namespace {

struct Outcome {
    Sheet sheet;
    QStringList names;
    QList<double> probabilities;
    QString verdict;
    std::array<Vector, 2> move;
};

Outcome attackSource(const Selection& selection) {
    const AttackedImage result = attackImage(selection);
    Outcome outcome{{.columns = 3, .gap = 6},
                    classNames(selection.run->data),
                    {result.probabilities.begin(), result.probabilities.end()}};
    outcome.sheet.images << picturesOf(selection.source.pixels, 140) << picturesOf(result.change, 140)
                         << picturesOf(result.pixels, 140);
    outcome.sheet.columnLabels = {shown(translatable("Fool", "source")), shown(translatable("Fool", "change, ±ε")),
                                  shown(translatable("Fool", "attacked"))};
    outcome.verdict = shown((result.predicted == result.label ? translatable("Fool", "It still reads %1, with %2.")
                                                              : translatable("Fool", "Fooled: it reads %1, with %2."))
                                .arg(outcome.names[result.predicted])
                                .arg(formatPercent(result.probabilities[result.predicted])));
    outcome.move = {selection.own.t, result.t};
    return outcome;
}

} // namespace

FoolCard::FoolCard(Workbench& workbench, Exporter& exporter)
    : Card(tr("Fool one image")),
      m_mapCard(new Card(tr("Where t moves"), tr("From the source to the attacked image."))) {
    setObjectName("fool");
    auto* grid = new ImageGrid;
    auto* bars = new BarChart(tColour);
    QLabel* verdict = plainLabel();
    grid->setObjectName("attacked");
    grid->setAccessibleName(tr("The source, the change and the attacked image"));
    grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    bars->setAccessibleName(tr("class: p = D(t)"));
    verdict->setObjectName("verdict");
    verdict->setAlignment(Qt::AlignCenter);
    verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    body()->addWidget(grid, 2);
    body()->addWidget(bars, 1);
    body()->addWidget(verdict);
    body()->addLayout(makeControls(workbench));
    connect(addButton(tr("Pick"), tr("Attack another image.")), &QToolButton::clicked, this, [this, &workbench] {
        if (workbench.selection().run) {
            chooseImage(workbench, this, mapToGlobal(rect().bottomLeft()),
                        [&workbench](const Sample& sample) { workbench.setSource(sample); });
        }
    });
    exporter.offerView(this, "attacked-image", grid);
    Refresher::attach(this, workbench, Follows::Choices, attackSource, [=, this](const Outcome& outcome) {
        grid->setSheet(outcome.sheet);
        bars->setBars(outcome.names, outcome.probabilities);
        verdict->setText(outcome.verdict);
        m_move = outcome.move;
        showMove();
    });
    makeMap(workbench, exporter);
}

QLayout* FoolCard::makeControls(Workbench& workbench) {
    auto* kind = new QComboBox;
    kind->setAccessibleName(tr("The attack"));
    kind->addItems({tr("FGSM"), tr("PGD")});
    auto* slider = new ValueSlider(mistakeColour);
    slider->setObjectName("epsilon");
    slider->setAccessibleName(tr("The strength of the attack, ε"));
    QLabel* value = plainLabel();
    auto* row = new QHBoxLayout;
    row->setSpacing(10); // room for a lesson's frame
    row->addWidget(kind);
    row->addWidget(slider, 1);
    row->addWidget(value);
    connect(kind, &QComboBox::activated, &workbench, [&workbench](int index) {
        workbench.choose([&](Choices& choices) { choices.attack.kind = Attack::Kind(index); });
    });
    connect(slider, &ValueSlider::moved, &workbench, [&workbench](double epsilon) {
        workbench.choose([&](Choices& choices) { choices.attack.epsilon = epsilon; });
    });
    connect(&workbench, &Workbench::changed, slider, [=, this, &workbench] {
        const Attack& attack = workbench.selection().attack;
        kind->setCurrentIndex(static_cast<int>(attack.kind));
        slider->display(0, 0.3, attack.epsilon, 0);
        value->setText("ε = " + formatNumber(attack.epsilon, 3));
        setHint(tr("Raise ε until the answer changes (%1).").arg(protocolName(attack.protocol)));
    });
    return row;
}

void FoolCard::makeMap(Workbench& workbench, Exporter& exporter) {
    m_map->setObjectName("attackMap");
    m_mapCard->setObjectName("attackMove");
    m_mapCard->body()->addWidget(m_map, 1);
    exporter.offerView(m_mapCard, "attack-map", m_map);
    connect(m_map, &CodeMap::chosen, this, [this, &workbench](int point) {
        workbench.setSource(
            Sample::of(m_map->content().selection.scene->gallery, m_map->content().projection.images[point]));
    });
    Refresher::attach(
        m_mapCard, workbench, Follows::Choices,
        [last = std::make_shared<CodeMap::Content>()](Selection selection) { // the worker owns `last`
            static_cast<Choices&>(selection) = {};
            return selection.scene == last->selection.scene ? *last
                                                            : *last = CodeMap::compute(selection, Code::T, *last);
        },
        [this](const CodeMap::Content& content) {
            if (content.selection.scene != m_map->content().selection.scene) {
                m_map->setContent(content);
            }
            showMove();
        });
}

void FoolCard::showMove() {
    const auto placeOf = [this](const Vector& t) {
        const auto [x, y] = m_map->content().projection.placeOf(t);
        return QPointF(x, y);
    };
    const bool isKnown = m_map->content().selection.scene && !m_move[0].empty();
    m_map->setArrow(isKnown ? std::optional(QLineF(placeOf(m_move[0]), placeOf(m_move[1]))) : std::nullopt);
}

} // namespace disenib
