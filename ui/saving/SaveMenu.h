#pragma once

#include "ui/saving/Saving.h"
#include "widgets/frames/Card.h"

// A card's Save menu.

namespace disenib {

// Gives `card` a Save button with an empty menu.
QMenu* addSaveMenu(Card* card);
// The same, with the formats of `figure`, and those of `view` as it is shown: a plot, a grid or any other widget.
QMenu* addSaveMenu(Card* card, AppState& state, const Figure& figure, QWidget* view);

} // namespace disenib
