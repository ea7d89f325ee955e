#pragma once

#include "model/live/AppState.h"
#include "widgets/pictures/DrawingPad.h"

namespace disenib {

// A pad whose drawing becomes the source. The pads of all pages show the same strokes.
class SourcePad : public DrawingPad {
    Q_OBJECT

public:
    explicit SourcePad(AppState& state);

signals:
    void judged(const QString& refusal); // empty for a drawing that is taken

private:
    void share();
    void encodeDrawing();

    AppState& m_state;
};

} // namespace disenib
