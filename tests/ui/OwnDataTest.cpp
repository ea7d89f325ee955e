#include "model/data/Datasets.h"
#include "model/data/downloads/PublicData.h"
#include "model/storage/RunFile.h"
#include "tests/support/DataFiles.h"
#include "tests/support/Driver.h"
#include "tests/support/Mirror.h"
#include "tests/support/Test.h"
#include "widgets/frames/Banner.h"
#include "widgets/plots/ScatterPlot.h"

// The user's own data in the window, from its preview to its pages.

namespace disenib {

class OwnDataTest : public QObject {
    Q_OBJECT

    Random m_random{1, Stream::Step};
    Mirror m_mirror;

    static bool previewIsReady(Driver& user) {
        return Driver::eventually([&] { return user.find("useData")->isEnabled(); });
    }
    static bool previewSays(Driver& user, const QString& part) {
        return Driver::eventually([&] {
            return user.find("dataProblem")->isVisible() && user.find<Banner>("dataProblem")->text().contains(part);
        });
    }

private Q_SLOTS:
    void initTestCase() { qputenv("DISENIB_MIRROR", m_mirror.url("503").toUtf8()); }

    void droppedDataIsPreviewedAndItsChoicesAreRemembered() {
        Driver user;
        QVERIFY(user.settles());
        QList<QStringList> rows = tableOf(randomImages(m_random, 30, {4, 4, 1}, 3));
        for (int row = 0; row < rows.size(); ++row) {
            rows[row].last() = QString::number(row % 2);
        }
        writeFile(user.folder.filePath("both.csv"), csvBytes(rows));
        user.drop(user.folder.filePath("both.csv"));
        QVERIFY(previewSays(user, "both look like labels"));
        QTest::keyClick(user.find("role 1"), Qt::Key_Down);
        QVERIFY(previewIsReady(user));
        user.click("invert");
        QVERIFY(previewIsReady(user));
        VERIFY_CONTAINS(user.find<QLabel>("dataSummary")->text(), "30 grey images of 4×4 in 3 classes");
        QCOMPARE(user.find<QTableWidget>("dataClasses")->item(2, 1)->text(), "8");
        QVERIFY(user.window.state().document.isRecorded());

        user.click("useData");
        QVERIFY(user.settles());
        QCOMPARE(user.session.run()->plan.initial().tSize, 3);
        const QString saved = user.folder.filePath("run.disenib");
        writeRun(saved, *user.session.run());
        Driver later(saved);
        QVERIFY(later.settles());
        const DataOptions chosen{.labelColumn = "1", .invert = true};
        QVERIFY(later.session.data() && later.session.data()->info.options == chosen);
    }

    void aFailedDownloadSaysWhereTheFilesGoAndKeepsTheRun() {
        // A damaged copy in the cache hides the one that the system may have.
        const QDir cache(cacheFolder(*findPublicData("fashion-mnist")));
        QVERIFY(cache.mkpath("."));
        for (const auto& name : publicFileNames) {
            writeFile(cache.filePath(name), "cut");
        }
        Driver user("fashion-mnist");
        QVERIFY(previewSays(user, "damaged"));
        QVERIFY(m_mirror.requests.empty());
        user.click("download");
        QVERIFY(previewSays(user, "/disenib/fashion-mnist"));
        QCOMPARE(m_mirror.requests, QStringList("/503/fashion-mnist/train-images-idx3-ubyte.gz"));
        QVERIFY(user.settles());
        QVERIFY(user.window.state().document.isRecorded());
    }

    void everyPageWorksWithAHundredClassesInColour() {
        const QTemporaryDir files;
        const Samples images = randomImages(m_random, 300, {17, 41, 3}, 100);
        writeNpz(files.filePath("many.npz"), {{"images", npyOf(images.inputs)}, {"labels", npyOf(images.targets)}});
        Driver user(files.filePath("many.npz"));
        QVERIFY(user.settles());
        user.click("step");
        QVERIFY(user.settles());
        QCOMPARE(user.session.run()->step(), 1);
        user.click("nextClasses");
        QTRY_COMPARE(user.grid("swap-grid").columnLabels.mid(1, 2), QStringList({"10", "11"}));
        for (const int page : {Driver::livePage, Driver::handwritingPage, Driver::latentsPage}) {
            user.showPage(page);
            QTest::qWait(300);
            QCOMPARE(user.window.size(), QSize(1280, 720));
            for (const QLabel* label : user.window.findChildren<QLabel*>()) {
                QVERIFY2(!label->text().contains("digit", Qt::CaseInsensitive) || !label->isVisible(),
                         qPrintable(label->text()));
            }
        }

        const auto* map = user.find<QCustomPlot>("map-t");
        QTRY_COMPARE(map->graphCount(), 1);
        QTRY_VERIFY(map->axisRect()->width() > 300);
        QVERIFY(map->xAxis->label().contains("principal axis")); // one held-out image a class cannot be halved
        user.openDrawer();
        QTRY_COMPARE(user.grid("random-styles").images.size(), 40);
    }

