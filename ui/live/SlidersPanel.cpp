#include "model/data/Pictures.h"
#include "ui/live/AxisSliders.h"
#include "ui/live/ClassSlider.h"
#include "ui/shared/Controls.h"
#include "ui/shared/Formats.h"
#include "ui/shared/Panel.h"
#include "ui/shared/PreviewPanel.h"
#include "ui/shared/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QScrollArea>

namespace disenib {
namespace {

// The code's letter, and what it stands for, which a lesson may hide until the vote is over.
QHBoxLayout* makeHeading(const Session& session, const char* code, const Wording& wording) {
    auto* row = new QHBoxLayout;
    QLabel* meaning = plainLabel();
    meaning->setProperty("explains", true);
    followWording(session, meaning, wording, [meaning](const QString& text) { meaning->setText(text); });
    for (QLabel* label : {plainLabel(code + QString(": ")), meaning}) {
        label->setStyleSheet(headingStyleOf(code));
        row->addWidget(label);
    }
    row->addStretch();
    return row;
}

QWidget* makeSection(const char* name, QLayout* heading, const QList<QWidget*>& parts) {
    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    section->setObjectName(name);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    std::ranges::for_each(parts, [column](QWidget* part) { column->addWidget(part); });
    return section;
}

// As tall as its content, up to a limit, past which it scrolls.
struct SliderArea : QScrollArea {
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            const int row = SliderBank::rowHeight();
            setFixedHeight(std::clamp(widget()->minimumSizeHint().height(), 6 * row, 10 * row));
        }
        return QScrollArea::eventFilter(watched, event);
    }
};

QWidget* makeSliders(LatentEditor& editor) {
    QHBoxLayout* ofT = makeHeading(editor.session(), "t",
                                   Wording(translatable("Live", "which class"))
                                       .forDigits(translatable("Live", "which digit"))
                                       .forRows({"", "%1"})
                                       .forNumber({"", "%1"}));
    QHBoxLayout* ofS = makeHeading(editor.session(), "s",
                                   Wording(translatable("Live", "the style"))
                                       .forDigits(translatable("Live", "how it is written"))
                                       .forRows(translatable("Live", "the rest of the row")));
    QCheckBox* raw = makeSwitch(editor, QObject::tr("Raw dimensions"),
                                QObject::tr("One slider for each dimension of t and of s, with no even spacing."),
                                &Choices::rawAxes);
    QCheckBox* all = makeSwitch(editor, QObject::tr("More"), QObject::tr("Also show the directions that have no name."),
                                &Choices::allSliders);
    QLabel* absent = captionLabel();
    raw->setObjectName("rawAxes");
    all->setObjectName("allSliders");
    absent->setWordWrap(true);
    ofS->addWidget(raw);
    ofS->addWidget(all);

    auto* scroll = new SliderArea;
    scroll->setWidget(
        stackOf({{makeSection("tSliders", ofT, {new ClassSlider(editor), new AxisSliders(editor, "t")}), 0},
                 {makeSection("sSliders", ofS, {absent, new AxisSliders(editor, "s")}), 0},
                 {new QWidget, 1}}));
    scroll->widget()->layout()->setSpacing(2);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setBackgroundRole(QPalette::Base);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setMinimumWidth(8 * SliderBank::rowHeight());
    QObject::connect(&editor, &LatentEditor::changed, scroll, [=, &editor] {
        const Selection& now = editor.selection();
        const bool lacksS = now.representation && !now.representation->canDraw();
        absent->setText(lacksS ? shown(whyNoS(now.run->plan.initial().method)) : QString());
        absent->setVisible(lacksS);
        raw->setVisible(now.allSliders || now.rawAxes);
    });
    return scroll;
}

QWidget* buildSliders(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    QToolButton* randomise =
        card->addButton(QObject::tr("Randomise"), QObject::tr("Take t from one random sample and s from another."));
    randomise->setObjectName("randomise");
    randomise->setProperty("isDetail", true);
    card->addToHeader(makeResetButton(editor));
    card->body()->addWidget(new PreviewPanel(editor, PreviewPanel::Kind::Large), 1);
    card->body()->addWidget(makeSliders(editor));
    QObject::connect(randomise, &QToolButton::clicked, &editor, &LatentEditor::randomise);
    return card;
}

} // namespace

Panel slidersPanel() {
    return {
        .name = "try-it",
        .title =
            Wording(translatable("Live", "One image, two codes")).forRows(translatable("Live", "One row, two codes")),
        .explanation =
            translatable("Live", "The model boils the source down to two codes, t and s, and R draws it again from "
                                 "them. The sliders move the codes, with the classes evenly spaced along t. You can "
                                 "also pull a stroke of the large picture. Ctrl+Z undoes a pull."),
        .formula = "x′ = R(s, y),  y = D(t)",
        .build = buildSliders};
}

} // namespace disenib
