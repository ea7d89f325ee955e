#include "model/live/Document.h"
#include "model/data/Datasets.h"
#include "model/runs/RunFile.h"
#include "tests/support/Samples.h"
#include "tests/support/StandInEngine.h"
#include "tests/support/Test.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace disenib {

class DocumentTest : public QObject {
    Q_OBJECT

    // One window's worth of state, 200 steps into a run.
    struct Desk {
        StandInEngine engine;
        Session session{engine};
        Document document;
        QSignalSpy failures{&document, &Document::failed};

        Desk(const QString& recovery, const Dataset& data, int seed = 0)
            : document(session, recovery, std::chrono::milliseconds(20)) {
            Settings settings = tinySettings(200);
            settings.seed = seed;
            session.open(newRun(Plan(settings), data), std::make_shared<const Dataset>(data));
            session.train();
            QTRY_VERIFY(session.run()->figures);
        }
    };

    static QFileInfoList autosaves(const QTemporaryDir& folder) {
        return QDir(folder.path()).entryInfoList({"*.disenib"});
    }

private Q_SLOTS:
    void aFailedSaveOrOpenLeavesTheRun() {
        const QTemporaryDir folder;
        Desk desk(folder.path(), stripes());
        const RunPtr before = desk.session.run();
        writeFile(folder.filePath("bad"), "not a run");
        desk.document.save(folder.filePath("gone/run.disenib"));
        desk.document.open(folder.filePath("bad"));
        QTRY_COMPARE(desk.failures.size(), 2);
        QCOMPARE(desk.session.run(), before);
        QVERIFY(desk.document.hasUnsavedWork());
        desk.document.save(folder.filePath("good"));
        QTRY_VERIFY(!desk.document.isModified());
        QVERIFY(*readRun(folder.filePath("good")).state == *before->state);
        QTRY_VERIFY(autosaves(folder).empty());
    }

    void twoWindowsKeepTheirOwnAutosaves() {
        const QTemporaryDir folder;
        {
            const Desk first(folder.path(), stripes(), 1);
            QTRY_COMPARE(autosaves(folder).size(), 1);
            const Desk second(folder.path(), stripes(), 2);
            QTRY_COMPARE(autosaves(folder).size(), 2);
            QVERIFY(!second.document.recoverable());
            const auto seedOf = [&](int index) {
                return readRun(autosaves(folder)[index].filePath()).plan.initial().seed;
            };
            QCOMPARE(seedOf(0) + seedOf(1), 3);
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void anOrphanIsKeptUntilRecoveredAndSaved() {
        const QTemporaryDir folder;
        const StandInEngine engine;
        const Run lost = trained(engine, newRun(Plan(tinySettings(500)), stripes()), stripes(), 300);
        writeRun(folder.filePath("crashed.disenib"), lost);
        QVERIFY(Desk(folder.path(), stripes()).document.recoverable()); // offered, and ignored

        Desk desk(folder.path(), stripes());
        desk.document.recover();
        QTRY_VERIFY(*desk.session.run()->state == *lost.state);
        QVERIFY(desk.document.hasUnsavedWork() && !desk.document.recoverable());
        QVERIFY(QFile::exists(folder.filePath("crashed.disenib")));
        desk.document.save(folder.filePath("kept"));
        QTRY_VERIFY(autosaves(folder).empty());
    }

    void aRunWithoutItsDataAsksForItAndChecksIt() {
        const QTemporaryDir folder;
        const StandInEngine engine;
        writeIdxFolder(folder.filePath("data"), stripes());
        const Dataset data = loadDataset(folder.filePath("data"));
        writeRun(folder.filePath("run"), trained(engine, newRun(Plan(tinySettings()), data), data, 10));
        QDir(folder.path()).rename("data", "moved");

        Desk desk(folder.path(), stripes());
        const QSignalSpy requests(&desk.session, &Session::dataNeeded);
        desk.document.open(folder.filePath("run"));
        QTRY_COMPARE(desk.session.run()->step(), 10);
        desk.session.train();
        QCOMPARE(requests.size(), 1);
        desk.document.locateData(builtInData);
        QTRY_COMPARE_WITH_TIMEOUT(desk.failures.size(), 1, 30000);
        VERIFY_CONTAINS(desk.failures[0][0].toString(), "does not fit this run");
        desk.document.locateData(folder.filePath("moved"));
        QTRY_VERIFY(desk.session.data());
        desk.session.train();
        QTRY_VERIFY(desk.session.run()->isFinished());
        QVERIFY(desk.session.run()->data.location.ends_with("moved"));
    }
};

REGISTER_TEST(DocumentTest)

} // namespace disenib

#include "DocumentTest.moc"
