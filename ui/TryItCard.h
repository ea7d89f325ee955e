#pragma once

#include "model/live/Workbench.h"
#include "widgets/Card.h"

namespace disenib {

class BarChart;
class ImageGrid;
class SliderBank;

// A held-out image, sliders on its two codes, and what the model makes of them.
class TryItCard : public Card {
    Q_OBJECT

public:
    TryItCard(const Session& session, Workbench& workbench);

private:
    QLayout* makePictures();
    QWidget* makeSliders();
    void showChoices();
    void showCodes();
    void showPreview();

    const Session& m_session;
    Workbench& m_workbench;
    int m_firstChoice = 0;
    std::vector<int> m_choices; // gallery indices
    ImageGrid* m_choiceGrid;
    ImageGrid* m_source;
    ImageGrid* m_reconstruction;
    BarChart* m_bars;
    PerCode<SliderBank*> m_sliders;
};

} // namespace disenib
