#include "widgets/SliderBank.h"

#include "widgets/Card.h"

#include <QGridLayout>

namespace disenib {

SliderBank::SliderBank(const QColor& colour, int columns)
    : m_colour(colour), m_columns(columns), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    m_grid->setAlignment(Qt::AlignTop);
}

void SliderBank::setEntries(const QList<Entry>& entries) {
    const int count = static_cast<int>(entries.size());
    if (m_rows.size() != count) {
        for (const auto& [label, slider] : std::exchange(m_rows, {})) {
            delete label;
            delete slider;
        }
        const int rows = (count + m_columns - 1) / m_columns;
        for (int index = 0; index < count; ++index) {
            const auto& [label, slider] = m_rows.emplaceBack(captionLabel(), new ValueSlider(m_colour));
            m_grid->addWidget(label, index % rows, index / rows * 2, Qt::AlignRight);
            m_grid->addWidget(slider, index % rows, index / rows * 2 + 1);
            connect(slider, &ValueSlider::moved, this, [this, index](double value) { emit moved(index, value); });
        }
    }
    for (int index = 0; index < count; ++index) {
        const Entry& entry = entries[index];
        const auto& [label, slider] = m_rows[index];
        label->setText(entry.name);
        slider->setAccessibleName(entry.name);
        slider->display(entry.low, entry.high, entry.value, entry.home);
        slider->setToolTip(
            plainTip(tr("%1 = %2\nThe held-out images span %3 to %4.")
                         .arg(entry.name, locale().toString(entry.value, 'f', 2), locale().toString(entry.low, 'f', 2),
                              locale().toString(entry.high, 'f', 2))));
    }
}

} // namespace disenib
