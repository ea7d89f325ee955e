#include "ui/pictures/SourcePad.h"

#include <QPointer>

namespace disenib {

SourcePad::SourcePad(AppState& state) : m_state(state) {
    setAccessibleName(tr("Drawing pad"));
    const auto showShared = [this] {
        if (m_state.view.contains("pad")) {
            setHistory(m_state.view["pad"]);
        }
    };
    showShared();
    connect(&state, &AppState::padChanged, this, showShared);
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

// The window may be rebuilt while the drawing is prepared, so the replies check that this pad is still there.
void SourcePad::encodeDrawing() {
    const auto say = [self = QPointer(this)](const QString& refusal) {
        if (self) {
            emit self->judged(refusal);
        }
    };
    const auto withdraw = [say, &editor = m_state.editor](const QString& refusal) {
        say(refusal);
        editor.withdrawPicture();
    };
    if (isEmpty()) {
        m_state.editor.dropPicture();
        withdraw({});
        return;
    }
    QImage drawing = image();
    if (const RunPtr& run = m_state.editor.selection().run;
        run && isDrawn() && (run->data.options.invert.value_or(false) || run->data.look.isNegated)) {
        drawing.invertPixels(); // the pad is light on dark, and the user's pictures are not
    }
    m_state.editor.usePicture([drawing] { return drawing; }, [say](const QImage&) { say({}); }, withdraw);
}

} // namespace disenib
