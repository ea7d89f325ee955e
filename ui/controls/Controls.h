#pragma once

#include "model/live/AppState.h"
#include "model/storage/Messages.h"
#include "ui/controls/Following.h"
#include "ui/controls/OptionalParts.h"
#include "ui/controls/Remembering.h"
#include "ui/controls/ViewUpdater.h"
#include "ui/words/Formats.h"
#include "ui/words/Wording.h"
#include "widgets/frames/Card.h"

#include <QCheckBox>

// Controls that several pages share, and through its includes the rest that a panel is built with.

namespace disenib {

// A box that shows and sets one of the editor's choices.
QCheckBox* makeSwitch(LatentEditor& editor, const QString& text, const QString& tip, bool Choices::*choice);

QToolButton* makeResetButton(LatentEditor& editor);

// Turns the grids to their next classes. It hides while they show them all.
QToolButton* makeClassPager(LatentEditor& editor);

} // namespace disenib
