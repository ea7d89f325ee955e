#include "ui/SheetCard.h"

namespace disenib {

SheetCard::SheetCard(Workbench& workbench, Exporter& exporter, const Spec& spec)
    : Card(spec.title, spec.hint), m_grid(new ImageGrid) {
    m_grid->setObjectName(spec.figure);
    m_grid->setAccessibleName(spec.title);
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // so that its content moves no card
    body()->addWidget(m_grid, 1);
    for (QWidget* control : spec.controls) {
        addToHeader(control);
    }
    exporter.offer(this, spec.figure, m_grid);
    Refresher::attach(this, workbench, spec.follows, findFigure(spec.figure).sheet,
                      [this](const Sheet& sheet) { m_grid->setSheet(sheet); });
}

} // namespace disenib
