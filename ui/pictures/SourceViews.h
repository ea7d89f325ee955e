#pragma once

#include "model/live/LatentEditor.h"

#include <QToolButton>

namespace disenib {

// Views of the source and of what R makes of its steered codes. Each keeps itself up to date.

// A click on it picks another. It is empty for rows.
QWidget* makeSourcePicture(LatentEditor& editor);
// It picks another image, or takes the next row.
QToolButton* makePickButton(LatentEditor& editor);
// A picture whose strokes can be pulled, or for rows a table of the source and the redrawn row.
QWidget* makeRedrawnView(LatentEditor& editor);

} // namespace disenib
