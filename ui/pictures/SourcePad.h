#pragma once

#include "model/live/AppState.h"
#include "widgets/pictures/DrawingPad.h"

// The pad on which the user draws the source.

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
    void showShared();
    [[nodiscard]] QImage imageLikeTheData() const;
    void encodeDrawing();

    AppState& m_state;
};

} // namespace disenib
