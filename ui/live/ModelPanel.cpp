#include "model/storage/Messages.h"
#include "ui/controls/Controls.h"
#include "ui/controls/RecipeBoxes.h"
#include "ui/live/LivePanels.h"
#include "ui/live/SettingEditor.h"
#include "ui/live/SettingsDialog.h"

// The panel with the method, the preset, and the settings that can change during training.

namespace disenib {
namespace {

// The setting's name and field, and under them why it is locked, if it is. All are hidden where it is not used.
void addLiveSetting(QGridLayout* form, Session& session, const Setting& setting) {
    QWidget* label = makeSettingLabel(setting);
    QWidget* editor = makeSettingEditor(session, setting);
    QLabel* reason = captionLabel();
    reason->setWordWrap(true);
    reason->hide();
    const int row = form->rowCount();
    form->addWidget(label, row, 0, Qt::AlignLeft);
    form->addWidget(editor, row, 1);
    form->addWidget(reason, row + 1, 0, 1, 2);

    const auto showSetting = [=, &session, &setting] {
        const bool isUsed = isSettingUsed(session, setting);
        const std::optional<Text> whyFixed = session.whyFixed(setting);
        label->setVisible(isUsed);
        editor->setVisible(isUsed);
        reason->setText(shown(whyFixed.value_or(Text())));
        reason->setVisible(isUsed && whyFixed);
    };
    QObject::connect(&session, &Session::runChanged, label, showSetting);
    QObject::connect(&session, &Session::settingsChanged, label, showSetting);
}

QLayout* makeLiveSettings(Session& session) {
    auto* form = new QGridLayout;
    form->setVerticalSpacing(3);
    for (const Setting& setting : settingsTable()) {
        if (setting.section == Section::Live && setting.key != "way") { // the switch of ways sets that one
            addLiveSetting(form, session, setting);
        }
    }
    return form;
}

bool anySettingAwaitsRestart(const Session& session) {
    return std::ranges::any_of(settingsTable(), [&](const Setting& setting) { return session.needsRestart(setting); });
}

QLayout* makeSettingsButtons(Session& session, SettingsDialog* dialog) {
    auto* more = new QPushButton(QObject::tr("More settings…"));
    more->setObjectName("moreSettings");
    QObject::connect(more, &QPushButton::clicked, dialog, &QDialog::show);

    auto* step = new QPushButton(QObject::tr("Step"));
    step->setObjectName("step");
    step->setToolTip(plainTip(QObject::tr("Train on one batch. It needs a paused, unfinished run.")));
    QObject::connect(step, &QPushButton::clicked, &session, &Session::step);

    const auto showButtons = [=, &session] {
        step->setEnabled(session.canStep());
        more->setText(anySettingAwaitsRestart(session) ? QObject::tr("Restart to apply…")
                                                       : QObject::tr("More settings…"));
    };
    QObject::connect(&session, &Session::runChanged, more, showButtons);
    QObject::connect(&session, &Session::settingsChanged, more, showButtons);
    QObject::connect(&session, &Session::activityChanged, more, showButtons);

    auto* row = new QHBoxLayout;
    row->addWidget(more, 1);
    row->addWidget(step);
    return row;
}

QWidget* buildModel(Card* card, const PanelContext& context) {
    Session& session = context.state.session;
    auto* dialog = new SettingsDialog(session, card);
    QObject::connect(dialog, &QDialog::accepted, card,
                     [&context, &session] { context.restartWith(session.settings()); });

    auto* recipe = new QHBoxLayout;
    recipe->addWidget(makeMethodBox(session, context.restartWith));
    recipe->addWidget(makePresetBox(session, context.restartWith));
    card->body()->setSpacing(4);
    card->body()->addLayout(recipe);
    card->body()->addLayout(makeLiveSettings(session));
    card->body()->addLayout(makeSettingsButtons(session, dialog));
    card->body()->addStretch();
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
