#pragma once

#include "ui/CodeMap.h"
#include "ui/Exporter.h"

namespace disenib {

// One code's map, with the source's marker on it and a probe's accuracy under it.
class MapCard : public Card {
    Q_OBJECT

public:
    MapCard(Workbench& workbench, Exporter& exporter, Code code);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addProjectionBox();
    void addDimensionBox(int axis);
    void showMarker();
    void moveMarker(QPointF place);
    void showAccuracy();

    Workbench& m_workbench;
    Code m_code;
    CodeMap* m_map;
    QLabel* m_accuracy;
};

} // namespace disenib
