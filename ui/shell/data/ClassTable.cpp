#include "ui/shell/data/ClassTable.h"

#include "model/data/pictures/Pictures.h"
#include "ui/shell/data/DataDialog.h"
#include "ui/words/Formats.h"
#include "ui/words/Wording.h"

#include <QHeaderView>
#include <QPainter>

// Fills the table of classes from data that has been read.
namespace disenib {
namespace {

// For each class, its first training images side by side.
QList<QPixmap> classStrips(const Dataset& data, int height) {
    constexpr int imagesInStrip = 12;
    const int pitch = height + 2;
    const Shape shape = data.train.inputShape();
    const QSize fullSize(static_cast<int>(shape[1]), static_cast<int>(shape[0]));
    const QSize size = fullSize.scaled(height, height, Qt::KeepAspectRatio);
    QPixmap blank(imagesInStrip * pitch, height);
    blank.fill(Qt::transparent);
    QList<QPixmap> strips(data.info.classCount(), blank);
    std::vector<int> drawn(strips.size());
    for (int index = 0; index < data.train.count(); ++index) {
        const int label = data.train.label(index);
        if (drawn[label] < imagesInStrip) {
            const QImage image =
                toPicture(data.train.inputs, index, 1).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QPainter(&strips[label]).drawImage(drawn[label] * pitch, (height - size.height()) / 2, image);
            ++drawn[label];
        }
    }
    return strips;
}

} // namespace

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
    const QList<QPixmap> strips = info.hasImages() ? classStrips(dataset, pictureHeight) : QList<QPixmap>();
    setRowCount(info.classCount());
    horizontalHeaderItem(Name)->setText(wordsFor(info, translatable("Data", "Class")));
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
