#pragma once

#include "ui/Exporter.h"
#include "ui/Refresher.h"
#include "widgets/ImageGrid.h"

namespace disenib {

// A card that shows one sheet of the figure table, and keeps it up to date.
class SheetCard : public Card {
    Q_OBJECT

public:
    struct Spec {
        QString figure;
        QString title;
        QString hint;
        Follows follows = Follows::Choices;
        QList<QWidget*> controls; // for the header
    };

    SheetCard(Workbench& workbench, Exporter& exporter, const Spec& spec);

    [[nodiscard]] ImageGrid* grid() const { return m_grid; }

private:
    ImageGrid* m_grid;
};

} // namespace disenib
