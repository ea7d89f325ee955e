#pragma once

#include "model/live/Lab.h"
#include "ui/Exporter.h"
#include "widgets/ImageGrid.h"

namespace disenib {

// The swap grids of the twins. It is hidden while there are none.
class TwinsCard : public Card {
    Q_OBJECT

public:
    TwinsCard(Lab& lab, Exporter& exporter);

private:
    void follow();

    Lab& m_lab;
    ImageGrid* m_grid = new ImageGrid;
    std::vector<RunPtr> m_shown;
    Worker m_painter;
};

} // namespace disenib
