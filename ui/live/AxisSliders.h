#pragma once

#include "model/live/LatentEditor.h"
#include "ui/kinds/AxisNames.h"
#include "widgets/values/SliderBank.h"

// The sliders along a code's axes.

namespace disenib {

// A slider for each axis of one code. Of s it shows the named ones until all are asked for, and of t only the raw ones.
class AxisSliders : public SliderBank {
    Q_OBJECT

public:
    AxisSliders(LatentEditor& editor, const std::string& code);

private:
    struct Content {
        std::vector<NamedAxis> axes;
        QList<Entry> entries;
    };

    static Content describe(const Selection& selection, const std::string& code); // on a worker
    void steer(int index, double value);
    void showValues();
    void askForName(int index);

    LatentEditor& m_editor;
    std::string m_code;
    Content m_shown;
};

} // namespace disenib
