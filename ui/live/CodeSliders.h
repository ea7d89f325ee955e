#pragma once

#include "model/live/LatentEditor.h"
#include "widgets/SliderBank.h"

#include <QVariantAnimation>

namespace disenib {

// The sliders of one code. Under those of t, a button for each class glides to its centre.
class CodeSliders : public QWidget {
    Q_OBJECT

public:
    CodeSliders(LatentEditor& editor, const std::string& code);

private:
    struct Content {
        std::vector<Axis> axes;
        QList<SliderBank::Entry> entries;
    };
    static Content describe(const Selection& selection, const std::string& code); // on a worker
    void showValues();
    void steer(int index, double value);
    void askForName(int index);
    void makeClassButtons();
    void glideTo(int label);

    LatentEditor& m_editor;
    std::string m_code;
    Content m_shown;
    SliderBank* m_bank;
    QWidget* m_classButtons;
    QVariantAnimation m_glide;
    std::array<Vector, 2> m_glideEnds;
};

} // namespace disenib
