#include "widgets/values/SliderBank.h"

#include "widgets/parts/Labels.h"
#include "widgets/pictures/ImageGridView.h"

#include <QAction>
#include <QApplication>

// A column of named sliders.

namespace disenib {

SliderBank::SliderBank(const QColor& colour) : m_colour(colour), m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->setAlignment(Qt::AlignTop);
}

int SliderBank::rowHeight() {
    return 2 * QFontMetrics(QApplication::font()).height();
}

void SliderBank::addRow() {
    const auto index = static_cast<int>(m_rows.size());
    auto* widget = new QWidget;
    const Row row{.widget = widget,
                  .name = captionLabel(),
                  .low = new ImageGridView,
                  .slider = new ValueSlider(m_colour),
                  .high = new ImageGridView,
                  .rename = new QAction(tr("Rename…"), widget)};
    m_rows << row;

    auto* layout = new QHBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(row.name);
    layout->addWidget(row.low);
    layout->addWidget(row.slider, 1);
    layout->addWidget(row.high);

    row.name->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row.name->installEventFilter(this);
    row.low->setFixedSize(rowHeight() + 2, rowHeight());
    row.high->setFixedSize(rowHeight() + 2, rowHeight());
    row.slider->setFixedHeight(rowHeight());
    row.rename->setShortcut(Qt::Key_F2);
    row.rename->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    widget->addAction(row.rename);
    widget->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_layout->addWidget(widget);
    connect(row.slider, &ValueSlider::moved, this, [this, index](double value) { emit moved(index, value); });
    connect(row.rename, &QAction::triggered, this, [this, index] { emit renameRequested(index); });
}

void SliderBank::setEntries(const QList<Entry>& entries) {
    m_entries = entries;
    while (m_rows.size() > entries.size()) {
        Row row = m_rows.takeLast();
        row.widget->setParent(nullptr);
        row.widget->deleteLater(); // its context menu may be open
    }
    while (m_rows.size() < entries.size()) {
        addRow();
    }
    for (qsizetype index = 0; index < entries.size(); ++index) {
        showEntry(m_rows[index], entries[index]);
    }
}

void SliderBank::showEntry(const Row& row, const Entry& entry) const {
    const int unusedPictureRoom = entry.lowPicture.isNull() ? 2 * rowHeight() : 0;
    const int nameWidth = m_nameWidth + unusedPictureRoom;
    row.widget->setToolTip(plainTip(entry.help));
    row.name->setFixedWidth(nameWidth);
    row.name->setText(row.name->fontMetrics().elidedText(entry.name, Qt::ElideMiddle, nameWidth));
    row.low->setVisible(!entry.lowPicture.isNull());
    row.high->setVisible(!entry.highPicture.isNull());
    row.low->setGrid({.images = {entry.lowPicture}});
    row.high->setGrid({.images = {entry.highPicture}});
    row.slider->setAccessibleName(entry.name);
    row.slider->setEnabled(entry.enabled || row.slider->isSliderDown());
    row.slider->setHistogram(entry.histogram);
    row.rename->setVisible(entry.renamable);
}

void SliderBank::setValue(int index, double value, double home) {
    m_rows[index].slider->display(m_entries[index].low, m_entries[index].high, value, home);
}

// A double click on a name renames its slider.
bool SliderBank::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    const auto row = std::ranges::find(m_rows, watched, &Row::name);
    if (row != m_rows.end() && row->rename->isVisible()) {
        row->rename->trigger();
    }
    return false;
}

} // namespace disenib
