#pragma once

#include "ui/live/TermGauge.h"
#include "ui/live/TrainingPlot.h"
#include "ui/panels/CodeMap.h"
#include "widgets/pictures/ImageGridView.h"

#include <QGridLayout>

// One run at a glance, for comparing runs and for the report.
namespace disenib {

// Its maps, its gauges, its swap grid and its curves, under a heading.
class RunView : public QWidget {
    Q_OBJECT

public:
    struct Pictures {
        PerCode<CodeMap::Content> maps;
        ImageGrid swaps;
    };
    // For a worker. The swap grid takes its rows from `rows` where they suit this run.
    static Pictures picturesOf(Selection selection, const Selection& rows);

    explicit RunView(const QString& heading);

    void showPictures(const Pictures& pictures);
    void showFigures(const Run& run, const ViewedMetrics& viewed);
    void showFigures(const Selection& selection); // of its representation's moment

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    PerCode<CodeMap*> m_maps{new CodeMap("t"), new CodeMap("s")};
    QList<TermGauge*> m_gauges; // in the order of their kinds
    ImageGridView* m_swaps = new ImageGridView;
    TrainingPlot* m_information;
    TrainingPlot* m_leak;
    QWidget* m_boxOfS = nullptr;
    QGridLayout* m_gaugeGrid = new QGridLayout;
};

} // namespace disenib
