#include "ui/ModelCard.h"

#include "model/runs/Messages.h"
#include "ui/ModelDiagram.h"
#include "ui/SettingEditor.h"
#include "ui/SettingsDialog.h"

#include <QCheckBox>
#include <QPushButton>

namespace disenib {

ModelCard::ModelCard(Session& session) : Card(tr("Model"), tr("Two codes, kept apart by the critic W.")) {
    auto* diagram = new ModelDiagram;
    auto* independence = new QCheckBox(tr("Independence: minimise I(S;T)"));
    independence->setObjectName("independence");
    independence->setToolTip(plainTip(tr("Switch it off while training, and watch the class leak into s.")));
    auto* form = new QGridLayout;
    form->setVerticalSpacing(3);
    for (const Setting& setting : settingsTable()) {
        if (setting.applies == Applies::Live) {
            const int row = form->rowCount();
            form->addWidget(plainLabel(shown(setting.label)), row, 0);
            form->addWidget(new SettingEditor(session, setting), row, 1);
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
    connect(dialog, &SettingsDialog::restartRequested, this, &ModelCard::restartRequested);
    connect(independence, &QCheckBox::clicked, this, [this, &session](bool on) {
        session.setSetting(findSetting("independence_weight"), on ? m_weightWhenOn : 0);
    });
    const auto refresh = [this, &session, diagram, independence, more] {
        const double weight = session.settings().independenceWeight;
        m_weightWhenOn = weight > 0 ? weight : m_weightWhenOn;
        independence->setChecked(weight > 0);
        diagram->setIndependence(weight > 0);
        const bool waiting =
            std::ranges::any_of(settingsTable(), [&](const Setting& row) { return session.needsRestart(row); });
        more->setText(waiting ? tr("More settings: Restart to apply") : tr("More settings…"));
    };
    refresh();
    connect(&session, &Session::changed, this, refresh);
}

} // namespace disenib
