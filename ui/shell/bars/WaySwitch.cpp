#include "ui/shell/bars/WaySwitch.h"

#include "model/storage/Messages.h"
#include "ui/controls/Theme.h"
#include "widgets/frames/Card.h"

#include <QButtonGroup>

// Builds the switch of ways, and keeps it in step with the settings.

namespace disenib {
namespace {

QToolButton* makeWayButton(Way way) {
    QString name;
    QString tip;
    switch (way) {
    case Way::NotAtAll:
        name = "wayNotAtAll";
        tip = QObject::tr("Leave the I(S;T) term out. s then keeps the class, and t keeps the style.");
        break;
    case Way::Critic:
        name = "wayCritic";
        tip = QObject::tr("The paper's way. A network tries to tell whether an s and a t belong together, "
                          "and the encoders try to stop it.");
        break;
    case Way::Bounds:
        name = "wayBounds";
        tip = QObject::tr("Our way, which needs no adversary. It bounds what t holds beyond the class that it reads, "
                          "and what s tells of that class.");
        break;
    }
    QToolButton* button = toolButton(shown(titleOf(way)), tip);
    button->setObjectName(name);
    button->setCheckable(true);
    return button;
}

} // namespace

QWidget* makeWaySwitch(AppState& state) {
    auto* whole = new QWidget;
    whole->setObjectName("independence");
    whole->setStyleSheet(segmentedStyle());
    auto* row = new QHBoxLayout(whole);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(plainLabel(QObject::tr("Keep t and s apart:")));
    row->addSpacing(cardSpacing);
    auto* buttons = new QButtonGroup(whole);
    for (const Way way : allWays) {
        QToolButton* button = makeWayButton(way);
        buttons->addButton(button, static_cast<int>(way));
        row->addWidget(button);
    }
    QObject::connect(buttons, &QButtonGroup::idClicked, &state, [&state](int index) { state.setWay(Way(index)); });
    const auto showWay = [&session = state.session, whole, buttons] {
        whole->setVisible(session.run() && findMethod(session.settings().method).hasCritic);
        if (session.run()) {
            const Way last = waysFor(session.settings(), session.run()->data).back();
            buttons->button(static_cast<int>(Way::Bounds))->setVisible(last == Way::Bounds);
            buttons->button(static_cast<int>(wayOf(session.settings())))->setChecked(true);
        }
    };
    QObject::connect(&state.session, &Session::runChanged, whole, showWay);
    QObject::connect(&state.session, &Session::settingsChanged, whole, showWay);
    return whole;
}

} // namespace disenib
