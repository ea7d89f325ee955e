#pragma once

#include "model/lessons/LessonPlayer.h"
#include "ui/shell/PageStack.h"

// How a lesson's step changes what the window shows.

namespace disenib {

// Like optionalInLessons(), but it wraps only in a lesson. It is for a control that is mostly hidden, whose empty
// wrapper would leave a gap in the usual window.
QWidget* wrappedOnlyInLessons(QWidget* control, const AppState& state);

// All that a lesson may name among the widgets inside `content`.
LessonTargets lessonTargetsIn(const QWidget* content);

// Leaves out what the step does not use, and blurs what would give its answer away until the vote is over.
void showPartsOfStep(const LessonPlayer& player, PageStack& pages, const QWidget* content);

} // namespace disenib
