#include "ui/shell/data/ClassTable.h"
#include "ui/shell/data/DataDialog.h"
#include "ui/shell/data/Describers.h"
#include "ui/words/Formats.h"

#include <QHeaderView>

// Fills the table of classes from data that has been read.

namespace disenib {

ClassTable::ClassTable() : QTableWidget(0, ColumnCount) {
    setObjectName("dataClasses");
    setHorizontalHeaderLabels({DataDialog::tr("Class"), DataDialog::tr("To train on"), DataDialog::tr("Held out"),
                               DataDialog::tr("The first few")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
    verticalHeader()->setDefaultSectionSize(heightWithPictures);
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
}

void ClassTable::showClasses(const Dataset& dataset) {
    const DataInfo& info = dataset.info;
    const QStringList names = classNames(info);
    const QList<QPixmap> strips = inputDescriberOf(info).classStrips(dataset, pictureHeight);
    setRowCount(info.classCount());
    horizontalHeaderItem(Name)->setText(targetDescriberOf(info).classHeading(info));
    setColumnHidden(Pictures, strips.empty());
    verticalHeader()->setDefaultSectionSize(strips.empty() ? fontMetrics().height() + 6 : heightWithPictures);
    for (int label = 0; label < names.size(); ++label) {
        setItem(label, Name, new QTableWidgetItem(names[label]));
        setItem(label, Pictures, new QTableWidgetItem);
        item(label, Pictures)->setData(Qt::DecorationRole, strips.value(label));
    }
    showCounts(TrainCount, dataset.train.classCounts(info.classCount()));
    showCounts(TestCount, dataset.test.classCounts(info.classCount()));
}

void ClassTable::showCounts(Column column, const std::vector<int>& counts) {
    for (int label = 0; label < rowCount(); ++label) {
        auto* cell = new QTableWidgetItem(formatCount(counts[label]));
        cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setItem(label, column, cell);
    }
}

} // namespace disenib
