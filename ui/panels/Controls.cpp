#include "ui/panels/Controls.h"

#include "model/data/Pictures.h"
#include "ui/panels/Theme.h"
#include "widgets/frames/Card.h"
#include "widgets/pictures/ImageGridView.h"

#include <QMenu>
#include <QSettings>
#include <QWidgetAction>

namespace disenib {

QCheckBox* makeSwitch(LatentEditor& editor, const QString& text, const QString& tip, bool Choices::*choice) {
    auto* box = new QCheckBox(text);
    box->setToolTip(plainTip(tip));
    QObject::connect(box, &QCheckBox::clicked, &editor,
                     [&editor, choice](bool on) { editor.choose([&](Choices& choices) { choices.*choice = on; }); });
    QObject::connect(&editor, &LatentEditor::changed, box,
                     [&editor, box, choice] { box->setChecked(editor.selection().*choice); });
    return box;
}

QToolButton* makeResetButton(LatentEditor& editor) {
    QToolButton* button = toolButton(QObject::tr("Reset"), QObject::tr("Go back to the source's own codes."));
    button->setObjectName("reset");
    QObject::connect(button, &QToolButton::clicked, &editor, &LatentEditor::reset);
    return button;
}

void followWording(const Session& session, QObject* owner, const Wording& wording,
                   const std::function<void(const QString&)>& show) {
    const auto apply = [=, &session] { show(wording.of(session.run() ? &session.run()->data : nullptr)); };
    apply();
    QObject::connect(&session, &Session::runReplaced, owner, apply);
}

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

QMultiMap<QString, QWidget*> optionalParts(const QWidget* content) {
    QMultiMap<QString, QWidget*> parts;
    for (QWidget* widget : content->findChildren<QWidget*>()) {
        if (widget->property("wrapsOptionalControl").toBool()) {
            parts.insert(widget->layout()->itemAt(0)->widget()->objectName(), widget);
        }
    }
    return parts;
}

QToolButton* makeClassPager(LatentEditor& editor) {
    QToolButton* button = toolButton(QObject::tr("Next classes"), QObject::tr("Show the next of the classes."));
    button->setObjectName("nextClasses");
    button->hide();
    QObject::connect(button, &QToolButton::clicked, &editor, [&editor] {
        const int next = editor.selection().shownClasses().back() + 1;
        editor.choose([&](Choices& choices) { choices.firstClass = next % editor.selection().run->data.classCount(); });
    });
    QObject::connect(&editor, &LatentEditor::cleared, button, [&editor, button] {
        button->setVisible(editor.selection().run->data.classCount() > editor.selection().classesAtOnce);
    });
    return button;
}

void chooseImage(LatentEditor& editor, QWidget* parent, QPoint place, const std::function<void(const Sample&)>& use) {
    if (!editor.selection().run) {
        return;
    }
    constexpr int columns = 10;
    constexpr int pageSize = 5 * columns;
    const Samples gallery = editor.selection().run->gallery;
    if (!editor.selection().run->data.hasImages()) {
        const std::vector<int> order = browsingOrder(gallery);
        return use(Sample::of(
            gallery,
            order[(std::ranges::find(order, editor.selection().source.index) - order.begin() + 1) % order.size()]));
    }
    auto* menu = new QMenu(parent);
    auto* panel = new Card(QObject::tr("Pick a held-out image"));
    auto* grid = new ImageGridView(36);
    grid->setObjectName("chooser");
    grid->makeChoosable();
    panel->body()->addWidget(grid);

    const auto order = std::make_shared<std::vector<int>>(browsingOrder(gallery));
    const auto pageLength = std::min<std::size_t>(pageSize, order->size());
    const auto showPage = [=] {
        grid->setGrid({picturesOf(gallery.subset(std::span(*order).first(pageLength)).inputs, 56), columns});
    };
    const auto pick = [=](const Sample& sample) {
        menu->close();
        use(sample);
    };
    showPage();
    QObject::connect(panel->addButton(QObject::tr("The source"),
                                      QObject::tr("The image that the sliders steer, which may be your own.")),
                     &QToolButton::clicked, menu, [pick, source = editor.selection().source] { pick(source); });
    QObject::connect(panel->addButton(QObject::tr("Others"), {}), &QToolButton::clicked, menu, [=] {
        std::ranges::rotate(*order, order->begin() + static_cast<std::ptrdiff_t>(pageLength));
        showPage();
    });
    QObject::connect(grid, &ImageGridView::chosen, menu,
                     [=](int index) { pick(Sample::of(gallery, order->at(index))); });
    QObject::connect(&editor, &LatentEditor::cleared, menu, &QMenu::close);

    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(panel);
    menu->addAction(holder);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(place);
    grid->setFocus();
}

} // namespace disenib
