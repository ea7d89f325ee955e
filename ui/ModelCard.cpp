#include "ui/ModelCard.h"

#include "model/runs/Messages.h"
#include "ui/Controls.h"
#include "ui/Explanations.h"
#include "ui/ModelDiagram.h"
#include "ui/RecipeBoxes.h"
#include "ui/SettingEditor.h"
#include "ui/SettingsDialog.h"

#include <QPushButton>

namespace disenib {

ModelCard::ModelCard(Session& session) : Card(tr("Model")) {
    addToHeader(makeMethodBox(session, [this](const Settings& settings) { emit restartRequested(settings); }));
    explain(this, "model");
    auto* diagram = new ModelDiagram;
    auto* form = new QGridLayout;
    form->setVerticalSpacing(3);
    for (const Setting& setting : settingsTable()) {
        if (setting.applies == Applies::Live) {
            const int row = form->rowCount();
            QWidget* label = settingLabel(setting);
            auto* editor = new SettingEditor(session, setting);
            form->addWidget(label, row, 0, Qt::AlignLeft);
            form->addWidget(editor, row, 1);
            connect(&session, &Session::changed, label, [=, &session, &setting] {
                label->setVisible(session.settings().has(setting.needs));
                editor->setVisible(session.settings().has(setting.needs));
            });
        }
    }
    auto* more = new QPushButton;
    more->setObjectName("moreSettings");
    auto* dialog = new SettingsDialog(session, this);

    body()->setSpacing(4);
    body()->addWidget(diagram, 1);
    body()->addWidget(makeIndependenceSwitch(session, tr("Independence: minimise I(S;T)")));
    body()->addLayout(form);
    body()->addWidget(more);

    connect(more, &QPushButton::clicked, dialog, &QDialog::show);
    connect(dialog, &SettingsDialog::restartRequested, this,
            [this, &session] { emit restartRequested(session.settings()); });
    const auto refresh = [this, &session, diagram, more] {
        const bool hasS = session.settings().has(Needs::S);
        diagram->setParts(hasS, session.settings().independenceWeight > 0);
        setHint(hasS                                  ? tr("Two codes, kept apart by the critic W.")
                : session.settings().has(Needs::Beta) ? tr("One code, squeezed by a penalty β.")
                                                      : tr("One code, with no penalty."));
        const bool waiting =
            std::ranges::any_of(settingsTable(), [&](const Setting& row) { return session.needsRestart(row); });
        more->setText(waiting ? tr("More settings: Restart to apply") : tr("More settings…"));
    };
    refresh();
    connect(&session, &Session::changed, this, refresh);
}

} // namespace disenib
