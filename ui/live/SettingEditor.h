#pragma once

#include "model/live/Session.h"

#include <QWidget>

namespace disenib {

// The form's field for one row of the settings table, kept in step with the session.
QWidget* makeSettingEditor(Session& session, const Setting& setting);
// Its name, as a flat button that explains it.
QWidget* makeSettingLabel(const Setting& setting);

} // namespace disenib
