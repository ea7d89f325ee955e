#include "ui/live/ClassSlider.h"

#include "ui/controls/Theme.h"
#include "widgets/values/ValueSlider.h"

#include <QBoxLayout>

// The slider that steers t.

namespace disenib {

ClassSlider::ClassSlider(LatentEditor& editor)
    : m_editor(editor), m_row(new QWidget), m_rowLayout(new QHBoxLayout(m_row)), m_slider(new ValueSlider(tColour)) {
    m_slider->setObjectName("classSlider");
    m_slider->setAccessibleName(tr("Class"));
    m_row->setObjectName("classButtons");
    m_rowLayout->setContentsMargins({});
    m_rowLayout->setSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_row);
    column->addWidget(m_slider);

    connect(m_slider, &ValueSlider::moved, this, &ClassSlider::slideTo);
    connect(&editor, &LatentEditor::cleared, this, &ClassSlider::setUpForRun);
    connect(&editor, &LatentEditor::changed, this, &ClassSlider::showPlace);
}

void ClassSlider::setUpForRun() {
    m_steering.reset();
    qDeleteAll(m_row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    m_steering = targetDisplayOf(m_editor.selection().run->data).makeSteering(m_editor, m_slider, m_rowLayout);
}

void ClassSlider::slideTo(double place) {
    if (m_steering) {
        m_steering->slideTo(place);
    }
}

void ClassSlider::showPlace() {
    const Selection& selection = m_editor.selection();
    if (m_steering && !selection.codes.y.empty()) {
        m_steering->showPlace(selection);
    }
}

} // namespace disenib
