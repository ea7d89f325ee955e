#pragma once

#include "model/lessons/Lesson.h"
#include "model/lessons/LessonYaml.h"

#include <QDir>

// Reading the actions of a lesson's step.

namespace disenib {

// Each item is a verb and its arguments. Paths are relative to `folder`. Throws LessonFault.
std::vector<Action> readActions(const YAML::Node& list, const QDir& folder);

} // namespace disenib
