#pragma once

#include "model/live/Workbench.h"
#include "widgets/Card.h"

namespace disenib {

class ImageGrid;

// An image, sliders on its two codes, and what the model makes of them.
class TryItCard : public Card {
    Q_OBJECT

public:
    explicit TryItCard(Workbench& workbench);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChoices();
    void markSource();

    Workbench& m_workbench;
    int m_firstChoice = 0;
    std::vector<int> m_choices; // gallery indices
    ImageGrid* m_choiceGrid;
    QWidget* m_pictures = new QWidget;
};

} // namespace disenib
