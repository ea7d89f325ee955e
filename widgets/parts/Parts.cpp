#include "widgets/parts/Parts.h"

#include "widgets/parts/Labels.h"

#include <QBoxLayout>
#include <QCoreApplication>

// Qt's own widgets, set up in the window's style.
namespace disenib {

QColor mutedText(const QPalette& palette) {
    return withAlpha(palette.color(QPalette::Text), 0.68F);
}

QColor withAlpha(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

QToolButton* toolButton(const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(plainTip(tip));
    return button;
}

QProgressBar* slimProgressBar() {
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    bar->setAccessibleName(QCoreApplication::translate("disenib::Card", "Progress"));
    bar->setStyleSheet("QProgressBar { background: rgba(128, 128, 128, 60); border: 0; border-radius: 4px }"
                       " QProgressBar::chunk { background: palette(highlight); border-radius: 4px }");
    return bar;
}

QWidget* stackOf(const QList<std::pair<QWidget*, int>>& widgets, Qt::Orientation way) {
    auto* stack = new QWidget;
    auto* layout = new QBoxLayout(way == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, stack);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing);
    for (const auto& [widget, stretch] : widgets) {
        layout->addWidget(widget, stretch);
    }
    return stack;
}

} // namespace disenib
