#pragma once

#include "model/live/Session.h"
#include "widgets/Card.h"

namespace disenib {

// The diagram, and the settings that change during training.
class ModelCard : public Card {
    Q_OBJECT

public:
    explicit ModelCard(Session& session);

signals:
    void restartRequested(const disenib::Settings& settings);
};

} // namespace disenib
