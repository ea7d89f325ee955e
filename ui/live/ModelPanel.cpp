#include "model/runs/Messages.h"
#include "ui/live/ModelDiagram.h"
#include "ui/live/SettingEditor.h"
#include "ui/live/SettingsDialog.h"
#include "ui/shared/Controls.h"
#include "ui/shared/Panel.h"
#include "ui/shared/RecipeBoxes.h"

namespace disenib {
namespace {

QLayout* makeLiveSettings(Session& session) {
    auto* form = new QGridLayout;
    form->setVerticalSpacing(3);
    for (const Setting& setting : settingsTable()) {
        if (setting.section == Section::Live && setting.key != "class_map") { // the switch of ways sets that one
            const int row = form->rowCount();
            QWidget* label = makeSettingLabel(setting);
            QWidget* editor = makeSettingEditor(session, setting);
            form->addWidget(label, row, 0, Qt::AlignLeft);
            form->addWidget(editor, row, 1);
            QLabel* reason = captionLabel();
            reason->setWordWrap(true);
            reason->hide();
            form->addWidget(reason, row + 1, 0, 1, 2);
            QObject::connect(&session, &Session::changed, label, [=, &session, &setting] {
                const bool isUsed =
                    session.settings().has(setting.needs) && (!session.run() || session.run()->data.has(setting.needs));
                label->setVisible(isUsed);
                editor->setVisible(isUsed);
                const std::optional<Text> whyFixed = session.whyFixed(setting);
                reason->setText(shown(whyFixed.value_or(Text())));
                reason->setVisible(isUsed && whyFixed);
            });
        }
    }
    return form;
}

QWidget* buildModel(Card* card, const PanelContext& context) {
    Session& session = context.state.session;
    auto* diagram = new ModelDiagram;
    auto* more = new QPushButton;
    auto* dialog = new SettingsDialog(session, card);
    more->setObjectName("moreSettings");
    auto* step = new QPushButton(QObject::tr("Step"));
    auto* recipe = new QHBoxLayout;
    step->setObjectName("step");
    step->setToolTip(plainTip(QObject::tr("Train on one batch. It needs a paused, unfinished run.")));
    recipe->addWidget(makeMethodBox(session, context.restartWith));
    recipe->addWidget(makePresetBox(session, context.restartWith));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(more, 1);
    buttons->addWidget(step);
    QObject::connect(step, &QPushButton::clicked, &session, &Session::step);
    card->body()->setSpacing(4);
    card->body()->addWidget(diagram, 1);
    card->body()->addLayout(recipe);
    card->body()->addLayout(makeLiveSettings(session));
    card->body()->addLayout(buttons);

    QObject::connect(more, &QPushButton::clicked, dialog, &QDialog::show);
    QObject::connect(dialog, &QDialog::accepted, card, [&] { context.restartWith(session.settings()); });
    QObject::connect(&session, &Session::changed, card, [=, &session] {
        step->setEnabled(session.canStep());
        const bool hasS = session.settings().has(Needs::S);
        diagram->setParts(hasS, wayOf(session.settings()) == Way::Critic);
        card->setHint(hasS                                  ? QObject::tr("Two codes, kept apart by the I(S;T) term.")
                      : session.settings().has(Needs::Beta) ? QObject::tr("One code, squeezed by a penalty β.")
                                                            : QObject::tr("One code, with no penalty."));
        const bool waiting =
            std::ranges::any_of(settingsTable(), [&](const Setting& row) { return session.needsRestart(row); });
        more->setText(waiting ? QObject::tr("Restart to apply…") : QObject::tr("More settings…"));
    });
    more->setText(QObject::tr("More settings…"));
    return diagram;
}

} // namespace

Panel modelPanel() {
    return {.name = "model",
            .title = translatable("Live", "Model"),
            .explanation = translatable(
                "Live", "Two encoders turn the image x into t and s. D names the class from t, R redraws x from s and "
                        "the class, and in the paper's way W keeps s and t apart. Click a block for its own formula."),
            .formula = "DisenIB: min −I(T;Y) − I(X;S,Y) + I(S;T)\nIB: min −I(T;Y) + β·I(X;T)",
            .build = buildModel};
}

} // namespace disenib
