#include "ui/pictures/SourcePad.h"

#include <QPointer>

// The pad on which the user draws the source.

namespace disenib {

SourcePad::SourcePad(AppState& state) : m_state(state) {
    setAccessibleName(tr("Drawing pad"));
    showShared();
    connect(&state, &AppState::padChanged, this, &SourcePad::showShared);
    connect(this, &DrawingPad::edited, this, &SourcePad::share);
    connect(this, &DrawingPad::pictureSet, this, &SourcePad::share);
    connect(this, &DrawingPad::edited, this, &SourcePad::encodeDrawing);
    connect(&state.editor, &LatentEditor::changed, this, [this] { setBoxes(m_state.editor.selection().source.boxes); });
    // Another image has become the source. Undo brings the drawing back.
    connect(&state.editor, &LatentEditor::heldOutSourcePicked, this, &DrawingPad::clear);
}

void SourcePad::share() {
    m_state.view["pad"] = history();
    emit m_state.padChanged();
}

void SourcePad::showShared() {
    if (m_state.view.contains("pad")) {
        setHistory(m_state.view["pad"]);
    }
}

// The pad is light on dark, so a drawing is inverted where the user's own pictures are not.
QImage SourcePad::imageLikeTheData() const {
    QImage drawing = image();
    const RunPtr& run = m_state.editor.selection().run;
    const bool dataIsDarkOnLight = run && (run->data.options.invert.value_or(false) || run->data.look.isNegated);
    if (isDrawn() && dataIsDarkOnLight) {
        drawing.invertPixels();
    }
    return drawing;
}

void SourcePad::encodeDrawing() {
    LatentEditor& editor = m_state.editor;
    if (isEmpty()) {
        editor.dropPicture();
        emit judged({});
        editor.withdrawPicture();
        return;
    }
    // The window may be rebuilt while the drawing is prepared, so the replies check that this pad is still there.
    const QPointer<SourcePad> pad(this);
    const auto accepted = [pad](const QImage& /*picture*/) {
        if (pad) {
            emit pad->judged({});
        }
    };
    const auto refused = [pad, &editor](const QString& reason) {
        if (pad) {
            emit pad->judged(reason);
        }
        editor.withdrawPicture();
    };
    editor.usePicture([drawing = imageLikeTheData()] { return drawing; }, accepted, refused);
}

} // namespace disenib
