#include "model/live/AttackedImage.h"
#include "ui/maps/CodeMap.h"
#include "ui/panels/Controls.h"
#include "ui/pictures/GridPanel.h"
#include "ui/panels/Theme.h"
#include "widgets/values/BarChart.h"
#include "widgets/values/ValueSlider.h"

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
    AttackOutcome outcome{{.columns = 3, .gap = 6},
                          classNames(selection.run->data),
                          {result.probabilities.begin(), result.probabilities.end()}};
    outcome.grid.images << picturesOf(selection.source.pixels, 140) << picturesOf(result.change, 140)
                        << picturesOf(result.pixels, 140);
    outcome.grid.columnLabels = {QObject::tr("source"), QObject::tr("change, ±ε"), QObject::tr("attacked")};
    outcome.verdict = (result.predicted == result.label ? QObject::tr("It still reads %1, with %2.")
                                                        : QObject::tr("Fooled: it reads %1, with %2."))
                          .arg(outcome.names[result.predicted], formatPercent(result.probabilities[result.predicted]));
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
        slider->display(0, 0.3, attack.epsilon, 0);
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
    QObject::connect(card->addButton(QObject::tr("Pick"), QObject::tr("Attack another image.")), &QToolButton::clicked,
                     card, [card, &editor] {
                         chooseImage(editor, card, card->mapToGlobal(card->rect().bottomLeft()),
                                     [&editor](const Sample& sample) { editor.setSource(sample); });
                     });
    ViewUpdater::attach(card, editor, Follows::Choices, attackSource, [=](const AttackOutcome& outcome) {
        view->setGrid(outcome.grid);
        bars->setBars(outcome.names, outcome.probabilities);
        verdict->setText(outcome.verdict);
    });
    return view;
}

QWidget* buildAttackMap(Card* card, const PanelContext& context) {
    struct Move {
        CodeMap::Content content;
        Vector before;
        Vector after;
    };
    auto* map = new CodeMap("t");
    map->setObjectName("attackMap");
    card->body()->addWidget(map, 1);
    QObject::connect(map, &CodeMap::sampleChosen, &context.state.editor, &LatentEditor::setSource);
    ViewUpdater::attach(
        card, context.state.editor, Follows::Choices,
        [last = std::make_shared<CodeMap::Content>()](const Selection& selection) { // the job's thread owns `last`
            if (selection.representation != last->selection.representation) {
                *last = CodeMap::compute({{}, selection.run, selection.representation}, "t", *last);
            }
            return Move{*last, selection.own.t, attackImage(selection).t};
        },
        [map](const Move& move) {
            if (move.content.selection.representation != map->content().selection.representation) {
                map->setContent(move.content);
            }
            map->setArrow(move.before.empty()
                              ? std::nullopt
                              : std::optional(QLineF(map->placeOf(move.before), map->placeOf(move.after))));
        });
    return map;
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

Panel attackMapPanel() {
    return {.name = "attack-map",
            .title = translatable("Claims", "Where t moves"),
            .hint = translatable("Claims", "From the source to the attacked image."),
            .explanation = translatable(
                "Claims", "A small change to the image can carry its t all the way to another class's cluster."),
            .formula = "E_t(x) → E_t(x′)",
            .needs = Needs::ImageClasses,
            .build = buildAttackMap};
}

} // namespace disenib
