#include "model/storage/migration/Migration.h"
#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"
#include "ui/words/Glossary.h"
#include "widgets/frames/Banner.h"
#include "widgets/frames/HighlightFrame.h"

// The built-in lessons and the user's own, played in the window.

namespace disenib {

class LessonsTest : public QObject {
    Q_OBJECT

    const QByteArray m_own =
        "title: Mine\nsteps:\n  - text: <b>数字</b>\n    question: Q\n    choices: [A, B]\n    answer: 2\n"
        "    do: [glide 7]\n    outcome: It reads {redrawn_class}.\n    claims: [redrawn_class = 1]\n";

    static bool reaches(Driver& user, LessonPlayer::Phase phase) {
        return Driver::eventually(
            [&] { return user.window.player() != nullptr && user.window.player()->phase() == phase; });
    }

    static bool finishesSettingUp(Driver& user) {
        return Driver::eventually([&] {
            return user.window.player() != nullptr && user.window.player()->phase() != LessonPlayer::Phase::SettingUp;
        });
    }

private Q_SLOTS:
    void eachClaimIsWhatTheModelShows_data() {
        QCOMPARE(builtInLessons().size(), 9);
        QTest::addColumn<QString>("path");
        for (const QString& path : builtInLessons()) {
            QTest::newRow(qPrintable(path.section('/', -1))) << path;
        }
    }
    void eachClaimIsWhatTheModelShows() {
        QFETCH(QString, path);
        Driver user;
        user.window.openLesson(path);
        bool hasMore = true;
        while (hasMore) {
            QVERIFY(finishesSettingUp(user));
            LessonPlayer& player = *user.window.player();
            const LessonStep& step = player.step();
            QVERIFY2(step.pointer.isEmpty() || user.window.findChild<HighlightFrame*>()->target(),
                     qPrintable(step.pointer));
            for (const QString& control : step.laterControls) {
                QVERIFY2(!user.find(qPrintable(control))->isVisible(), qPrintable(control));
            }
            if (!step.question.isEmpty()) {
                user.find("lesson")->findChild<QButtonGroup*>()->button(step.answer)->click();
                user.click("showMe");
                QVERIFY(reaches(user, LessonPlayer::Phase::Shown));
                const QString outcome = user.find<TermLabel>("outcome")->words();
                QVERIFY2(outcome.startsWith("✓") && !outcome.contains('{'), qPrintable(outcome));
                QVERIFY(!step.claims.empty() || !step.outcome.contains('{'));
            }
            for (const QString& control : step.laterControls) {
                QVERIFY2(user.find(qPrintable(control))->isVisible(), qPrintable(control));
            }
            for (const auto& [reading, plot] : {std::pair{"i_ty", "informationPlot"}, {"i_st_audit", "leakPlot"}}) {
                if (player.readings().contains(reading) && user.find(plot)->isVisible()) {
                    QTRY_COMPARE(user.find<LivePlot>(plot)->lastValue(0), player.readings().at(reading).value);
                }
            }
            hasMore = player.index() + 1 < std::ssize(player.lesson().steps);
            user.click(hasMore ? "lessonNext" : "leaveLesson");
        }
    }

    // One translation serves each text, so a short choice under two questions could fit only one of them.
    void noChoiceServesTwoQuestions() {
        Driver user;
        QMap<QString, QString> questions;
        for (const QString& path : builtInLessons()) {
            for (const LessonStep& step : readLesson(path, user.window.content().lessonTargets()).steps) {
                for (const QString& choice : step.choices) {
                    QVERIFY2(questions.value(choice, step.question) == step.question, qPrintable(choice));
                    questions[choice] = step.question;
                }
            }
        }
    }

    void aStepIsBorrowedByItsLessonsNameOrFormerNumber() {
        Driver user;
        const QString path = user.folder.filePath("borrowed.yaml");
        writeFile(path, "title: Mine\nsteps:\n  - {lesson: other-pictures, step: 4}\n  - {lesson: 10, step: 2}\n");
        const Lesson lesson = readLesson(path, user.window.content().lessonTargets());
        VERIFY_CONTAINS(lesson.steps.at(0).text, "178 poses");
        QCOMPARE(lesson.steps.at(1).text, lesson.steps.at(0).text);
    }

