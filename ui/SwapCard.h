#pragma once

#include "model/live/Workbench.h"
#include "widgets/Card.h"

namespace disenib {

// Each row one image's s, each column a class.
class SwapCard : public Card {
    Q_OBJECT

public:
    SwapCard(const Session& session, Workbench& workbench);
};

} // namespace disenib
