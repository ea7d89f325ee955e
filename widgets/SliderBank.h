#pragma once

#include "widgets/ValueSlider.h"

class QGridLayout;
class QLabel;

namespace disenib {

// Named sliders, filling one column after another.
class SliderBank : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        double low;
        double high;
        double value;
        double home;
    };

    SliderBank(const QColor& colour, int columns);

    void setEntries(const QList<Entry>& entries);

signals:
    void moved(int index, double value);

private:
    QColor m_colour;
    int m_columns;
    QGridLayout* m_grid;
    QList<std::pair<QLabel*, ValueSlider*>> m_rows;
};

} // namespace disenib
