#pragma once

#include "model/live/LatentEditor.h"

#include <QToolButton>

// Views of the source and of what R makes of its steered codes. Each keeps itself up to date.

namespace disenib {

// A click on it picks another. It is empty where the inputs are not images.
QWidget* makeSourcePicture(LatentEditor& editor);
// It picks another source.
QToolButton* makePickButton(LatentEditor& editor);
// It holds a view for each kind of input, and shows the one that suits the run.
QWidget* makeRedrawnView(LatentEditor& editor);

} // namespace disenib
