#include "ui/Controls.h"

#include "model/runs/Messages.h"
#include "ui/Theme.h"
#include "widgets/Card.h"
#include "widgets/ImageGrid.h"

#include <QMenu>
#include <QWidgetAction>

namespace disenib {

QCheckBox* makeSwitch(Workbench& workbench, const QString& text, const QString& tip, bool Choices::*choice) {
    auto* box = new QCheckBox(text);
    box->setToolTip(plainTip(tip));
    QObject::connect(box, &QCheckBox::clicked, &workbench, [&workbench, choice](bool on) {
        workbench.choose([&](Choices& choices) { choices.*choice = on; });
    });
    QObject::connect(&workbench, &Workbench::changed, box,
                     [&workbench, box, choice] { box->setChecked(workbench.selection().*choice); });
    return box;
}

QCheckBox* makeBlendSwitch(Workbench& workbench) {
    return makeSwitch(
        workbench, QObject::tr("Blend"),
        QObject::tr("A display temperature of %1 on the class bars, so that one class turns into the next "
                    "gradually. It changes no measurement.")
            .arg(blendTemperature),
        &Choices::blend);
}

QCheckBox* makeIndependenceSwitch(Session& session, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName("independence");
    box->setToolTip(plainTip(QObject::tr("Switch it off while training, and watch the class leak into s.")));
    const auto weightWhenOn = std::make_shared<double>(session.preset().independenceWeight);
    QObject::connect(box, &QCheckBox::clicked, &session, [&session, weightWhenOn](bool on) {
        session.setSetting(findSetting("independence_weight"), on ? *weightWhenOn : 0);
    });
    QObject::connect(&session, &Session::changed, box, [&session, box, weightWhenOn] {
        const double weight = session.settings().independenceWeight;
        *weightWhenOn = weight > 0 ? weight : *weightWhenOn;
        box->setChecked(weight > 0);
        box->setVisible(session.settings().has(Needs::S));
    });
    return box;
}

void followWording(const Session& session, QObject* owner, const QString& forDigits, const QString& forOthers,
                   const std::function<void(const QString&)>& show) {
    const auto apply = [=, &session] {
        show(!session.run() || session.run()->data.holdsDigits ? forDigits : forOthers);
    };
    apply();
    QObject::connect(&session, &Session::runReplaced, owner, apply);
}

void requireS(Workbench& workbench, Card* card) {
    QObject::connect(&workbench, &Workbench::cleared, card, [&workbench, card] {
        const Settings& settings = workbench.selection().run->plan.initial();
        card->setUnavailable(settings.has(Needs::S) ? QString() : shown(whyNoS(settings.method)));
    });
}

QToolButton* makeClassPager(Workbench& workbench) {
    QToolButton* button = toolButton(QObject::tr("Next classes"), QObject::tr("Show the next of the classes."));
    button->setObjectName("nextClasses");
    button->hide();
    QObject::connect(button, &QToolButton::clicked, &workbench, [&workbench] {
        const int next = workbench.selection().shownClasses().back() + 1;
        workbench.choose(
            [&](Choices& choices) { choices.firstClass = next % workbench.selection().run->data.classCount(); });
    });
    QObject::connect(&workbench, &Workbench::cleared, button, [&workbench, button] {
        button->setVisible(workbench.selection().run->data.classCount() > workbench.selection().classesAtOnce);
    });
    return button;
}

void chooseImage(Workbench& workbench, QWidget* parent, QPoint place, const std::function<void(const Sample&)>& use) {
    constexpr int columns = 10;
    constexpr int pageSize = 5 * columns;
    const ImageSet gallery = workbench.selection().run->gallery;
    auto* menu = new QMenu(parent);
    auto* panel = new Card(QObject::tr("Pick a held-out image"));
    auto* grid = new ImageGrid(36);
    grid->setObjectName("chooser");
    grid->makeChoosable();
    panel->body()->addWidget(grid);

    const auto order = std::make_shared<std::vector<int>>(browsingOrder(gallery));
    const auto pageLength = std::min<std::size_t>(pageSize, order->size());
    const auto showPage = [=] {
        grid->setSheet({picturesOf(gallery.subset(std::span(*order).first(pageLength)).pixels, 56), columns});
    };
    const auto pick = [=](const Sample& sample) {
        menu->close();
        use(sample);
    };
    showPage();
    QObject::connect(panel->addButton(QObject::tr("The source"),
                                      QObject::tr("The image that the sliders steer, which may be your own.")),
                     &QToolButton::clicked, menu, [pick, source = workbench.selection().source] { pick(source); });
    QObject::connect(panel->addButton(QObject::tr("Others"), {}), &QToolButton::clicked, menu, [=] {
        std::ranges::rotate(*order, order->begin() + static_cast<std::ptrdiff_t>(pageLength));
        showPage();
    });
    QObject::connect(grid, &ImageGrid::chosen, menu, [=](int index) { pick(Sample::of(gallery, order->at(index))); });
    QObject::connect(&workbench, &Workbench::cleared, menu, &QMenu::close);

    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(panel);
    menu->addAction(holder);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(place);
    grid->setFocus();
}

} // namespace disenib
