#include "model/live/Document.h"
#include "model/data/Datasets.h"
#include "model/storage/RunFile.h"
#include "tests/support/Files.h"
#include "tests/support/StandInEngine.h"
#include "tests/support/Test.h"

#include <QSignalSpy>
#include <QTemporaryDir>

// Tests saving, opening and recovering a run.

namespace disenib {

class DocumentTest : public QObject {
    Q_OBJECT

    // One window's worth of state, 200 steps into a run.
    struct Window {
        StandInEngine engine;
        Session session{engine};
        Document document;
        QSignalSpy failures{&document, &Document::failed};

        Window(const QString& recovery, const Dataset& data, int seed = 0)
            : document(session, recovery, std::chrono::milliseconds(20)) {
            Settings settings = tinySettings(200);
            settings.seed = seed;
            session.open(newRun(Plan(settings), data), std::make_shared<const Dataset>(data));
            session.train();
            QTRY_VERIFY(session.run()->metrics);
        }
    };

    static QFileInfoList autosaves(const QTemporaryDir& folder) {
        return QDir(folder.path()).entryInfoList({"*.disenib"});
    }

    static int seedOfAutosave(const QTemporaryDir& folder, int index) {
        return readRun(autosaves(folder)[index].filePath()).plan.initial().seed;
    }

private Q_SLOTS:
    void aSaveNeverOverwritesAnotherWindowsWork() {
        const QTemporaryDir folder;
        const StandInEngine engine;
        const QString path = folder.filePath("run.disenib");
        writeRun(path, trained(engine, runOnStripes(tinySettings()), stripes(), 10));
        Session session(engine);
        Document document(session, folder.filePath("recovery"));
        QSignalSpy failures(&document, &Document::failed);
        document.open(path);
        QTRY_COMPARE(document.path(), path);
        QTest::qWait(20);
        writeRun(path, trained(engine, runOnStripes(tinySettings()), stripes(), 20));
        document.save(path);
        QCOMPARE(failures.size(), 1);
        QCOMPARE(readRun(path).step(), 20);
    }

    void figuresThatArriveAfterASaveAreUnsavedWork() {
        const QTemporaryDir folder;
        const StandInEngine engine;
        for (const bool saves : {false, true}) {
            Session session(engine);
            Document document(session, folder.filePath("recovery"));
            session.open(trained(engine, runOnStripes(tinySettings(200)), stripes()),
                         std::make_shared<const Dataset>(stripes()));
            if (saves) {
                document.save(folder.filePath("run"));
            }
            QTRY_VERIFY(session.run()->metrics && !document.isSaving());
            QCOMPARE(document.hasUnsavedWork(), saves);
        }
    }

    void aFailedSaveOrOpenLeavesTheRun() {
        const QTemporaryDir folder;
        Window window(folder.path(), stripes());
        const RunPtr before = window.session.run();
        writeFile(folder.filePath("bad"), "not a run");
        window.document.save(folder.filePath("gone/run.disenib"));
        window.document.open(folder.filePath("bad"));
        QTRY_COMPARE(window.failures.size(), 2);
        QCOMPARE(window.session.run(), before);
        QVERIFY(window.document.hasUnsavedWork());
        window.document.save(folder.filePath("good"));
        QTRY_VERIFY(!window.document.isModified());
        QVERIFY(*readRun(folder.filePath("good")).state == *before->state);
        QTRY_VERIFY(autosaves(folder).empty());
    }

    void anAutosaveIsRemovedOnlyWhenItsUserSaysSo() {
        const QTemporaryDir folder;
        {
            Window first(folder.path(), stripes(), 1);
            QTRY_COMPARE(autosaves(folder).size(), 1);
            const Window second(folder.path(), stripes(), 2);
            QTRY_COMPARE(autosaves(folder).size(), 2);
            QVERIFY(!second.document.recoverable());
            QCOMPARE(seedOfAutosave(folder, 0) + seedOfAutosave(folder, 1), 3);
            first.document.discardAutosave();
        } // the second window goes as it would in a failure
        QCOMPARE(autosaves(folder).size(), 1);
        QCOMPARE(seedOfAutosave(folder, 0), 2);
    }

    void anOrphanIsKeptUntilRecoveredAndSaved() {
        const QTemporaryDir folder;
        const StandInEngine engine;
        const Run lost = trained(engine, newRun(Plan(tinySettings(500)), stripes()), stripes(), 300);
        writeRun(folder.filePath("crashed.disenib"), lost);
        {
            Window ignoring(folder.path(), stripes());
            QVERIFY(ignoring.document.recoverable());
            ignoring.document.discardAutosave(); // its own
        }

        Window window(folder.path(), stripes());
        window.document.recover();
        QTRY_VERIFY(*window.session.run()->state == *lost.state);
        QVERIFY(window.document.hasUnsavedWork() && !window.document.recoverable());
        QVERIFY(QFile::exists(folder.filePath("crashed.disenib")));
        window.document.save(folder.filePath("kept"));
        QTRY_VERIFY(autosaves(folder).empty());
    }

    void aRunWithoutItsDataAsksForItAndChecksIt() {
        const QTemporaryDir folder;
        const StandInEngine engine;
        writeIdxFolder(folder.filePath("data"), stripes());
        const Dataset data = loadDataset(folder.filePath("data"));
        writeRun(folder.filePath("run"), trained(engine, newRun(Plan(tinySettings()), data), data, 10));
        QDir(folder.path()).rename("data", "moved");

        Window window(folder.path(), stripes());
        const QSignalSpy requests(&window.session, &Session::dataNeeded);
        window.document.open(folder.filePath("run"));
        QTRY_COMPARE(window.session.run()->step(), 10);
        window.session.train();
        QCOMPARE(requests.size(), 1);
        window.document.locateData(sampleData);
        QTRY_COMPARE_WITH_TIMEOUT(window.failures.size(), 1, 30000);
        VERIFY_CONTAINS(window.failures[0][0].toString(), "does not fit this run");
        window.document.locateData(folder.filePath("moved"));
        QTRY_VERIFY(window.session.data());
        window.session.train();
        QTRY_VERIFY(window.session.run()->isFinished());
        QVERIFY(window.session.run()->data.location.ends_with("moved"));
    }
};

REGISTER_TEST(DocumentTest)

} // namespace disenib

#include "DocumentTest.moc"
