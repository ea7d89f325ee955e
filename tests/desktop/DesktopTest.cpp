#include "tests/desktop/Desktop.h"
#include "model/storage/RunFile.h"
#include "tests/support/Test.h"

// Tests the built program on an X server.

namespace disenib {

// What only a real window system shows: grabs, focus and modality.
class DesktopTest : public QObject {
    Q_OBJECT

    using Control = Desktop::Control;
    static constexpr QPoint emptySpot{1270, 30};   // beside the tabs
    static constexpr QPoint closeButton{1270, 10}; // of the maximised window

    // Turns the wheel over the drawer's scroll bar until the control is in sight.
    static Control scrolledTo(Desktop& desktop, const QString& key, const QString& value, int index) {
        Control control = desktop.controls(key, value).at(index);
        Desktop::await(value + " to scroll into sight", [&] {
            control = desktop.controls(key, value).at(index);
            if (!control["isInSight"].toBool()) {
                const Control bar = desktop.controls("kind", "QScrollBar").last();
                const bool isBelow = control["y"].toInt() > bar["y"].toInt();
                desktop.clickAt(bar["x"].toInt(), bar["y"].toInt(),
                                isBelow ? Desktop::Button::WheelDown : Desktop::Button::WheelUp);
                return false;
            }
            QTest::qWait(30); // the last turn of the wheel may still be on its way
            return control == desktop.controls(key, value).at(index);
        });
        return control;
    }

    // Clicks each such control, and closes its popup by Esc and by a click outside in turn. Returns how many opened.
    static int openEachPopup(Desktop& desktop, const QString& key, const QString& value) {
        const QString behind = desktop.front();
        int opened = 0;
        for (int index = 0; index < desktop.controls(key, value).size(); ++index) {
            const Control control = scrolledTo(desktop, key, value, index);
            if (!control["isEnabled"].toBool()) {
                continue;
            }
            const QString what = QString("%1 number %2").arg(value).arg(index);
            desktop.click(control);
            desktop.awaitFront("popup", "a click on " + what);
            ++opened;
            if (opened % 2 == 1 || behind == "dialog") {
                desktop.press("Escape");
            } else {
                desktop.clickAt(emptySpot.x(), emptySpot.y());
            }
            desktop.awaitFront(behind, "closing " + what);
        }
        return opened;
    }

    // `path` is a menu's title, and then an entry of each menu on the way.
    static void choose(Desktop& desktop, const QStringList& path) {
        for (const QString& text : path) {
            desktop.click(desktop.control("text", text));
        }
    }

    static void escapeToWindow(Desktop& desktop, const QString& from) {
        Desktop::await("Esc to close " + from, [&] {
            if (const QString front = desktop.front(); front == "popup" || front == "dialog") {
                desktop.press("Escape");
                QTest::qWait(50);
            }
            return desktop.front() == "window";
        });
    }

    // Opens this menu, its submenus and each dialog that they lead to. Returns the number of dialogs.
    static int walkMenu(Desktop& desktop, const QStringList& path) {
        choose(desktop, path);
        Desktop::await("the menu " + path.last(),
                       [&] { return desktop.front() == "popup" && desktop.controls("text", path.last()).empty(); });
        const QList<Control> entries = desktop.controls("kind", "entry");
        escapeToWindow(desktop, path.last());
        int dialogs = 0;
        for (const Control& entry : entries) {
            const QString text = entry["text"].toString();
            if (!entry["isEnabled"].toBool()) {
                continue;
            }
            if (entry["hasMenu"].toBool()) {
                dialogs += walkMenu(desktop, path + QStringList(text));
            } else if (text.endsWith("…") || path.first() == "Help") {
                choose(desktop, path + QStringList(text));
                desktop.awaitFront("dialog", text);
                escapeToWindow(desktop, text);
                ++dialogs;
            }
        }
        return dialogs;
    }

