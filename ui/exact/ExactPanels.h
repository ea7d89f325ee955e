#pragma once

#include "ui/panels/Panel.h"
#include "widgets/values/ValueSlider.h"

// The panels of the Exact page, and the controls that they share.
namespace disenib {

Panel worldPanel();
Panel exactPlanePanel();
Panel exactFiguresPanel();
Panel estimatesPanel();

// A slider between its title and its value, which shows and sets one number of the problem.
struct ProblemSlider {
    QString name;
    QString title;
    QString tip;
    QColor colour;
    double low;
    double high;
    double step;
    std::function<double(const ExactProblem&)> get;
    std::function<void(ExactProblem&, double)> set;
    std::function<QString(double)> format;

    [[nodiscard]] QWidget* makeFor(ExactSession& exact) const;
};

} // namespace disenib
