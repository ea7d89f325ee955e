#include "tests/support/Test.h"
#include "widgets/parts/Labels.h"
#include "widgets/pictures/ImageGridView.h"
#include "widgets/plots/LivePlot.h"
#include "widgets/values/ValueSlider.h"

#include <QSignalSpy>

// The widgets by themselves, with no model behind them.

namespace disenib {

class WidgetsTest : public QObject {
    Q_OBJECT

    static void showWithOneCurve(LivePlot& plot) {
        plot.resize(500, 300);
        plot.setSeries(plot.addSeries("<b>loss", QPen(Qt::red)), {0, 50, 100}, {1, 0.25, qInf()});
        plot.setExtent(100, 1);
        plot.show();
        plot.replot();
    }

private Q_SLOTS:
    void newDataDoesNotUndoAZoom() {
        LivePlot plot("step", "nats", 2);
        showWithOneCurve(plot);
        QWheelEvent wheel({250, 150}, {}, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&plot, &wheel);
        const QCPRange zoomed = plot.xAxis->range();
        QCOMPARE_LT(zoomed.size(), 90);
        plot.setSeries(0, {0, 200}, {1, 9});
        plot.setExtent(200, 1);
        plot.replot();
        QVERIFY(plot.xAxis->range() == zoomed);
        plot.findChild<QToolButton*>()->click();
        QTRY_VERIFY(plot.xAxis->range() == QCPRange(0, 206));
        QCOMPARE_GT(plot.yAxis->range().upper, 9);
    }

    void hoveringReadsTheNearestPoint() {
        LivePlot plot("step", "nats", 2);
        showWithOneCurve(plot);
        const QPointF place(plot.xAxis->coordToPixel(55), 100);
        QMouseEvent move(QEvent::MouseMove, place, place, {}, {}, {});
        QCoreApplication::sendEvent(&plot, &move);
        QTRY_COMPARE(plot.readOut(), "step 50\n<b>loss: 0.25");
    }

    void aSliderSignalsOnlyTheUsersMoves() {
        ValueSlider slider(Qt::red);
        const QSignalSpy moves(&slider, &ValueSlider::moved);
        slider.display(-2, 6, 0, 0);
        QCOMPARE(slider.realValue(), 0.0);
        QVERIFY(moves.empty());
        QTest::keyClick(&slider, Qt::Key_End);
        QCOMPARE(moves.at(0).at(0).toDouble(), 6.0);
    }

    void aGridChoosesByMouseAndKeyboard() {
        ImageGridView grid;
        const QSignalSpy choices(&grid, &ImageGridView::chosen);
        grid.resize(200, 100);
        const QImage picture(8, 8, QImage::Format_Grayscale8);
        grid.setGrid({.images = QList<QImage>(6, picture), .columns = 3});
        QTest::mouseClick(&grid, Qt::LeftButton, {}, grid.cellRect(1).center());
        QTest::keyClick(&grid, Qt::Key_Down);
        QTest::keyClick(&grid, Qt::Key_Return);
        QCOMPARE(QList<QVariantList>(choices), QList<QVariantList>({{1}, {4}}));
    }

    void aTooltipShowsMarkupAsText() {
        QCOMPARE(QTextDocumentFragment::fromHtml(plainTip("<b> & co")).toPlainText(), "<b> & co");
    }
};

REGISTER_TEST(WidgetsTest)

} // namespace disenib

#include "WidgetsTest.moc"
