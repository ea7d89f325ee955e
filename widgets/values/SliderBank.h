#pragma once

#include "widgets/values/ValueSlider.h"

class QBoxLayout;
class QLabel;

// A column of named sliders.

namespace disenib {

class ImageGridView;

// Named sliders, each between pictures of its two ends.
class SliderBank : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        QString help;
        double low = 0;
        double high = 0;
        QList<double> histogram;
        QImage lowPicture;
        QImage highPicture;
        bool enabled = true;
        bool renamable = false;
    };

    static int rowHeight(); // it grows with the type. GUI thread only.

    explicit SliderBank(const QColor& colour);

    // It applies from the next setEntries(). The width is fixed, so that a changing name moves no slider.
    void setNameWidth(int width) { m_nameWidth = width; }

    void setEntries(const QList<Entry>& entries);
    void setValue(int index, double value, double home);

signals:
    void moved(int index, double value);
    void renameRequested(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QWidget* widget;
        QLabel* name;
        ImageGridView* low;
        ValueSlider* slider;
        ImageGridView* high;
        QAction* rename;
    };
    void addRow();
    void showEntry(const Row& row, const Entry& entry) const;

    QColor m_colour;
    int m_nameWidth = 0;
    QBoxLayout* m_layout;
    QList<Row> m_rows;
    QList<Entry> m_entries;
};

} // namespace disenib
