#pragma once

#include "model/live/Workbench.h"
#include "widgets/Card.h"

#include <QCheckBox>

namespace disenib {

// Controls that several pages share. Each stays in step with the workbench.
QCheckBox* makeSwitch(Workbench& workbench, const QString& text, const QString& tip, bool Choices::*choice);
QCheckBox* makeBlendSwitch(Workbench& workbench);
QCheckBox* makeIndependenceSwitch(Session& session, const QString& text); // hidden for a baseline

// Calls `show` now, and for each new run, with the words that suit its data.
void followWording(const Session& session, QObject* owner, const QString& forDigits, const QString& forOthers,
                   const std::function<void(const QString&)>& show);

// Covers `card` with the reason while a baseline is open.
void requireS(Workbench& workbench, Card* card);

// Turns the sheets to their next classes. It hides while they show them all.
QToolButton* makeClassPager(Workbench& workbench);

// Offers held-out images, and the source, in a pop-up at `place` on the screen.
void chooseImage(Workbench& workbench, QWidget* parent, QPoint place, const std::function<void(const Sample&)>& use);

} // namespace disenib
