#pragma once

#include "ui/kinds/Displays.h"

#include <QWidget>

// The slider that steers t.

namespace disenib {

// One slider under a row of buttons or labels. The run's kind of target sets up both.
class ClassSlider : public QWidget {
    Q_OBJECT

public:
    explicit ClassSlider(LatentEditor& editor);

private:
    void setUpForRun();
    void slideTo(double place);
    void showPlace();

    LatentEditor& m_editor;
    QWidget* m_row;
    QBoxLayout* m_rowLayout;
    ValueSlider* m_slider;
    std::unique_ptr<TargetSteering> m_steering; // null until a run is open
};

} // namespace disenib
