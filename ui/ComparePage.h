#pragma once

#include "model/live/Lab.h"
#include "ui/Exporter.h"
#include "widgets/ChartPlot.h"

namespace disenib {

// Runs laid over one another: the information plane, their curves, the twins' swap grids, and a table.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(Lab& lab, Exporter& exporter);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeCommands();
    Card* makePlane(Exporter& exporter);
    Card* makeCurves(Exporter& exporter);
    Card* makeTable(Exporter& exporter);
    void redraw();
    void fillTable();

    Lab& m_lab;
    Comparison m_comparison;
    ChartPlot* m_plane = new ChartPlot;
    ChartPlot* m_curves = new ChartPlot;
    QCheckBox* m_endsOnly = new QCheckBox(tr("Close up"));
    QComboBox* m_figure = new QComboBox;
    QTableWidget* m_table = new QTableWidget;
    Card* m_tableCard = nullptr;
    QTimer m_redraw;
};

} // namespace disenib
