#include "ui/ModelCard.h"

#include "model/runs/Messages.h"
#include "ui/ModelDiagram.h"
#include "ui/RecipeBoxes.h"
#include "ui/SettingEditor.h"
#include "ui/SettingsDialog.h"

#include <QCheckBox>
#include <QPushButton>

namespace disenib {

ModelCard::ModelCard(Session& session) : Card(tr("Model")) {
    addToHeader(makeMethodBox(session, [this](const Settings& settings) { emit restartRequested(settings); }));
    auto* diagram = new ModelDiagram;
    auto* independence = new QCheckBox(tr("Independence: minimise I(S;T)"));
    independence->setObjectName("independence");
    independence->setToolTip(plainTip(tr("Switch it off while training, and watch the class leak into s.")));
    auto* form = new QGridLayout;
    form->setVerticalSpacing(3);
    for (const Setting& setting : settingsTable()) {
        if (setting.applies == Applies::Live) {
            const int row = form->rowCount();
            QLabel* label = plainLabel(shown(setting.label));
            auto* editor = new SettingEditor(session, setting);
            form->addWidget(label, row, 0);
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
    body()->addWidget(independence);
    body()->addLayout(form);
    body()->addWidget(more);

    connect(more, &QPushButton::clicked, dialog, &QDialog::show);
    connect(dialog, &SettingsDialog::restartRequested, this,
            [this, &session] { emit restartRequested(session.settings()); });
    connect(independence, &QCheckBox::clicked, this, [this, &session](bool on) {
        session.setSetting(findSetting("independence_weight"), on ? m_weightWhenOn : 0);
    });
    const auto refresh = [this, &session, diagram, independence, more] {
        const double weight = session.settings().independenceWeight;
        m_weightWhenOn = weight > 0 ? weight : m_weightWhenOn;
        independence->setChecked(weight > 0);
        const bool hasS = session.settings().has(Needs::S);
        independence->setHidden(!hasS);
        diagram->setParts(hasS, weight > 0);
        setHint(hasS                                  ? tr("Two codes, kept apart by the critic W.")
                : session.settings().has(Needs::Beta) ? tr("One code, squeezed by a penalty of weight β.")
                                                      : tr("One code, with no penalty."));
        const bool waiting =
            std::ranges::any_of(settingsTable(), [&](const Setting& row) { return session.needsRestart(row); });
        more->setText(waiting ? tr("More settings: Restart to apply") : tr("More settings…"));
    };
    refresh();
    connect(&session, &Session::changed, this, refresh);
}

} // namespace disenib
