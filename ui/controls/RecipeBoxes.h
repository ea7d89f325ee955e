#pragma once

#include "model/live/Session.h"

#include <QComboBox>

// The drop-down lists of presets, methods and devices.

namespace disenib {

// Each shows the session's choice. The first two call `restartWith`, which may decline.
using RestartWith = std::function<void(const Settings&)>;
QComboBox* makePresetBox(Session& session, const RestartWith& restartWith);
QComboBox* makeMethodBox(Session& session, const RestartWith& restartWith);
QComboBox* makeDeviceBox(Session& session);

} // namespace disenib
