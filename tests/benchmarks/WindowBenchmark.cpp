#include "model/data/Datasets.h"
#include "model/presets/Presets.h"
#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/Test.h"
#include "ui/panels/CodeMap.h"
#include "widgets/values/ValueSlider.h"

// The real window while it trains. docs/results.md says what each figure is.

namespace disenib {

class WindowBenchmark : public QObject {
    Q_OBJECT

    const QString m_data = qEnvironmentVariable("DISENIB_DATA", "mnist");

    // Between opening the window and pressing Train.
    const int m_secondsOfLooking = qEnvironmentVariable("DISENIB_LOOKING", "5").toInt();

    struct PaintCounter : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Paint) {
                ++count;
            }
            return false;
        }
        int count = 0;
    };

    static double milliseconds(const QElapsedTimer& clock) { return static_cast<double>(clock.nsecsElapsed()) / 1e6; }
    static double percentile(QList<double> values, double share) {
        std::ranges::sort(values);
        return values[static_cast<qsizetype>(share * static_cast<double>(values.size() - 1))];
    }
    // Unlike QTest's waits, it sleeps in the event loop, as the program does.
    static void waitUntil(const std::function<bool()>& condition) {
        while (!condition()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }
    static void trainPast(Driver& user, int step) {
        QVERIFY(user.settles());
        user.click("train");
        waitUntil([&] { return user.session.run()->step() >= step; });
    }

    // Whether the run is measured in full, or that figure has come early.
    static bool hasFigure(const Session& session, double Metrics::*figure) {
        const std::optional<Metrics>& early = session.interimMetrics();
        return session.run()->metrics || (early && !std::isnan((*early).*figure));
    }

    // Until all threads of the program have next to nothing to do.
    static double secondsUntilIdle() {
        constexpr int lookMilliseconds = 100;
        constexpr std::clock_t idleTicks = CLOCKS_PER_SEC / 100; // a tenth of one core, over one look
        QElapsedTimer clock;
        clock.start();
        double busyUntil = 0;
        for (int idleLooks = 0; idleLooks < 4; ++idleLooks) { // some panels wait a moment before they begin
            const std::clock_t before = std::clock();
            QEventLoop loop;
            QTimer::singleShot(lookMilliseconds, &loop, &QEventLoop::quit);
            loop.exec();
            if (std::clock() - before > idleTicks) {
                busyUntil = milliseconds(clock) / 1000;
                idleLooks = 0;
            }
        }
        return busyUntil;
    }

    // While it is zoomed and panned.
    static double frameRate(ScatterPlot* map) {
        constexpr int frames = 300;
        QElapsedTimer clock;
        clock.start();
        for (int frame = 0; frame < frames; ++frame) {
            const int way = frame / 4 % 2 == 0 ? 1 : -1;
            if (frame % 2 == 0) {
                QWheelEvent wheel(map->rect().center(), {}, {}, {0, -60 * way}, {}, {}, Qt::NoScrollPhase, false);
                QCoreApplication::sendEvent(map, &wheel);
            } else {
                Driver::drag(map, {{90, 40}, {90 + 8 * way, 40}});
            }
            QCoreApplication::processEvents();
            map->repaint();
        }
        return 1000 * frames / milliseconds(clock);
    }

private Q_SLOTS:
    // From the start of this process, which loads the program's libraries. So it has to come first.
    void firstPicture() {
        Driver user;
        bool painted = false;
        connect(user.find<ImageGridView>("reconstruction"), &ImageGridView::painted, this, [&] { painted = true; });
        waitUntil([&] { return painted; });
        constexpr int startTimeField = 21;
        constexpr double ticksASecond = 100;
        const double started = readFile("/proc/self/stat").split(' ').at(startTimeField).toDouble() / ticksASecond;
        const double now = readFile("/proc/uptime").split(' ').first().toDouble();
        qInfo("start to first picture: %.2f s", now - started);
    }

    // DISENIB_DATA is a run here.
    void pages() {
        QElapsedTimer clock;
        clock.start();
        Driver user(m_data);
        waitUntil([&] { return user.isSettled(); });
        qInfo("page Live: %.2f s", milliseconds(clock) / 1000);
        QTest::qWait(3000); // the data and the swap judge follow in the background, after a pause
        secondsUntilIdle();
        const auto* tabs = user.find<QTabBar>("pages");
        for (int page = 1; page < tabs->count(); ++page) {
            clock.start();
            user.showPage(page);
            const double building = milliseconds(clock) / 1000;
            qInfo("page %s: %.2f s", qPrintable(tabs->tabText(page).remove('&')), building + secondsUntilIdle());
        }
    }

    void stepClick() {
        Driver user(m_data);
        QVERIFY(user.settles());
        QList<double> delays;
        for (int click = 1; click <= 20; ++click) {
            secondsUntilIdle();
            QElapsedTimer clock;
            clock.start();
            user.session.step();
            waitUntil([&] { return user.session.run()->step() == click; });
            delays << milliseconds(clock);
        }
        qInfo("a click on Step: median %.0f ms", percentile(delays, 0.5));
    }

    void classroomRun() {
        Driver user(m_data);
        QVERIFY(user.settles());
        QTest::qWait(m_secondsOfLooking * 1000);
        Document& document = user.window.state().document;
        PaintCounter frames;
        user.find("sMap")->installEventFilter(&frames);
        QElapsedTimer clock;
        QElapsedTimer sinceBeat;
        QTimer heartbeat;
        double longestStall = 0;
        connect(&heartbeat, &QTimer::timeout, this,
                [&] { longestStall = std::max(longestStall, static_cast<double>(sinceBeat.restart())); });
        clock.start();
        sinceBeat.start();
        heartbeat.start(10);
        user.click("train");
        waitUntil([&] { return user.session.run()->isFinished(); });
        const double training = milliseconds(clock) / 1000;
        const double framesASecond = frames.count / training;
        const auto secondsUntil = [&](const std::function<bool()>& condition) {
            waitUntil(condition);
            return milliseconds(clock) / 1000 - training;
        };
        const double first = secondsUntil([&] { return hasFigure(user.session, &Metrics::iSTAudit); });
        const double swaps = secondsUntil([&] { return hasFigure(user.session, &Metrics::swapAccuracy); });
        const double measuring = secondsUntil([&] { return user.session.run()->metrics.has_value(); });
        const double peak = megabytes("VmHWM");
        const double whileTraining = longestStall;
        longestStall = 0;
        document.save(user.folder.filePath("run.disenib"));
        waitUntil([&] { return !document.isSaving(); });
        document.open(user.folder.filePath("run.disenib"));
        waitUntil([&] { return !document.loadingProgress() && user.selection().representation; });
        QTest::qWait(500);
        qInfo("training %.1f s at %.0f frames a second; from then, first figures %.1f s, swaps %.1f s, audits %.1f s; "
              "peak %.0f MB; longest stall %.0f ms, and %.0f ms in saving and loading",
              training, framesASecond, first, swaps, measuring, peak, whileTraining, longestStall);
    }

    void closing() {
        constexpr int lastStep = 90;
        const QList<std::pair<const char*, int>> states{{"loading", 0}, {"training", 50}, {"measuring", lastStep}};
        for (const auto& [state, step] : states) {
            auto user = std::make_unique<Driver>(m_data);
            if (step > 0) {
                QVERIFY(user->settles());
                user->session.setSetting(findSetting("steps"), lastStep);
                user->session.restart();
                trainPast(*user, step);
            }
            QTest::qWait(step == lastStep ? 1500 : 50);
            QElapsedTimer clock;
            clock.start();
            user.reset();
            qInfo("closing while %s: %.0f ms", state, milliseconds(clock));
        }
    }

    void sliderToPicture() {
        Driver user(m_data);
        trainPast(user, 300);
        auto* view = user.find<ImageGridView>("reconstruction");
        bool painted = false;
        connect(view, &ImageGridView::painted, this, [&] { painted = true; });
        QList<double> delays;
        for (int move = 0; move < 400; ++move) {
            QElapsedTimer clock;
            clock.start();
            user.clickAlong(user.find("sSliders")->findChild<ValueSlider*>(), 0.5 + 0.35 * std::sin(move * 0.9));
            double delay = 0;
            do {
                painted = false;
                waitUntil([&] { return painted; });
                delay = milliseconds(clock);
            } while (!user.reconstructionIsCurrent());
            delays << delay;
            QTest::qWait(10);
        }
        QVERIFY(user.session.isTraining());
        qInfo("slider to picture: median %.1f ms, 99th percentile %.1f ms", percentile(delays, 0.5),
              percentile(delays, 0.99));
    }

    void pullToPicture() {
        Driver user(m_data);
        trainPast(user, 300);
        auto* view = user.find<ImageGridView>("reconstruction");
        const QRect cell = view->cellRect(0);
        const QPoint top = cell.center() - QPoint(0, cell.height() * 3 / 10);
        QList<double> delays;
        for (int pull = 0; pull < 100; ++pull) {
            const Vector before = user.selection().codes.s;
            QElapsedTimer clock;
            clock.start();
            Driver::drag(view, {top, top + QPoint(cell.width() / (pull % 2 == 0 ? 12 : -12), 0)});
            waitUntil([&] { return user.selection().codes.s != before && user.reconstructionIsCurrent(); });
            delays << milliseconds(clock);
            QTest::qWait(10);
        }
        QVERIFY(user.session.isTraining());
        qInfo("pull to picture: median %.1f ms, 95th percentile %.1f ms", percentile(delays, 0.5),
              percentile(delays, 0.95));
    }

    void mapFrames() {
        Driver user(m_data);
        user.showPage(Driver::latentsPage);
        trainPast(user, 300);
        auto* map = user.find<CodeMap>("map-s");
        for (const bool thumbnails : {false, true}) {
            user.window.state().editor.choose([&](Choices& choices) { choices.thumbnails = thumbnails; });
            QTest::qWait(500);
            qInfo("%lld %s: %.0f frames a second", map->places().size(), thumbnails ? "thumbnails" : "points",
                  frameRate(map));
        }
        QVERIFY(user.session.isTraining());
    }

    void auditMapFrames() {
        constexpr int count = 100'000;
        Driver user;
        QVERIFY(user.settles());
        Random random(0, Stream::Noise);
        QByteArray table = "a,b,c,label\n";
        for (int row = 0; row < count; ++row) {
            for (int column = 0; column < 3; ++column) {
                table += QByteArray::number(row % 4 / 2.0 + random.within(1) + random.within(1)) + ',';
            }
            table += QByteArray::number(row % 4) + '\n';
        }
        writeFile(user.folder.filePath("rows.csv"), table);
        user.window.state().audits.auditData(user.folder.filePath("rows.csv"), {});
        user.showPage(Driver::auditPage);
        user.find<QComboBox>("auditView")->setCurrentIndex(1);
        auto* map = user.find<ScatterPlot>("auditMap");
        QVERIFY(Driver::eventually(
            [&] { return map->places().size() == count && !user.window.state().audits.progress(); }));
        qInfo("%d points: %.0f frames a second", count, frameRate(map));
    }

    void memoryOfALongRun() {
        Driver user(m_data);
        QVERIFY(user.settles());
        const int length = 10 * presetSettings("classroom").steps;
        user.session.setSetting(findSetting("steps"), length);
        user.session.restart();
        // The median over a stretch of steps, because an autosave or a thinning moves a single reading.
        const auto residentBefore = [&](int step) {
            QList<double> readings;
            for (int at = step - 3000; at < step; at += 500) {
                waitUntil([&] { return user.session.run()->step() >= at; });
                readings << megabytes("VmRSS");
            }
            return percentile(readings, 0.5);
        };
        trainPast(user, 1);
        const double early = residentBefore(length / 5);
        const double late = residentBefore(length);
        qInfo("resident memory: %.0f MB at a fifth, %.0f MB at the end, ratio %.3f", early, late, late / early);
    }
};

REGISTER_TEST(WindowBenchmark)

} // namespace disenib

#include "WindowBenchmark.moc"
