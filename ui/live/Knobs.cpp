#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/live/LivePanels.h"

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QComboBox>

// The Live page's toolbar: the method, four knobs, and the pin.
namespace disenib {
namespace {

// A list of a few values, each of which gives a run of its own.
struct Knob {
    const char* name; // a setting's key, or else the share of random labels
    QString title;
    QString tip;
    QList<double> values;
    Needs needs = Needs::Nothing;

    [[nodiscard]] bool isOfLabels() const { return needs == Needs::Classes; }
    [[nodiscard]] double valueIn(const Run& run) const {
        return isOfLabels() ? run.data.options.labelNoise : findSetting(name).get(run.plan.initial());
    }
    [[nodiscard]] QString textOf(double value) const {
        if (isOfLabels()) {
            return QObject::tr("%1%").arg(QLocale().toString(100 * value));
        }
        return value == 0 && name == std::string("train_images") ? QObject::tr("all") : QLocale().toString(value);
    }
};

QList<Knob> knobs() {
    return {
        {"s_size",
         QObject::tr("Width of s"),
         QObject::tr("How many numbers s has."),
         {1, 2, 4, 9, 16, 32, 128},
         Needs::S},
        {"t_sigma", QObject::tr("Noise on t"), shown(findSetting("t_sigma").help), {0.1, 0.3, 1, 3}, Needs::S},
        {"label_noise",
         QObject::tr("Random labels"),
         QObject::tr("That share of the labels is drawn again, from all of them."),
         {0, 0.1, 0.3, 0.5, 0.8},
         Needs::Classes},
        {"train_images", QObject::tr("Train on"), shown(findSetting("train_images").help), {100, 300, 1000, 4000, 0}}};
}

// The open run's value joins the list if that lacks it.
void showKnob(QComboBox* box, const Knob& knob, const Run& run) {
    if (box->view()->isVisible()) {
        return;
    }
    const double value = knob.valueIn(run);
    if (box->findData(value) < 0) {
        const auto place =
            std::ranges::count_if(knob.values, [value](double listed) { return listed > 0 && listed < value; });
        box->insertItem(static_cast<int>(place) + (knob.isOfLabels() ? 1 : 0), knob.textOf(value), value);
    }
    box->setCurrentIndex(box->findData(value));
}

QWidget* makeKnob(const PanelContext& context, const Knob& knob) {
    const Session& session = context.state.session;
    auto* box = new QComboBox;
    box->setObjectName(QString(knob.name) + "_knob");
    box->setAccessibleName(knob.title);
    for (const double value : knob.values) {
        box->addItem(knob.textOf(value), value);
    }
    QWidget* whole = stackOf({{plainLabel(knob.title), 0}, {box, 0}}, Qt::Horizontal);
    whole->setObjectName(box->objectName());
    whole->setToolTip(plainTip(knob.tip + ' ' + QObject::tr("Choosing a value trains a fresh run.")));
    QObject::connect(&session, &Session::runChanged, box, [=, &session] {
        whole->setVisible(session.run()->has(knob.needs));
        showKnob(box, knob, *session.run());
    });
    QObject::connect(box, &QComboBox::activated, whole, [=, &context, &session] {
        const double value = box->currentData().toDouble();
        if (!session.run() || value == knob.valueIn(*session.run())) {
            return;
        }
        Settings settings = session.settings();
        DataOptions options = session.run()->data.options;
        if (knob.isOfLabels()) {
            options.labelNoise = value;
        } else {
            findSetting(knob.name).set(settings, value);
        }
        box->setCurrentIndex(box->findData(knob.valueIn(*session.run()))); // until the new run is there
        startTrial(context, settings, options);
    });
    return whole;
}

QWidget* makeMethodSwitch(const PanelContext& context) {
    const Session& session = context.state.session;
    QButtonGroup* buttons = makeObjectiveButtons("method");
    const auto refresh = [buttons, &session] {
        buttons->button(session.run()->has(Needs::S) ? 0 : 1)->setChecked(true);
    };
    QObject::connect(&session, &Session::runChanged, buttons, refresh);
    QObject::connect(buttons, &QButtonGroup::idClicked, buttons, [refresh, &context, &session](int id) {
        if (session.run() && session.run()->has(Needs::S) != (id == 0)) {
            refresh();
            startTrial(context, session.settingsFor(id == 0 ? "disenib" : "vib"));
        }
    });
    return qobject_cast<QWidget*>(buttons->parent());
}

QWidget* makePinButton(AppState& state) {
    QToolButton* pin = toolButton({}, QObject::tr("Keep this run, and show it beside the next ones."));
    pin->setObjectName("pin");
    QObject::connect(pin, &QToolButton::clicked, &state, [&state] { state.setPinned(!state.pinned()); });
    QObject::connect(&state, &AppState::pinChanged, pin, [pin, &state] {
        pin->setText(state.pinned() ? QObject::tr("Unpin") : QObject::tr("Pin this run"));
    });
    return pin;
}

} // namespace

void startTrial(const PanelContext& context, const Settings& settings, const std::optional<DataOptions>& options) {
    AppState& state = context.state;
    if (!state.session.run()) {
        return;
    }
    const auto start = [=, &state] { state.startTrial(settings, options.value_or(state.session.run()->data.options)); };
    if (state.document.isQuickToRemake()) {
        start();
    } else {
        context.confirmDiscard(start);
    }
}

QLayout* makeKnobs(const PanelContext& context) {
    auto* row = new QHBoxLayout;
    row->addWidget(optionalInLessons(makeMethodSwitch(context)));
    row->addStretch(1);
    for (const Knob& knob : knobs()) {
        row->addWidget(optionalInLessons(makeKnob(context, knob)));
    }
    row->addStretch(1);
    row->addWidget(optionalInLessons(makePinButton(context.state)));
    return row;
}

} // namespace disenib
