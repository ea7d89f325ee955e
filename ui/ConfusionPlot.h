#pragma once

#include "model/live/Selection.h"
#include "widgets/MatrixPlot.h"

namespace disenib {

// The gallery's images by true class and by the decoder's reading.
class ConfusionPlot : public MatrixPlot {
    Q_OBJECT

public:
    ConfusionPlot();

    void setSelection(const Selection& selection); // one with no scene empties it
    static QByteArray toCsv(const Selection& selection);
};

} // namespace disenib
