#include "model/data/Datasets.h"
#include "tests/support/Driver.h"
#include "tests/support/Test.h"
#include "ui/live/TrainingPlot.h"
#include "ui/panels/CodeMap.h"
#include "ui/words/Glossary.h"
#include "widgets/values/Gauge.h"
#include "widgets/values/ValueSlider.h"

#include <QSignalSpy>

// The model in the middle of the Live page.

namespace disenib {

class FlowTest : public QObject {
    Q_OBJECT

    static QString wordsOf(Driver& user, const char* name) { return user.find<TermLabel>(name)->words(); }

    static QString explanationOf(Driver& user, const char* network) {
        user.click(network);
        QWidget* popup = user.find("explanation");
        QString html = popup->findChild<QLabel*>()->text();
        delete popup;
        return html;
    }

private Q_SLOTS:
    void theGaugesAndThePlotsGiveTheRunsFigures() {
        Driver user;
        QVERIFY(user.settles());
        const Metrics figures = recorded().metrics.value_or(Metrics());
        QCOMPARE(wordsOf(user, "styleValue"), formatInformation(figures.styleInT));
        QCOMPARE(wordsOf(user, "leakValue"), formatInformation(figures.noiselessLeak));
        QCOMPARE(user.find("leakGauge")->findChild<Gauge*>()->share(), figures.noiselessLeak / figures.hY);
        QTRY_COMPARE(user.find<LivePlot>("leakPlot")->lastValue(0), figures.noiselessLeak);
        QCOMPARE(user.find<QLabel>("classReading")->text(), "reads 3");
    }

    void theISTPlotStopsAtWhatTHolds() {
        Run run = recorded(Way::NotAtAll);
        Metrics figures = run.metrics.value_or(Metrics());
        TrainingPlot plot(TrainingPlot::Kind::Leak, {});
        plot.showRun(run, figures, {});
        QCOMPARE(plot.lastValue(0), figures.noiselessLeak);
        figures.iXT = 0.25;
        plot.showRun(run, figures, {});
        QCOMPARE(plot.lastValue(0), 0.25);
        QCOMPARE(plot.series(3)->name(), "I(S;Y)");
        QCOMPARE(plot.lastValue(3), figures.noiselessLeak);
    }

    void theSwitchKeepsTheImageAndTheSliders() {
        Driver user;
        QVERIFY(user.settles());
        user.clickAlong(user.find("classSlider"), 0.75);
        auto* slant = user.find("sSliders")->findChild<ValueSlider*>();
        user.clickAlong(slant, 0.9);
        const int place = slant->value();
        const Sample source = user.selection().source;
        const QSignalSpy clearings(&user.window.state().editor, &LatentEditor::cleared);
        user.click("wayNotAtAll");
        QVERIFY(user.settles() && user.session.run()->way() == Way::NotAtAll);
        QVERIFY(clearings.empty() && user.selection().source == source && user.prediction() == 7);
        QTRY_VERIFY(std::abs(slant->value() - place) < slant->maximum() / 10);
        QCOMPARE_GT(user.find("styleGauge")->findChild<Gauge*>()->share(), 0.8);
    }

    void theRingsSteerThePicture() {
        Driver user;
        QVERIFY(user.settles());
        auto* t = user.find<CodeMap>("tMap");
        auto* s = user.find<CodeMap>("sMap");
        QTRY_VERIFY(t->marker() && s->marker());
        t->replot();
        s->replot();
        const auto ringOf = [](const CodeMap* map) {
            return map->pixelOf(map->marker().value_or(QPointF())).toPoint();
        };
        const QPointF placeOfSix = t->placeOf(user.selection().representation->centres[6]);
        Driver::drag(t, {ringOf(t), t->pixelOf(placeOfSix).toPoint()});
        QCOMPARE(user.prediction(), 6);
        const Vector style = user.selection().codes.s;
        Driver::drag(s, {ringOf(s), ringOf(s) + QPoint(25, 0)});
        QVERIFY(user.selection().codes.s != style && user.prediction() == 6);
    }

    void aDrawingFlowsThroughAndIsOnBothPages() {
        Driver user;
        QVERIFY(user.settles());
        user.click("draw");
        user.drawOnPad(Driver::strokeOfSeven(), "livePad");
        QTRY_COMPARE(user.find<QLabel>("classReading")->text(), "reads 7");
        QCOMPARE(user.find<DrawingPad>("pad")->image(), user.find<DrawingPad>("livePad")->image());
        user.window.state().editor.setSource(Sample::ordinary(user.selection().run->gallery, 4));
        QVERIFY(user.find<ImageGridView>("source")->isVisible() && user.prediction() == 4);
    }

    void aNetworkTellsItsNameItsLayersAndItsTerm() {
        Driver user;
        QVERIFY(user.settles());
        const QString ofS = explanationOf(user, "encoderOfS");
        for (const char* part : {"The encoder of s", "784 → 128 → 320 → 320 → 9", "I(X;S,Y)"}) {
            VERIFY_CONTAINS(ofS, part);
        }
        VERIFY_CONTAINS(explanationOf(user, "separator"), "our way");
        user.click("wayCritic");
        QVERIFY(user.settles());
        VERIFY_CONTAINS(explanationOf(user, "separator"), "the paper's way");
    }

    void aTermLeadsToItsEntryAndOtherWordsStayText() {
        TermLabel label("<b>Nature</b> has nats, and nats again. So has the digit left in s.");
        QCOMPARE(label.text().count("<a "), 2);
        VERIFY_CONTAINS(label.text(), "&lt;b&gt;Nature");
        VERIFY_CONTAINS(label.text(), ">digit left in s</a>");
        emit label.linkActivated("nat");
        VERIFY_CONTAINS(label.findChild<QTextBrowser*>()->toPlainText(), "The unit of information");
    }

    void theWelcomeIsOnTheLivePageAlone() {
        QSettings().remove("window/welcomed");
        Driver user;
        QVERIFY(user.settles() && user.find("welcome")->isVisible());
        user.showPage(Driver::latentsPage);
        QVERIFY(!user.find("welcome")->isVisible());
        user.showPage(Driver::livePage);
        QVERIFY(user.find("welcome")->isVisible());
    }

    void aBaselineHasOnlyTheBoxOfT() {
        Driver user;
        QVERIFY(user.settles());
        user.session.restartWith(user.session.preset("classroom", "vib"));
        QTRY_VERIFY(!user.find("sSliders")->isVisible());
        QVERIFY(user.find("styleGauge")->isVisible() && !user.find("leakGauge")->isVisible());
        VERIFY_CONTAINS(explanationOf(user, "encoderOfT"), "β·I(X;T)");
    }
};

REGISTER_TEST(FlowTest)

} // namespace disenib

#include "FlowTest.moc"
