#pragma once

#include "ui/CodeMap.h"
#include "ui/Exporter.h"

namespace disenib {

// One image under attack: the perturbation, the prediction, and on a second card where its t moves.
class FoolCard : public Card {
    Q_OBJECT

public:
    FoolCard(Workbench& workbench, Exporter& exporter);

    [[nodiscard]] Card* mapCard() const { return m_mapCard; } // the caller lays it out

private:
    QLayout* makeControls(Workbench& workbench);
    void makeMap(Workbench& workbench, Exporter& exporter);
    void showMove();

    Card* m_mapCard;
    CodeMap* m_map = new CodeMap(Code::T);
    std::array<Vector, 2> m_move; // t before and after
};

} // namespace disenib
