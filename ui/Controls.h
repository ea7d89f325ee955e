#pragma once

#include "model/live/Workbench.h"

#include <QCheckBox>

namespace disenib {

// Controls that several pages share. Each stays in step with the workbench.
QCheckBox* makeSwitch(Workbench& workbench, const QString& text, const QString& tip, bool Choices::*choice);
QCheckBox* makeBlendSwitch(Workbench& workbench);

// Offers held-out images, and the source, in a pop-up at `place` on the screen.
void chooseImage(Workbench& workbench, QWidget* parent, QPoint place, const std::function<void(const Sample&)>& use);

} // namespace disenib
