#pragma once

#include "model/live/Workbench.h"
#include "widgets/SliderBank.h"

#include <QVariantAnimation>

namespace disenib {

// The sliders of one code. Under those of t, a button for each class glides to its centre.
class SliderPanel : public QWidget {
    Q_OBJECT

public:
    SliderPanel(Workbench& workbench, Code code);

private:
    struct Content {
        std::vector<Axis> axes;
        QList<SliderBank::Entry> entries;
    };
    static Content describe(const Selection& selection, Code code); // on a worker
    void showValues();
    void steer(int index, double value);
    void askForName(int index);
    void makeClassButtons();
    void glideTo(int label);

    Workbench& m_workbench;
    Code m_code;
    Content m_shown;
    SliderBank* m_bank;
    QWidget* m_classButtons;
    QVariantAnimation m_glide;
    std::array<Vector, 2> m_glideEnds;
};

} // namespace disenib
