#include "ui/live/SettingsDialog.h"

#include "model/storage/Messages.h"
#include "ui/controls/RecipeBoxes.h"
#include "ui/live/SettingEditor.h"
#include "widgets/frames/Card.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>

// The dialog behind "More settings".

namespace disenib {
namespace {

// Four columns would be too wide for a small screen, so the last section stands under the first.
int formColumnOf(Section section) {
    switch (section) {
    case Section::CodeT:
        return 1;
    case Section::CodeS:
        return 2;
    default:
        return 0;
    }
}

QWidget* makeLabelBoldUntilRestart(const Session& session, const Setting& setting) {
    QWidget* label = makeSettingLabel(setting);
    const auto markIfWaiting = [label, &session, &setting] {
        QFont font = label->font();
        font.setBold(session.needsRestart(setting));
        label->setFont(font);
    };
    QObject::connect(&session, &Session::runChanged, label, markIfWaiting);
    QObject::connect(&session, &Session::settingsChanged, label, markIfWaiting);
    return label;
}

QLayout* makeSettingsForm(Session& session) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    std::map<int, int> nextRowOfColumn;
    Section lastSection = Section::Live;
    for (const Setting& setting : settingsTable()) {
        if (setting.section == Section::Live) {
            continue;
        }
        const int column = 2 * formColumnOf(setting.section); // a name and a field
        int& row = nextRowOfColumn[column];
        if (setting.section != lastSection) {
            lastSection = setting.section;
            QLabel* heading = plainLabel(shown(titleOf(setting.section)));
            heading->setStyleSheet("font-weight: 600");
            grid->addWidget(heading, row, column, 1, 2);
            ++row;
        }
        grid->addWidget(makeLabelBoldUntilRestart(session, setting), row, column, Qt::AlignLeft);
        grid->addWidget(makeSettingEditor(session, setting), row, column + 1);
        ++row;
    }
    return grid;
}

QLayout* makeDeviceRow(Session& session) {
    QLabel* whyNoCuda = captionLabel(shown(session.engine().whyNoCuda().value_or(Text())));
    whyNoCuda->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(SettingsDialog::tr("Device")));
    row->addWidget(makeDeviceBox(session));
    row->addWidget(whyNoCuda, 1);
    return row;
}

void restorePreset(Session& session) {
    const Settings preset = session.preset();
    for (const Setting& setting : settingsTable()) {
        session.setSetting(setting, setting.get(preset));
    }
}

} // namespace

SettingsDialog::SettingsDialog(Session& session, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("More settings"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(
        tr("These need a restart. Those in bold differ from the current run. Click a name to have it explained.")));
    layout->addLayout(makeSettingsForm(session));
    layout->addLayout(makeDeviceRow(session));
    layout->addWidget(makeButtons(session));
}

QWidget* SettingsDialog::makeButtons(Session& session) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const QPushButton* restore = buttons->addButton(tr("Restore the preset"), QDialogButtonBox::ResetRole);
    buttons->addButton(tr("Restart with these"), QDialogButtonBox::AcceptRole);
    connect(restore, &QPushButton::clicked, this, [&session] { restorePreset(session); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    return buttons;
}

// Enter confirms a number. It must not also restart the run.
void SettingsDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace disenib
