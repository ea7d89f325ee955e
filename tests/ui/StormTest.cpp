#include "model/data/Datasets.h"
#include "model/runs/RunFile.h"
#include "tests/support/Driver.h"
#include "tests/support/Samples.h"
#include "tests/support/Test.h"
#include "ui/CodeMap.h"

namespace disenib {

class StormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
            connect(&user.window.desk().workbench, &Workbench::changed, &user.session, [&] {
                const int width = user.session.run() ? user.session.run()->plan.initial().tSize : 0;
                for (const ScenePtr& scene :
                     {user.selection().scene, user.find<CodeMap>("map-t")->content().selection.scene}) {
                    stale += scene && scene->codes.t.shape()[1] != width;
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
                [&] { user.click("independence"); },
                [&] { user.click("randomise"); },
                [&] { user.showPage(random.below(4)); },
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
            user.showPage(0);
            QVERIFY(user.settles());
            const RunPtr run = user.session.run();
            QVERIFY(*run->state == *trained(engine, newRun(run->plan, data), data, run->step()).state);
            const QCPGraph* curve = user.find<LivePlot>("informationPlot")->series(0);
            QTRY_COMPARE(curve->dataMainValue(curve->dataCount() - 1), run->history.back().iTY);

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
