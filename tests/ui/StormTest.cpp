#include "model/data/Datasets.h"
#include "model/storage/RunFile.h"
#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"
#include "ui/panels/CodeMap.h"

// The window under long random series of commands.

namespace disenib {

class StormTest : public QObject {
    Q_OBJECT

    static bool isUsablePart(const QWidget* part) {
        if (!part->isVisible() || !part->isEnabled() || part->objectName() == "method" ||
            part->objectName() == "preset") {
            return false;
        }
        for (const char* type : {"disenib::Plot", "disenib::ImageGridView", "QSlider", "QCheckBox", "QComboBox"}) {
            if (part->inherits(type)) {
                return true;
            }
        }
        return false;
    }

    // Clicks somewhere in any view of the page, or changes any of its boxes.
    static void useAnyPanel(Driver& user, Random& random) {
        QList<QWidget*> parts = user.window.content().pages().currentWidget()->findChildren<QWidget*>();
        parts.removeIf([](const QWidget* part) { return !isUsablePart(part); });
        QWidget* part = parts.value(random.below(std::max<int>(1, static_cast<int>(parts.size()))));
        if (qobject_cast<QComboBox*>(part) != nullptr) {
            QTest::keyClick(part, random.below(2) == 0 ? Qt::Key_Home : Qt::Key_Down);
        } else if (part != nullptr) {
            QTest::mouseClick(part, Qt::LeftButton, {},
                              {random.below(part->width() + 1), random.below(part->height() + 1)});
        }
    }

    static QString runFile(const QTemporaryDir& files, int widthOfT) {
        return files.filePath(QString("%1.disenib").arg(widthOfT));
    }

    static void restartWithAnyWidth(Driver& user, Random& random) {
        user.session.setSetting(findSetting("t_size"), 1 + random.below(5));
        user.click("restart");
    }

    static void drawAnyStroke(Driver& user, Random& random) {
        user.drawOnPad({{0.5, 0.1}, {random.below(100) / 100.0, 0.9}});
    }

    static void preferAnything(Driver& user, Random& random) {
        user.prefer({random.below(2) == 0 ? "en" : "zh_CN", random.below(2) == 0 ? "light" : "dark",
                     random.below(2) == 0, random.below(2) == 0});
    }

    static void storm(Driver& user, Random& random, const QTemporaryDir& files) {
        const std::vector<std::function<void()>> commands{
            [&] { user.click("train"); },
            [&] { user.click("step"); },
            [&] { restartWithAnyWidth(user, random); },
            [&] { user.drop(runFile(files, 2 + random.below(4))); }, // one of them does not exist
            [&] { user.clickAlong(user.find("timeline"), random.below(100) / 100.0); },
            [&] { user.click("fork"); },
            [&] { user.click("live"); },
            [&] { user.click("wayNotAtAll"); },
            [&] { user.click("wayCritic"); },
            [&] { user.click("wayBounds"); },
            [&] { user.click("randomise"); },
            [&] { user.click("drawer"); },
            [&] { user.showPage(random.below(user.window.content().pages().count())); },
            [&] { useAnyPanel(user, random); },
            [&] { useAnyPanel(user, random); },
            [&] { drawAnyStroke(user, random); },
            [&] { preferAnything(user, random); },
            [&] { QTest::qWait(random.below(60)); }};
        for (int command = 0; command < 60; ++command) {
            commands[random.below(static_cast<int>(commands.size()))]();
            user.answer(random.below(4) == 0 ? QMessageBox::Cancel : QMessageBox::Discard);
            QTest::qWait(random.below(4));
        }
    }

    // Whether the editor or the map of t has a model whose t is not as wide as the open run's.
    static bool showsStaleRun(Driver& user) {
        const int width = user.session.run() ? user.session.run()->plan.initial().tSize : 0;
        const auto isStale = [width](const RepresentationPtr& representation) {
            return representation && representation->codes.at("t").values.shape()[1] != width;
        };
        const auto* map = user.find<CodeMap>("map-t");
        return isStale(user.selection().representation) ||
               (map != nullptr && isStale(map->content().selection.representation));
    }

    // If the window asks first, this answers, and the next try may close it.
    static bool tryToClose(Driver& user) {
        if (user.window.close()) {
            return true;
        }
        user.answer(QMessageBox::Discard);
        return false;
    }

private Q_SLOTS:
    void cleanup() {
        Preferences().save();
        Preferences().apply({});
    }

    void noOrderOfCommandsDeadlocksOrShowsAStaleRun() {
        const QTemporaryDir files;
        const TorchEngine engine;
        writeIdxFolder(files.filePath("data"), stripes());
        const Dataset data = loadDataset(files.filePath("data"));
        // The runs differ in the width of t, so a stale picture or slider shows, or trips a sanitizer.
        for (const int width : {2, 3, 4}) {
            Settings settings = tinySettings(400);
            settings.tSize = width;
            writeRun(runFile(files, width), trained(engine, newRun(Plan(settings), data), data, 100 * width));
        }

        Random random(7, Stream::Step);
        for (int life = 0; life < 6; ++life) {
            Driver user(runFile(files, 2));
            int stale = 0;
            connect(&user.window.state(), &AppState::messageChanged, &user.session, [&] {
                QVERIFY2(!user.window.state().message().text.contains(QRegularExpression("Internal error|内部错误")),
                         qPrintable(user.window.state().message().text));
            });
            connect(&user.window.state().editor, &LatentEditor::changed, &user.session, [&] {
                if (showsStaleRun(user)) {
                    ++stale;
                }
            });
            storm(user, random, files);
            user.session.pause();
            user.prefer({});
            user.showPage(Driver::livePage);
            QVERIFY(user.settles());
            const RunPtr run = user.session.run();
            QVERIFY(*run->state == *trained(engine, newRun(run->plan, data), data, run->step()).state);
            const QCPGraph* curve = user.find<LivePlot>("informationPlot")->series(0);
            QTRY_COMPARE(curve->dataMainValue(curve->dataCount() - 1), std::max(run->history.back().iTY, 0.0));

            storm(user, random, files); // and Close comes in whatever state this leaves
            QVERIFY(Driver::eventually([&] { return tryToClose(user); }));
            QCOMPARE(stale, 0);
        }
    }
};

REGISTER_TEST(StormTest)

} // namespace disenib

#include "StormTest.moc"
