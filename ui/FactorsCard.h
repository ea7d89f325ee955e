#pragma once

#include "model/live/Session.h"
#include "widgets/Card.h"

class QGridLayout;

namespace disenib {

// How well a probe recovers each true factor from t and from s. It hides for data that has none.
class FactorsCard : public Card {
    Q_OBJECT

public:
    explicit FactorsCard(const Session& session);

private:
    void refresh(const Session& session);
    void setCell(int row, int column, const QString& text);

    QGridLayout* m_table;
};

} // namespace disenib
