#include "ui/controls/OptionalParts.h"

#include <QVBoxLayout>
#include <QVariant>

// The controls that a lesson's step can do without.

namespace disenib {

QWidget* optionalInLessons(QWidget* control) {
    auto* wrapper = new QWidget;
    wrapper->setProperty("wrapsOptionalControl", true);
    auto* layout = new QVBoxLayout(wrapper);
    layout->setContentsMargins({});
    layout->addWidget(control);
    return wrapper;
}

QWidget* controlIn(const QWidget* wrapper) {
    return wrapper->layout()->itemAt(0)->widget();
}

QMultiMap<QString, QWidget*> optionalParts(const QWidget* content) {
    QMultiMap<QString, QWidget*> parts;
    for (QWidget* widget : content->findChildren<QWidget*>()) {
        if (widget->property("wrapsOptionalControl").toBool()) {
            parts.insert(controlIn(widget)->objectName(), widget);
        }
    }
    return parts;
}

} // namespace disenib
