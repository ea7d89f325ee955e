#pragma once

#include "model/learning/TorchEngine.h"
#include "ui/MainWindow.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>

namespace disenib {

// The real window with the real engine, and a user's hands.
struct Driver {
    QTemporaryDir folder;
    TorchEngine engine;
    MainWindow window{engine, folder.filePath("recovery")};
    Session& session = window.session();

    explicit Driver(const QString& location = {}) {
        window.start(location);
        window.show();
        window.activateWindow();
    }

    template <typename Widget = QWidget> Widget* find(const char* name) { return window.findChild<Widget*>(name); }

    void click(const char* name) { QTest::mouseClick(find(name), Qt::LeftButton, {}, {8, find(name)->height() / 2}); }

    void clickAlong(QWidget* slider, double share) {
        QTest::mouseClick(slider, Qt::LeftButton, {}, {qRound(share * (slider->width() - 1)), slider->height() / 2});
    }

    void trigger(const QKeySequence& shortcut) {
        for (QAction* action : window.findChildren<QAction*>()) {
            if (action->shortcut() == shortcut) {
                action->trigger();
            }
        }
    }

    // False if no question is open.
    bool answer(QMessageBox::StandardButton button) {
        auto* question = find<QMessageBox>("discardQuestion");
        if (question != nullptr) {
            question->button(button)->click();
        }
        return question != nullptr;
    }

    void choose(const QString& path) {
        QFileDialog* dialog = window.findChildren<QFileDialog*>().last();
        dialog->findChild<QWidget*>("fileNameEdit")->setProperty("text", path);
        static_cast<QDialog*>(dialog)->accept();
    }

    void drop(const QString& path) {
        QMimeData content;
        content.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &content, {}, {});
        QDropEvent release({5, 5}, Qt::CopyAction, &content, {}, {});
        QCoreApplication::sendEvent(&window, &enter);
        QCoreApplication::sendEvent(&window, &release);
    }

    static bool eventually(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 120'000); }

    // Nothing is loading, saving or training, and the pictures show the viewed state.
    bool settles() {
        return eventually([this] {
            const ScenePtr& scene = window.workbench().preview().scene;
            return !session.isBusy() && !window.document().loadingProgress() && !window.document().isSaving() &&
                   scene && scene->state == session.viewedState();
        });
    }
};

} // namespace disenib
