#pragma once

#include "ui/kinds/Displays.h"

#include <QComboBox>
#include <QVariantAnimation>

// Steers t among the classes.

namespace disenib {

// The slider passes evenly through every class. Above it, a button for each class glides there. Where the buttons would
// not fit, a list takes their place.
class ClassSteering : public QObject, public TargetSteering {
public:
    ClassSteering(LatentEditor& editor, ValueSlider* slider, QBoxLayout* row);

    void slideTo(double place) override;
    void showPlace(const Selection& selection) override;

private:
    void addButtons(QBoxLayout* row, const QStringList& names);
    void addList(QBoxLayout* row, const QStringList& names);
    void glideTo(int label);

    LatentEditor& m_editor;
    ValueSlider* m_slider;
    QComboBox* m_list = nullptr;
    QVariantAnimation m_glide;
    Vector m_glideStart; // the classes' shares
    Vector m_glideEnd;
};

} // namespace disenib
