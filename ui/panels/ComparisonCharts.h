#pragma once

#include "model/exports/Comparison.h"
#include "widgets/plots/ChartPlot.h"

// Charts of several runs.

namespace disenib {

// I(X;T) against I(T;Y): what is feasible, each run's path and end, and a curve through runs that differ in beta alone.
Chart informationPlane(const Comparison& comparison);

// Shades where I(T;Y) exceeds neither I(X;T) nor H(Y), marks its corner, and fits the view to that and to `ends`.
// With random labels that corner is out of reach, and it marks their `ceiling` instead.
void addFeasibleRegion(Chart& chart, double entropy, QPolygonF ends, double ceiling = NAN);

// One figure over training. Several seeds give their mean, and a band for their range.
Chart trainingCurves(const Comparison& comparison, const Metric& metric);

// As both charts draw the group.
QList<QColor> groupColours(const Comparison& comparison);

} // namespace disenib