    void aTableHasRowsForPicturesAndANumberHasItsOwnSlider() {
        Driver user;
        QVERIFY(user.settles());
        user.window.content().files().data().preview(adultData, {.subset = 600});
        QVERIFY(previewIsReady(user));
        QCOMPARE(user.find<QTableWidget>("dataColumns")->horizontalHeaderItem(9)->text(), "sex");
        QTest::keyClick(user.find("role age"), Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QLabel>("dataSummary")->text().contains("with the number age"), 60'000);
        user.click("useData");
        const auto* row = user.find<QTableWidget>("redrawnRow");
        QTRY_COMPARE_WITH_TIMEOUT(row->rowCount(), 13, 60'000);
        QCOMPARE(row->verticalHeaderItem(0)->text(), "workclass");
        QTRY_COMPARE(user.find<QTableWidget>("swapTable")->columnCount(), 9);
        QVERIFY(!user.find<QTabBar>("pages")->isTabVisible(Driver::handwritingPage) &&
                !user.find("swap-grid")->isVisible());
        user.clickAlong(user.find("classSlider"), 1);
        QCOMPARE_GT(user.find<QLabel>("targetValue")->text().toInt(), 60);
        QCOMPARE_GT(user.selection().codes.y.front(), 60);
        for (const int page : {Driver::latentsPage, Driver::claimsPage}) {
            user.showPage(page);
            QTest::qWait(300);
        }
        QCOMPARE(user.window.state().message().text, "");
    }

    void droppedVectorsAreAuditedAndAColumnIsTakenOut() {
        Driver user;
        QVERIFY(user.settles());
        std::vector<float> vectors;
        std::vector<int> labels;
        for (int row = 0; row < 1200; ++row) {
            labels.push_back(row % 2);
            for (int column = 0; column < 8; ++column) {
                vectors.push_back(static_cast<float>(m_random.normal() + 1.5 * labels.back()));
            }
        }
        writeNpz(user.folder.filePath("vectors.npz"),
                 {{"embeddings", npyBytes("<f4", {1200, 8}, bytesAs<float>(vectors))},
                  {"labels", npyOf({ElementType::I32, {1200}, labels})}});
        user.drop(user.folder.filePath("vectors.npz"));
        const AuditSession& audits = user.window.state().audits;
        QVERIFY(
            Driver::eventually([&] { return user.find("takeOut")->isVisible() && user.find("takeOut")->isEnabled(); }));
        VERIFY_CONTAINS(user.find<QLabel>("auditFinding")->text(), "input holds at least");
        QTRY_COMPARE(user.find<ScatterPlot>("auditMap")->places().size(), 300);
        user.click("takeOut");
        QVERIFY(Driver::eventually([&] { return audits.findingAt({0, 1}) != nullptr; }));
        QCOMPARE_GT(audits.findingAt({0, 0})->nats, 0.55);
        QCOMPARE_LT(audits.findingAt({0, 1})->nats, 0.15);
    }

    void trueFactorsColourTheMaps() {
        Driver user(shapesData);
        QVERIFY(user.settles());
        user.showPage(Driver::latentsPage);
        QVERIFY(user.find("factors")->isVisible());
        user.find<QComboBox>("colouring")->setCurrentText("Colour by true size");
        const auto* map = user.find<QCustomPlot>("map-s");
        QTRY_VERIFY(map->graphCount() == 7 && map->graph(0)->name().startsWith("size < 6."));
    }
};

REGISTER_TEST(OwnDataTest)

} // namespace disenib

#include "OwnDataTest.moc"
