#include "model/live/AttackedImage.h"
#include "ui/claims/ClaimPanels.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/kinds/Displays.h"
#include "ui/panels/CodeMap.h"
#include "ui/panels/Panel.h"
#include "widgets/values/BarChart.h"
#include "widgets/values/ValueSlider.h"

#include <QComboBox>

// One image under attack, with a slider for the attack's strength.
namespace disenib {
namespace {

struct AttackOutcome {
    ImageGrid grid;
    QStringList names;
    QList<double> probabilities;
    QString verdict;
};

AttackOutcome attackSource(const Selection& selection) {
    const AttackedImage result = attackImage(selection);
    constexpr int side = 140; // pixels
    AttackOutcome outcome{.grid = {.columns = 3, .gap = 6},
                          .names = classNames(selection.run->data),
                          .probabilities = {result.probabilities.begin(), result.probabilities.end()}};
    for (const Array& pixels : {selection.source.pixels, result.change, result.pixels}) {
        outcome.grid.images << picturesOf(pixels, side);
    }
    outcome.grid.columnLabels = {QObject::tr("source"), QObject::tr("change, ±ε"), QObject::tr("attacked")};
    const bool isFooled = result.predicted != result.label;
    const QString pattern =
        isFooled ? QObject::tr("Fooled: it reads %1, with %2.") : QObject::tr("It still reads %1, with %2.");
    outcome.verdict =
        pattern.arg(outcome.names[result.predicted], formatPercent(result.probabilities[result.predicted]));
    return outcome;
}

QLayout* makeAttackControls(Card* card, LatentEditor& editor) {
    auto* kind = new QComboBox;
    kind->setAccessibleName(QObject::tr("The attack"));
    kind->addItems({QObject::tr("FGSM"), QObject::tr("PGD")});
    auto* slider = new ValueSlider(mistakeColour);
    slider->setObjectName("epsilon");
    slider->setAccessibleName(QObject::tr("The strength of the attack, ε"));
    QLabel* value = plainLabel();
    auto* row = new QHBoxLayout;
    row->setSpacing(10); // room for a lesson's frame
    row->addWidget(kind);
    row->addWidget(slider, 1);
    row->addWidget(value);
    QObject::connect(kind, &QComboBox::activated, &editor, [&editor](int index) {
        editor.choose([&](Choices& choices) { choices.attack.kind = Attack::Kind(index); });
    });
    QObject::connect(slider, &ValueSlider::moved, &editor, [&editor](double epsilon) {
        editor.choose([&](Choices& choices) { choices.attack.epsilon = epsilon; });
    });
    QObject::connect(&editor, &LatentEditor::changed, slider, [=, &editor] {
        const Attack& attack = editor.selection().attack;
        kind->setCurrentIndex(static_cast<int>(attack.kind));
        constexpr double strongestAttack = 0.3;
        slider->display(0, strongestAttack, attack.epsilon, 0);
        value->setText("ε = " + formatNumber(attack.epsilon, 3));
        card->setHint(QObject::tr("Raise ε until the answer changes (%1).").arg(protocolName(attack.protocol)));
    });
    return row;
}

QWidget* buildAttackedImage(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    ImageGridView* view = addGridView(card, "attacked", 2);
    auto* bars = new BarChart(tColour);
    QLabel* verdict = new ElidedLabel;
    bars->setAccessibleName(QObject::tr("class: p = D(t)"));
    verdict->setObjectName("verdict");
    verdict->setAlignment(Qt::AlignCenter);
    card->body()->addWidget(bars, 1);
    card->body()->addWidget(verdict);
    card->body()->addLayout(makeAttackControls(card, editor));
    const QToolButton* pick = card->addButton(QObject::tr("Pick"), QObject::tr("Attack another image."));
    const auto attack = [&editor](const Sample& sample) { editor.setSource(sample); };
    QObject::connect(pick, &QToolButton::clicked, card, [card, &editor, attack] {
        chooseSample(editor, card, card->mapToGlobal(card->rect().bottomLeft()), attack);
    });
    ViewUpdater::attach(card, editor, Follows::Choices, attackSource, [=](const AttackOutcome& outcome) {
        view->setGrid(outcome.grid);
        bars->setBars(outcome.names, outcome.probabilities);
        verdict->setText(outcome.verdict);
    });
    return view;
}

} // namespace

Panel attackedImagePanel() {
    return {.name = "attacked-image",
            .title = translatable("Claims", "Fool one image"),
            .explanation = translatable(
                "Claims",
                "The picked image, the change that the attack adds (white is +ε, black −ε), and the result, with the "
                "classes that the model then reads."),
            .formula = "|x′ − x| ≤ ε",
            .needs = Needs::ImageClasses,
            .build = buildAttackedImage};
}

} // namespace disenib