    static void enterSetting(Desktop& desktop, const QString& setting, const QString& text) {
        desktop.click(setting);
        desktop.press("ctrl+a");
        desktop.enter(text);
    }

private Q_SLOTS:
    void everyPopupAndDrawerOpensAndCloses() {
        Desktop desktop;
        for (const Control& tab : desktop.controls("kind", "tab")) {
            desktop.click(tab);
            QTest::qWait(300); // the page is laid out
            const bool hasDrawer = !desktop.controls("name", "drawer").empty();
            if (hasDrawer) {
                desktop.click("drawer");
                desktop.awaitText("drawer", "‹");
            }
            QCOMPARE_GT(openEachPopup(desktop, "text", "?"), 0);
            openEachPopup(desktop, "text", "Save");
            openEachPopup(desktop, "kind", "QComboBox");
            openEachPopup(desktop, "kind", "explainer");
            if (hasDrawer) {
                desktop.click("drawer");
                desktop.awaitText("drawer", "›");
            }
        }
        desktop.clickAt(closeButton.x(), closeButton.y());
        QVERIFY(desktop.quits());
    }

    void anExplanationClosesOnAnyClickOrKey() {
        Desktop desktop;
        desktop.click(desktop.control("text", "?"));
        desktop.awaitFront("popup", "?");
        desktop.click(desktop.control("kind", "QLabel"));
        desktop.awaitFront("window", "a click on the explanation");
        desktop.click("swap-grid");
        desktop.awaitFront("popup", "a click on the grid");
        escapeToWindow(desktop, "the choice of images");
        desktop.click(desktop.control("text", "?"));
        desktop.awaitFront("popup", "?");
        desktop.press("x");
        desktop.awaitFront("window", "a key");
        desktop.press("ctrl+q");
        QVERIFY(desktop.quits());
    }

    void everyMenuAndDialogOpensAndCloses() {
        Desktop desktop;
        desktop.control("name", "swapRate");
        int dialogs = 0;
        for (const Control& menu : desktop.controls("kind", "menu")) {
            dialogs += walkMenu(desktop, {menu["text"].toString()});
        }
        QCOMPARE_GE(dialogs, 20);
        desktop.click("stopServing"); // Esc has closed the code, and the page is still served
        desktop.click("drawer");
        desktop.click("moreSettings");
        desktop.awaitFront("dialog", "More settings");
        QCOMPARE_GE(openEachPopup(desktop, "kind", "explainer"), 20);
        escapeToWindow(desktop, "More settings");
        QVERIFY(desktop.controls("name", "stopServing").empty());
        desktop.press("ctrl+q");
        QVERIFY(desktop.quits());
    }

    // With a German locale, and a home where no settings can be stored.
    void itTrainsSavesAndQuits() {
        Desktop desktop({{"LC_ALL", "de_DE.UTF-8"}, {"XDG_CONFIG_HOME", "/dev/null/config"}});
        desktop.click("drawer");
        desktop.click("moreSettings");
        enterSetting(desktop, "steps", "300");
        escapeToWindow(desktop, "More settings");
        enterSetting(desktop, "learning_rate", "0.002");
        desktop.click("wayNotAtAll"); // no recording has these settings, so it trains
        desktop.awaitText("activity", "300 steps");
        desktop.awaitText("leakValue", "1,");
        desktop.press("ctrl+q");
        desktop.awaitFront("dialog", "Ctrl+Q");
        desktop.click(desktop.control("text", "Save"));
        desktop.control("name", "fileNameEdit");
        const QString path = desktop.folder.filePath("mine.disenib");
        desktop.enter(path);
        QVERIFY(desktop.quits());
        const Run run = readRun(path);
        QCOMPARE(run.step(), 300);
        QCOMPARE(run.plan.initial().learningRate, 0.002);
        QCOMPARE(run.way(), Way::NotAtAll);
    }

    void aClickerStepsThroughTheTalk() {
        Desktop desktop;
        choose(desktop, {"Lessons", "0  The ten-minute talk"});
        desktop.awaitText("lessonSteps", "Step 1 ");
        desktop.press("Right");
        for (const auto& [forward, back] : {std::pair{"Right", "Left"}, {"Next", "Prior"}}) {
            desktop.awaitText("lessonSteps", "Step 2 ");
            desktop.control("name", "showMe");
            desktop.press(forward);
            desktop.control("name", "outcome");
            desktop.click("bottleneckMap"); // a view that has the focus must not take the clicker's keys
            desktop.press(forward);
            desktop.awaitText("lessonSteps", "Step 3 ");
            desktop.press(back);
        }
        desktop.awaitText("lessonSteps", "Step 2 ");
        desktop.press("ctrl+q");
        QVERIFY(desktop.quits());
    }
};

REGISTER_TEST(DesktopTest)

} // namespace disenib

#include "DesktopTest.moc"
