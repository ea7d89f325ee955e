#include "ui/controls/Controls.h"

#include "ui/controls/Theme.h"

#include <QSettings>
#include <QVBoxLayout>
#include <QVariant>

// Controls that several pages share.
namespace disenib {

void storeChoice(AppState& state, const QString& key, const QVariant& value) {
    state.view[key] = value;
    QSettings().setValue(key, value);
}

QVariant storedChoice(const AppState& state, const QString& key) {
    return state.view.contains(key) ? state.view[key] : QSettings().value(key);
}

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

QCheckBox* makeSwitch(LatentEditor& editor, const QString& text, const QString& tip, bool Choices::*choice) {
    auto* box = new QCheckBox(text);
    box->setToolTip(plainTip(tip));
    QObject::connect(box, &QCheckBox::clicked, &editor,
                     [&editor, choice](bool on) { editor.choose([&](Choices& choices) { choices.*choice = on; }); });
    QObject::connect(&editor, &LatentEditor::changed, box,
                     [&editor, box, choice] { box->setChecked(editor.selection().*choice); });
    return box;
}

QButtonGroup* makeObjectiveButtons(const QString& name) {
    auto* whole = new QWidget;
    whole->setObjectName(name + "Objective");
    whole->setStyleSheet(segmentedStyle());
    auto* row = new QHBoxLayout(whole);
    row->setContentsMargins({});
    row->setSpacing(0);
    auto* buttons = new QButtonGroup(whole);
    buttons->addButton(toolButton(QObject::tr("DisenIB"), QObject::tr("The paper's objective, with two codes.")), 0);
    buttons->addButton(
        toolButton(QObject::tr("bottleneck with β"), QObject::tr("The ordinary bottleneck, with one code.")), 1);
    buttons->button(0)->setObjectName(name + "DisenIb");
    buttons->button(1)->setObjectName(name + "Bottleneck");
    for (QAbstractButton* button : buttons->buttons()) {
        button->setCheckable(true);
        row->addWidget(button);
    }
    return buttons;
}

QToolButton* makeResetButton(LatentEditor& editor) {
    QToolButton* button = toolButton(QObject::tr("Reset"), QObject::tr("Go back to the source's own codes."));
    button->setObjectName("reset");
    QObject::connect(button, &QToolButton::clicked, &editor, &LatentEditor::reset);
    return button;
}

QToolButton* makeClassPager(LatentEditor& editor) {
    QToolButton* button = toolButton(QObject::tr("Next classes"), QObject::tr("Show the next of the classes."));
    button->setObjectName("nextClasses");
    button->hide();
    QObject::connect(button, &QToolButton::clicked, &editor, [&editor] {
        const Selection& selection = editor.selection();
        const int next = (selection.shownClasses().back() + 1) % selection.run->data.classCount();
        editor.choose([next](Choices& choices) { choices.firstClass = next; });
    });
    QObject::connect(&editor, &LatentEditor::cleared, button, [&editor, button] {
        const Selection& selection = editor.selection();
        button->setVisible(selection.run->data.classCount() > selection.classesAtOnce);
    });
    return button;
}

} // namespace disenib
