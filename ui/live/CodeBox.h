#pragma once

#include "ui/panels/Controls.h"

#include <QFrame>
#include <QGridLayout>
#include <QLabel>

namespace disenib {

// One code on the Live page: its map, its sliders, and a gauge of what it holds that belongs in the other code.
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
    QLabel* makeNumbers();
    QWidget* makeSliders();
    QWidget* makeGauge();
    void arrange();

    LatentEditor& m_editor;
    std::string m_code;
    QGridLayout* m_grid = new QGridLayout(this);
    QWidget* m_heading = makeHeading();
    QWidget* m_map = optionalInLessons(makeMap());
    QWidget* m_sliders = optionalInLessons(makeSliders());
    QWidget* m_gauge = optionalInLessons(makeGauge());
    QLabel* m_numbers = makeNumbers(); // in place of the map and the sliders
};

} // namespace disenib