    void aClickerWalksTheTalkAndStrayKeysDoNothing() {
        using enum LessonPlayer::Phase;
        Driver user;
        user.window.openLesson(builtInLessons().first());
        QVERIFY(reaches(user, Shown)); // the first step asks nothing
        LessonPlayer& player = *user.window.player();
        QVERIFY(!user.find("train")->isVisible() && !user.find("objective")->isVisible());
        user.trigger(Qt::Key_PageDown);
        QVERIFY(reaches(user, Asking));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Space, Qt::Key_Down, Qt::Key_Return, Qt::Key_F5}) {
            QTest::keyClick(user.window.focusWidget(), key);
        }
        QVERIFY(player.phase() == Asking && player.usesRecording() && !player.state().session.isBusy());
        user.trigger(Qt::Key_PageDown);
        QVERIFY(reaches(user, Shown));
        user.trigger(Qt::Key_PageDown);
        QVERIFY(player.index() == 2 && player.phase() == SettingUp);
        user.trigger(Qt::Key_PageDown); // it waits for the set-up
        QVERIFY(reaches(user, Shown));
        for (const int index : {2, 1}) {
            user.trigger(Qt::Key_PageUp);
            QVERIFY(reaches(user, Asking) && player.index() == index);
        }
        user.find<QPushButton>("lessonSteps")->menu()->actions().last()->trigger();
        QVERIFY(reaches(user, Shown));
        user.trigger(Qt::Key_PageDown);
        QVERIFY(player.index() == 10 && player.phase() == Shown);
        user.trigger(Qt::Key_PageUp);
        user.trigger(Qt::Key_PageDown);
        QVERIFY(reaches(user, Shown) && player.index() == 9);
        QTRY_VERIFY(user.find<ImageGridView>("all-classes")->cellRect(0).height() > 150); // the finale fills the page
        user.trigger(Qt::Key_Backspace);
        QVERIFY(reaches(user, Asking) && player.index() == 9);
    }

    void trainingThatIsStoppedEarlyGivesNoOutcome() {
        Driver user;
        writeFile(user.folder.filePath("long.yaml"), QByteArray(m_own).replace("glide 7", "fresh steps=900000, train"));
        user.window.openLesson(user.folder.filePath("long.yaml"));
        QVERIFY(reaches(user, LessonPlayer::Phase::Asking));
        user.click("showMe");
        QVERIFY(Driver::eventually([&] { return user.window.player()->state().session.isTraining(); }));
        user.click("train");
        QVERIFY(reaches(user, LessonPlayer::Phase::Asking));
        VERIFY_CONTAINS(user.find<Banner>("message")->text(), "stopped early");
    }

    void aLessonLeavesTheUsersRunAloneAndOwnsUpToAFalseClaim() {
        Driver user;
        QVERIFY(user.settles());
        user.click("step");
        QVERIFY(user.settles());
        const StatePtr before = user.session.run()->state;
        // As a word processor leaves it: with a byte order mark, Windows line ends and no-break spaces.
        QByteArray lesson = "\xef\xbb\xbf" + m_own;
        lesson.replace("\n", "\r\n").replace(": ", ":\u00a0").replace("  ", " \u00a0");
        writeFile(user.folder.filePath("own.yaml"), lesson);
        user.drop(user.folder.filePath("own.yaml"));
        QVERIFY(reaches(user, LessonPlayer::Phase::Asking));
        QCOMPARE(user.window.player()->step().text, "<b>数字</b>");
        QVERIFY(user.find("train")->isVisible() && user.find("leakGauge")->graphicsEffect() != nullptr);
        user.click("showMe");
        QVERIFY(reaches(user, LessonPlayer::Phase::Shown));
        QVERIFY(user.find("leakGauge")->graphicsEffect() == nullptr);
        VERIFY_CONTAINS(user.find<TermLabel>("outcome")->words(), "did not do as the lesson expects");
        VERIFY_CONTAINS(user.find<TermLabel>("outcome")->words(), "It reads 7.");
        user.click("leaveLesson");
        QTRY_VERIFY(user.window.player() == nullptr);
        QVERIFY(user.settles() && user.session.run()->state == before && user.window.isWindowModified());
    }

    void trainingByHandIsNotLostWithoutAQuestion() {
        Driver user;
        const QByteArray steps =
            m_own.mid(m_own.indexOf("  - text")).replace("glide 7", "fresh steps=900000, train 120");
        writeFile(user.folder.filePath("own.yaml"), "title: Mine\nsteps:\n" + steps + steps + steps);
        user.window.openLesson(user.folder.filePath("own.yaml"));
        for (const bool trainsByHand : {false, true}) {
            QVERIFY(reaches(user, LessonPlayer::Phase::Asking));
            user.click("showMe");
            QVERIFY(reaches(user, LessonPlayer::Phase::Shown));
            Session& session = user.window.player()->state().session;
            if (trainsByHand) {
                session.trainTo(130);
                QVERIFY(Driver::eventually([&] { return !session.isBusy(); }));
            }
            user.click("lessonNext");
            QCOMPARE(user.answer(QMessageBox::Cancel), trainsByHand);
        }
        user.click("leaveLesson");
        QVERIFY(user.answer(QMessageBox::Cancel));
        QVERIFY(!user.window.close() && user.answer(QMessageBox::Cancel));
        QCOMPARE(user.window.player()->state().session.run()->step(), 130);

        QVERIFY(!user.window.close() && user.answer(QMessageBox::Save));
        user.choose(user.folder.filePath("mine.disenib"));
        QVERIFY(Driver::eventually([&] { return !user.window.isVisible(); }));
        QCOMPARE(openRun(user.engine, user.folder.filePath("mine.disenib")).step(), 130);
    }

    void aLessonOfTheFirstReleaseStillWorks() {
        const QString fixtures = SOURCE_DIR "/tests/runs/fixtures/version1/";
        Driver user;
        const LessonTargets targets = user.window.content().lessonTargets();
        for (const QString& name : QString(readFile(fixtures + "controls.txt")).simplified().split(' ')) {
            QVERIFY2(targets.controls.contains(migratedName(name)), qPrintable(name));
        }
        user.window.openLesson(fixtures + "lesson.yaml");
        for (int step = 0; step < 6; ++step) {
            QVERIFY(reaches(user, LessonPlayer::Phase::Asking));
            for (const QString& panel : user.window.player()->step().panels) {
                const auto cards = user.window.findChildren<Card*>();
                const Card* card = *std::ranges::find(cards, panel, &Card::key);
                QVERIFY2(card->isVisible() || !card->isWanted(), qPrintable(panel));
            }
            user.click("showMe");
            QVERIFY(reaches(user, LessonPlayer::Phase::Shown));
            QVERIFY(user.window.player()->claimsHold() && !user.find<TermLabel>("outcome")->words().contains('{'));
            user.click("lessonNext");
        }
    }

    void aFaultyFileGetsItsLine() {
        Driver user;
        const QString path = user.folder.filePath("bad.yaml");
        const QList<std::array<const char*, 3>> faults{
            {"question:", "quesion:", "line 4: \"quesion\" is not one of"},
            {"answer: 2", "answer: 3", "line 6: \"3\" should be a number from 1 to 2"},
            {"glide 7", "glide 7.5", "line 7: \"7.5\" should be a whole number"},
            {"glide 7", "set nope=1", "line 7: There is no setting"},
            {"{redrawn_class}", "{luck}", "line 8: \"luck\""},
            {"= 1]", "~ 1]", "line 9: A claim"},
            {"question: Q", "question: a: b", "line 4: This is not valid YAML"},
            {"    answer: 2\n", "", "line 3: \"answer\" is missing"},
            {"    answer: 2", "\tanswer: 2", "line 6: This line is indented with a tab"},
            {"question: Q", "question: caf\xe9 noir", "line 4: This is not UTF-8"}};
        for (const auto& [good, bad, message] : faults) {
            writeFile(path, QByteArray(m_own).replace(good, bad));
            VERIFY_CONTAINS(errorOf([&] { readLesson(path, user.window.content().lessonTargets()); }), message);
        }
        user.window.openLesson(path);
        QTRY_VERIFY(user.find<Banner>("message")->text().contains("line 4"));
    }
};

REGISTER_TEST(LessonsTest)

} // namespace disenib

#include "LessonsTest.moc"
