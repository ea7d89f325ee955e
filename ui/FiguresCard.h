#pragma once

#include "model/live/Session.h"
#include "widgets/Card.h"

namespace disenib {

// The viewed moment's figures, and how they were measured.
class FiguresCard : public Card {
    Q_OBJECT

public:
    explicit FiguresCard(const Session& session);

private:
    void refresh(const Session& session);

    QList<QLabel*> m_values;
};

} // namespace disenib
