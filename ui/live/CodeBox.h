#pragma once

#include "ui/controls/Controls.h"
#include "ui/live/TermGauge.h"

#include <QFrame>
#include <QGridLayout>
#include <QLabel>

// The box of one code on the Live page.

namespace disenib {

// It has the code's map, its sliders, and a gauge of what it holds that belongs in the other code.
class CodeBox : public QFrame {
    Q_OBJECT

public:
    CodeBox(LatentEditor& editor, const std::string& code);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeMap();
    QWidget* makeHeading();
    QWidget* makeGauge(TermGauge::Kind kind);
    void addSliderSwitches(QBoxLayout* row);
    QWidget* makeSliders();
    void followEditor();
    void showParts();
    void arrange();
    void place(QWidget* part, int row, int column, int rows, int columns);

    LatentEditor& m_editor;
    std::string m_code;
    bool m_runHasCode = true; // a baseline has no s
    QGridLayout* m_grid = new QGridLayout(this);
    QWidget* m_heading = makeHeading();
    QWidget* m_map = optionalInLessons(makeMap());
    QWidget* m_sliders = optionalInLessons(makeSliders());
    QWidget* m_gauge = makeGauge(m_code == "t" ? TermGauge::Kind::StyleInT : TermGauge::Kind::Leak);
    QLabel* m_numbers = plainLabel(); // in place of the map and the sliders
};

} // namespace disenib
