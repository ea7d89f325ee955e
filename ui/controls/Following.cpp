#include "ui/controls/Following.h"

// Ways for a widget to keep in step with the open run.

namespace disenib {

void followWording(const Session& session, QObject* owner, const Wording& wording,
                   const std::function<void(const QString&)>& show) {
    const auto showWords = [=, &session] {
        const DataInfo* data = session.run() ? &session.run()->data : nullptr;
        show(wording.of(data));
    };
    showWords();
    QObject::connect(&session, &Session::runReplaced, owner, showWords);
}

void showOnlyFor(Needs needs, const LatentEditor& editor, QWidget* widget) {
    QObject::connect(&editor, &LatentEditor::cleared, widget,
                     [=, &editor] { widget->setVisible(editor.selection().run->data.has(needs)); });
}

} // namespace disenib
