#pragma once

#include "ui/ConfusionPlot.h"
#include "ui/Exporter.h"

namespace disenib {

class ImageGrid;

// The confusion matrix, and the images in its chosen cell.
class MistakesCard : public Card {
    Q_OBJECT

public:
    MistakesCard(Workbench& workbench, Exporter& exporter);

private:
    void showImages();

    Selection m_shown;
    std::optional<QPoint> m_cell; // x is the reading; with none, all mistakes are shown
    std::vector<int> m_images;
    int m_firstImage = 0;
    ConfusionPlot* m_matrix;
    QLabel* m_caption;
    QToolButton* m_more;
    ImageGrid* m_grid;
};

} // namespace disenib
