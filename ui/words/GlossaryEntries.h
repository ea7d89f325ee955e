#pragma once

#include "model/core/Text.h"

#include <QString>

// The terms that the glossary explains.

namespace disenib {

struct GlossaryEntry {
    QString key;
    Text term; // each of its spellings, with commas between them
    Text meaning;
};

// In the order in which a newcomer needs them.
const std::vector<GlossaryEntry>& glossary();

} // namespace disenib
