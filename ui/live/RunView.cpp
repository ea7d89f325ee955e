#include "ui/live/RunView.h"

#include "ui/controls/Theme.h"
#include "ui/pictures/ImageGrids.h"
#include "widgets/frames/Card.h"

// Lays one run's views out, and fills them.
namespace disenib {

RunView::Pictures RunView::picturesOf(Selection selection, const Selection& rows) {
    selection = withPlainMap(selection);
    selection.showsTruth = false;
    selection.codes = {}; // so that no slider moves the first row
    if (rows.run->gallery.inputShape() == selection.run->gallery.inputShape() &&
        rows.run->data.location == selection.run->data.location) {
        selection.swapRows = rows.swapRows;
    }
    Pictures pictures;
    for (const auto& [code, values] : selection.representation->codes) {
        pictures.maps[code] = CodeMap::compute(selection, code, {});
    }
    if (selection.run->has(Needs::ImagesAndS)) {
        pictures.swaps = swapGridImages(selection);
    }
    return pictures;
}

RunView::RunView(const QString& heading)
    : m_information(new TrainingPlot(TrainingPlot::Kind::Information, tr("I(T;Y) and I(X;T)"))),
      m_leak(new TrainingPlot(TrainingPlot::Kind::Leak, tr("I(S;T)"))) {
    QLabel* title = plainLabel(heading);
    title->setStyleSheet("font-weight: 600");
    PerCode<QWidget*> boxes{};
    for (const char* code : bothCodes) {
        QLabel* letter = plainLabel(code);
        letter->setStyleSheet(headingStyleOf(code));
        letter->setAlignment(Qt::AlignTop);
        m_maps[code]->makeBare();
        m_maps[code]->showNoise();
        boxes[code] = stackOf({{letter, 0}, {m_maps[code], 1}}, Qt::Horizontal);
    }
    m_boxOfS = boxes.s;
    m_gaugeGrid->setHorizontalSpacing(3 * cardSpacing);
    m_gaugeGrid->setVerticalSpacing(0);
    using enum TermGauge::Kind;
    for (const TermGauge::Kind kind : {Accuracy, Redrawn, StyleInT, Leak}) {
        m_gauges << new TermGauge(kind);
    }
    m_swaps->setAccessibleName(tr("Swaps"));
    for (QWidget* view : QList<QWidget*>{m_maps.t, m_maps.s, m_swaps, m_information, m_leak}) {
        view->setMinimumSize(0, 0);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(title);
    column->addWidget(stackOf({{boxes.t, 1}, {boxes.s, 1}}, Qt::Horizontal), 10);
    column->addLayout(m_gaugeGrid);
    column->addWidget(m_swaps, 9);
    column->addWidget(stackOf({{m_information, 1}, {m_leak, 1}}, Qt::Horizontal), 10);
    arrange();
}

void RunView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

// A narrow view has room for one gauge in a row, and for one plot.
void RunView::arrange() {
    constexpr int linesForTwoColumns = 28;
    const int columns = width() < linesForTwoColumns * fontMetrics().height() ? 1 : 2;
    for (int index = 0; index < m_gauges.size(); ++index) {
        m_gaugeGrid->removeWidget(m_gauges[index]);
        m_gaugeGrid->addWidget(m_gauges[index], index / columns, index % columns);
    }
    m_gaugeGrid->setColumnStretch(0, 1);
    m_gaugeGrid->setColumnStretch(1, columns - 1);
    m_leak->setHidden(columns == 1 || m_boxOfS->isHidden());
}

void RunView::showPictures(const Pictures& pictures) {
    for (const char* code : bothCodes) {
        m_maps[code]->setContent(pictures.maps[code]);
    }
    m_swaps->setGrid(pictures.swaps);
}

void RunView::showFigures(const Run& run, const ViewedMetrics& viewed) {
    const bool hasS = run.has(Needs::S);
    for (TermGauge* gauge : m_gauges) {
        gauge->showFigures(viewed, run.data);
    }
    m_gauges[static_cast<int>(TermGauge::Kind::Redrawn)]->setVisible(run.has(Needs::ImageClassesAndS));
    m_gauges.last()->setVisible(hasS);
    m_boxOfS->setVisible(hasS);
    m_swaps->setVisible(run.has(Needs::ImagesAndS));
    arrange();
    for (TrainingPlot* plot : {m_information, m_leak}) {
        plot->showRun(
            run, viewed.quality == ViewedMetrics::Quality::Live ? std::nullopt : std::optional(viewed.metrics), {});
        plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

void RunView::showFigures(const Selection& selection) {
    const Run& run = *selection.run;
    const bool isFull = run.metrics && selection.representation->state == run.state;
    showFigures(run, {selection.figures(), isFull ? ViewedMetrics::Quality::Full : ViewedMetrics::Quality::Live,
                      run.plan.initial()});
}

} // namespace disenib
