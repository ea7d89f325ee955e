#pragma once

#include "model/engine/TorchEngine.h"
#include "model/live/Opening.h"
#include "ui/panels/Theme.h"
#include "ui/shell/MainWindow.h"
#include "widgets/values/BarChart.h"
#include "widgets/pictures/DrawingPad.h"
#include "widgets/pictures/ImageGridView.h"
#include "widgets/plots/LivePlot.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace disenib {

inline Run recorded(Way way = Way::Bounds) {
    return openRun(TorchEngine(), recordingOf(way));
}

// The real window with the real engine, and a user's hands.
struct Driver {
    QTemporaryDir folder;
    TorchEngine engine;
    MainWindow window{engine, folder.filePath("recovery")};
    Session& session = window.state().session;

    explicit Driver(const QString& location = {}) {
        QSettings().remove("window/drawer");
        window.start(location);
        window.showNormal(); // it would be maximised on the small offscreen display
        window.resize(1280, 720);
        window.activateWindow();
    }

    // Where pages have widgets of one name, the visible one.
    template <typename Widget = QWidget> Widget* find(const char* name) {
        const QList<Widget*> all = window.findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
        return visible == all.end() ? all.value(0) : *visible;
    }

    const Selection& selection() { return window.state().editor.selection(); }
    const ImageGrid& grid(const char* name) { return find<ImageGridView>(name)->grid(); }
    void openDrawer() {
        if (!find<QAbstractButton>("drawer")->isChecked()) {
            click("drawer");
        }
    }
    void showPage(int index) { find<QTabBar>("pages")->setCurrentIndex(index); }

    // The class that R gets most of, or -1.
    int prediction() { return selection().codes.y.empty() ? -1 : placeOfLargest(selection().codes.y); }

    // What the Handwriting page says of the user's picture.
    QString reading() { return find<QLabel>("reading")->text(); }

    static void drag(QWidget* widget, const QList<QPoint>& path) {
        QTest::mousePress(widget, Qt::LeftButton, {}, path.first());
        for (const QPoint point : path.mid(1)) {
            QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
            QCoreApplication::sendEvent(widget, &move);
        }
        QTest::mouseRelease(widget, Qt::LeftButton, {}, path.last());
    }

    // The points are in a unit square.
    void drawOnPad(const QList<QPointF>& stroke, const char* name = "pad") {
        auto* pad = find<DrawingPad>(name);
        QList<QPoint> path;
        for (const QPointF point : stroke) {
            path << pad->square().topLeft() + (point * pad->square().width()).toPoint();
        }
        drag(pad, path);
    }

    void prefer(const Preferences& preferences) {
        const QPointer<WindowContent> before(&window.content());
        window.setPreferences(preferences);
        QVERIFY(eventually([&] { return before.isNull(); }));
        QTest::qWait(1); // lays the new widgets out
    }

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

    static bool eventually(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 400'000); }

    bool livePageIsCurrent() {
        const Selection& now = selection();
        return grid("reconstruction").images == picturesOf(now.representation->draw({now.codes}), 336) &&
               grid("swap-grid").images == swapGridImages(now).images &&

               find("sSliders")->findChild<QSlider*>();
    }

    // Nothing is loading, saving or training, and the pictures show the viewed state.
    bool settles() {
        return eventually([this] {
            const RepresentationPtr& representation = selection().representation;
            return !session.isBusy() && !window.state().document.loadingProgress() &&
                   !window.state().document.isSaving() && representation &&
                   representation->state == session.viewedState() &&
                   (!find("tSliders")->isVisible() || livePageIsCurrent());
        });
    }
};

} // namespace disenib
