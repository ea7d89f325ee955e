#pragma once

#include "model/live/Session.h"

#include <QWidget>

// The widgets of one setting.

namespace disenib {

// Whether the session's method and data use it.
bool isSettingUsed(const Session& session, const Setting& setting);

// The form's field for one row of the settings table, kept in step with the session.
QWidget* makeSettingEditor(Session& session, const Setting& setting);
// Its name, as a flat button that explains it.
QWidget* makeSettingLabel(const Setting& setting);

} // namespace disenib
