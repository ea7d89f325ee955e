#include "model/runs/Messages.h"
#include "ui/live/SettingEditor.h"
#include "ui/live/SettingsDialog.h"
#include "ui/panels/Controls.h"
#include "ui/panels/Panel.h"
#include "ui/panels/RecipeBoxes.h"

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
            const auto showSetting = [=, &session, &setting] {
                const bool isUsed =
                    session.settings().has(setting.needs) && (!session.run() || session.run()->data.has(setting.needs));
                label->setVisible(isUsed);
                editor->setVisible(isUsed);
                const std::optional<Text> whyFixed = session.whyFixed(setting);
                reason->setText(shown(whyFixed.value_or(Text())));
                reason->setVisible(isUsed && whyFixed);
            };
            QObject::connect(&session, &Session::runChanged, label, showSetting);
            QObject::connect(&session, &Session::settingsChanged, label, showSetting);
        }
    }
    return form;
}

QWidget* buildModel(Card* card, const PanelContext& context) {
    Session& session = context.state.session;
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
    card->body()->addLayout(recipe);
    card->body()->addLayout(makeLiveSettings(session));
    card->body()->addLayout(buttons);
    card->body()->addStretch();

    QObject::connect(more, &QPushButton::clicked, dialog, &QDialog::show);
    QObject::connect(dialog, &QDialog::accepted, card, [&] { context.restartWith(session.settings()); });
    const auto showButtons = [=, &session] {
        step->setEnabled(session.canStep());
        const bool waiting =
            std::ranges::any_of(settingsTable(), [&](const Setting& row) { return session.needsRestart(row); });
        more->setText(waiting ? QObject::tr("Restart to apply…") : QObject::tr("More settings…"));
    };
    QObject::connect(&session, &Session::runChanged, card, showButtons);
    QObject::connect(&session, &Session::settingsChanged, card, showButtons);
    QObject::connect(&session, &Session::activityChanged, card, showButtons);
    more->setText(QObject::tr("More settings…"));
    return nullptr;
}

} // namespace

Panel modelPanel() {
    return {.name = "model",
            .title = translatable("Live", "Settings"),
            .explanation =
                translatable("Live", "The method and the preset start a fresh run. The weights and the learning rate "
                                     "can change during training, and leave a mark on the plots."),
            .build = buildModel};
}

} // namespace disenib
