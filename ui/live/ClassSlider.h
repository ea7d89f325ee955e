#pragma once

#include "model/live/LatentEditor.h"

#include <QVariantAnimation>
#include <QWidget>

class QHBoxLayout;

namespace disenib {

class ValueSlider;

// Steers t: one slider that passes evenly through every class, under a button for each that glides there. For a
// number it is in the target's units.
class ClassSlider : public QWidget {
    Q_OBJECT
public:
    explicit ClassSlider(LatentEditor& editor);

private:
    void makeButtons();
    void glideTo(int label);
    void slideTo(double place);
    void showPlace();

    LatentEditor& m_editor;
    QHBoxLayout* m_buttons;
    ValueSlider* m_slider;
    QVariantAnimation m_glide;
    std::array<Vector, 2> m_glideEnds;
    std::optional<Axis> m_range; // of a number
};

} // namespace disenib
