#pragma once

#include "model/live/Session.h"

#include <QDialog>

// The dialog behind "More settings".

namespace disenib {

// The settings that a run cannot change on the way. Accepting it asks for a restart.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Session& session, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeButtons(Session& session);
};

} // namespace disenib
