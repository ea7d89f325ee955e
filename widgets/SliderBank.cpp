#include "widgets/SliderBank.h"

#include "widgets/Card.h"
#include "widgets/ImageGridView.h"

#include <QAction>
#include <QApplication>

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
    const Row& row = m_rows.emplaceBack(Row{widget, captionLabel(), new ImageGridView, new ValueSlider(m_colour),
                                            new ImageGridView, new QAction(tr("Rename…"), widget)});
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
        const Entry& entry = entries[index];
        const Row& row = m_rows[index];
        row.widget->setToolTip(plainTip(entry.help));
        const int nameWidth = m_nameWidth + (entry.lowPicture.isNull() ? 2 * rowHeight() : 0);
        row.name->setFixedWidth(nameWidth);
        row.name->setText(row.name->fontMetrics().elidedText(entry.name, Qt::ElideMiddle, nameWidth));
        row.low->setVisible(!entry.lowPicture.isNull());
        row.high->setVisible(!entry.highPicture.isNull());
        row.low->setGrid({{entry.lowPicture}});
        row.high->setGrid({{entry.highPicture}});
        row.slider->setAccessibleName(entry.name);
        row.slider->setEnabled(entry.enabled || row.slider->isSliderDown());
        row.slider->setHistogram(entry.histogram);
        row.rename->setVisible(entry.renamable);
    }
}

void SliderBank::setValue(int index, double value, double home) {
    m_rows[index].slider->display(m_entries[index].low, m_entries[index].high, value, home);
}

bool SliderBank::eventFilter(QObject* watched, QEvent* event) {
    const auto row = std::ranges::find(m_rows, watched, &Row::name);
    if (event->type() == QEvent::MouseButtonDblClick && row != m_rows.end() && row->rename->isVisible()) {
        row->rename->trigger();
    }
    return false;
}

} // namespace disenib
