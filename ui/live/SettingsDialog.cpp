#include "ui/live/SettingsDialog.h"

#include "model/runs/Messages.h"

#include "ui/live/SettingEditor.h"
#include "ui/panels/RecipeBoxes.h"
#include "widgets/frames/Card.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>

namespace disenib {

SettingsDialog::SettingsDialog(Session& session, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("More settings"));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    std::map<Section, int> rows;
    for (const Setting& setting : settingsTable()) {
        if (setting.section == Section::Live) {
            continue;
        }
        // Four columns would be too wide for a small screen, so the last section stands under the first.
        const Section above = setting.section == Section::Generalising ? Section::Schedule : setting.section;
        const int column = 2 * (static_cast<int>(above) - 1);
        if ((&setting)[-1].section != setting.section) {
            QLabel* heading = plainLabel(shown(titleOf(setting.section)));
            heading->setStyleSheet("font-weight: 600");
            grid->addWidget(heading, rows[above]++, column, 1, 2);
        }
        QWidget* label = makeSettingLabel(setting);
        grid->addWidget(label, rows[above], column, Qt::AlignLeft);
        grid->addWidget(makeSettingEditor(session, setting), rows[above]++, column + 1);
        const auto markIfWaiting = [label, &session, &setting] {
            QFont font = label->font();
            font.setBold(session.needsRestart(setting));
            label->setFont(font);
        };
        connect(&session, &Session::runChanged, label, markIfWaiting);
        connect(&session, &Session::settingsChanged, label, markIfWaiting);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const QPushButton* preset = buttons->addButton(tr("Restore the preset"), QDialogButtonBox::ResetRole);
    buttons->addButton(tr("Restart with these"), QDialogButtonBox::AcceptRole);
    connect(preset, &QPushButton::clicked, this, [&session] {
        const Settings restored = session.preset();
        for (const Setting& setting : settingsTable()) {
            session.setSetting(setting, setting.get(restored));
        }
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(
        tr("These need a restart. Those in bold differ from the current run. Click a name to have it explained.")));
    layout->addLayout(grid);
    auto* device = new QHBoxLayout;
    QLabel* whyNot = captionLabel(shown(session.engine().whyNoCuda().value_or(Text())));
    whyNot->setWordWrap(true);
    device->addWidget(plainLabel(tr("Device")));
    device->addWidget(makeDeviceBox(session));
    device->addWidget(whyNot, 1);
    layout->addLayout(device);
    layout->addWidget(buttons);
}

// Enter confirms a number. It must not also restart the run.
void SettingsDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace disenib
