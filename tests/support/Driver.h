#pragma once

#include "model/engine/TorchEngine.h"
#include "model/live/Opening.h"
#include "ui/controls/Theme.h"
#include "ui/shell/MainWindow.h"
#include "widgets/pictures/DrawingPad.h"
#include "widgets/pictures/ImageGridView.h"
#include "widgets/plots/LivePlot.h"
#include "widgets/values/BarChart.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

// Drives the real window, with the real engine, as a user would.

namespace disenib {

inline Run recorded(Way way = Way::Bounds) {
    return openRun(TorchEngine(), recordingOf(way));
}

// Widgets are found by their object names.
struct Driver {
    static constexpr int livePage = 0;
    static constexpr int exactPage = 1;
    static constexpr int latentsPage = 2;
    static constexpr int handwritingPage = 3;
    static constexpr int claimsPage = 4;
    static constexpr int auditPage = 5;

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
        for (Widget* widget : all) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        return all.value(0);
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

    static QList<QPointF> strokeOfSeven() { return {{0.25, 0.2}, {0.7, 0.2}, {0.42, 0.85}}; }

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

    // Near the left edge, since a check box takes no click to the right of its text.
    void click(const char* name) {
        QWidget* widget = find(name);
        QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
    }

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
        if (question == nullptr) {
            return false;
        }
        question->button(button)->click();
        return true;
    }

    // In the file dialog that is open.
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

    // Whether the Live page's large picture is that of the codes as they are now.
    bool reconstructionIsCurrent() {
        constexpr int side = 336;
        const Selection& now = selection();
        return grid("reconstruction").images == picturesOf(now.representation->draw({now.codes}), side);
    }

    bool livePageIsCurrent() {
        return reconstructionIsCurrent() && grid("swap-grid").images == swapGridImages(selection()).images &&
               find("sSliders")->findChild<QSlider*>() != nullptr;
    }

    // Nothing is loading, saving or training, and the pictures show the viewed state.
    bool isSettled() {
        const Document& document = window.state().document;
        if (session.isBusy() || document.loadingProgress() || document.isSaving()) {
            return false;
        }
        const RepresentationPtr& representation = selection().representation;
        if (!representation || representation->state != session.viewedState()) {
            return false;
        }
        return !find("tSliders")->isVisible() || livePageIsCurrent();
    }

    bool settles() {
        return eventually([this] { return isSettled(); });
    }
};

} // namespace disenib
