#include "model/data/Datasets.h"
#include "model/runs/RunFile.h"
#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"
#include "ui/maps/CodeMap.h"

namespace disenib {

class StormTest : public QObject {
    Q_OBJECT

    // Clicks somewhere in any view of the page, or changes any of its boxes.
    static void useAnyPanel(Driver& user, Random& random) {
        QList<QWidget*> parts = user.window.content().pages().currentWidget()->findChildren<QWidget*>();
        parts.removeIf([](const QWidget* part) {
            return !part->isVisible() || !part->isEnabled() || part->objectName() == "method" ||
                   part->objectName() == "preset" ||
                   std::ranges::none_of(std::array{"Plot", "ImageGridView", "QSlider", "QCheckBox", "QComboBox"},
                                        [&](const QByteArray& type) {
                                            return part->inherits(type) || part->inherits("disenib::" + type);
                                        });
        });
        QWidget* part = parts.value(random.below(std::max<int>(1, static_cast<int>(parts.size()))));
        if (qobject_cast<QComboBox*>(part) != nullptr) {
            QTest::keyClick(part, random.below(2) == 0 ? Qt::Key_Home : Qt::Key_Down);
        } else if (part != nullptr) {
            QTest::mouseClick(part, Qt::LeftButton, {},
                              {random.below(part->width() + 1), random.below(part->height() + 1)});
        }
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
        const auto runFile = [&](int width) { return files.filePath(QString("%1.disenib").arg(width)); };
        for (const int width : {2, 3, 4}) {
            Settings settings = tinySettings(400);
            settings.tSize = width;
            writeRun(runFile(width), trained(engine, newRun(Plan(settings), data), data, 100 * width));
        }

        Random random(7, Stream::Step);
        for (int life = 0; life < 6; ++life) {
            Driver user(runFile(2));
            int stale = 0;
            connect(&user.window.state(), &AppState::messageChanged, &user.session, [&] {
                QVERIFY2(!user.window.state().message().text.contains(QRegularExpression("Internal error|内部错误")),
                         qPrintable(user.window.state().message().text));
            });
            connect(&user.window.state().editor, &LatentEditor::changed, &user.session, [&] {
                const int width = user.session.run() ? user.session.run()->plan.initial().tSize : 0;
                const auto* map = user.find<CodeMap>("map-t");
                for (const RepresentationPtr& representation :
                     {user.selection().representation,
                      map != nullptr ? map->content().selection.representation : nullptr}) {
                    stale += representation && representation->codes.at("t").values.shape()[1] != width;
                }
            });
            const std::vector<std::function<void()>> commands{
                [&] { user.click("train"); },
                [&] { user.click("step"); },
                [&] { user.session.setSetting(findSetting("t_size"), 1 + random.below(5)), user.click("restart"); },
                [&] { user.drop(runFile(2 + random.below(4))); }, // one of them does not exist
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
                [&] {
                    user.drawOnPad({{0.5, 0.1}, {random.below(100) / 100.0, 0.9}});
                },
                [&] {
                    user.prefer({random.below(2) == 0 ? "en" : "zh_CN", random.below(2) == 0 ? "light" : "dark",
                                 random.below(2) == 0, random.below(2) == 0});
                },
                [&] { QTest::qWait(random.below(60)); }};
            const auto storm = [&] {
                for (int command = 0; command < 60; ++command) {
                    commands[random.below(static_cast<int>(commands.size()))]();
                    user.answer(random.below(4) == 0 ? QMessageBox::Cancel : QMessageBox::Discard);
                    QTest::qWait(random.below(4));
                }
            };
            storm();
            user.session.pause();
            user.prefer({});
            user.showPage(0);
            QVERIFY(user.settles());
            const RunPtr run = user.session.run();
            QVERIFY(*run->state == *trained(engine, newRun(run->plan, data), data, run->step()).state);
            const QCPGraph* curve = user.find<LivePlot>("informationPlot")->series(0);
            QTRY_COMPARE(curve->dataMainValue(curve->dataCount() - 1), std::max(run->history.back().iTY, 0.0));

            storm(); // and Close comes in whatever state this leaves
            QVERIFY(
                Driver::eventually([&] { return user.window.close() || (user.answer(QMessageBox::Discard), false); }));
            QCOMPARE(stale, 0);
        }
    }
};

REGISTER_TEST(StormTest)

} // namespace disenib

#include "StormTest.moc"
